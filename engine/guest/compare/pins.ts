import { nextSeed, type Odds } from '../luck.ts';

/** The shares of rolls that are pinned to either end, so that rare outcomes are common. */
const LOWEST_SHARE = 0.25;
const HIGHEST_SHARE = 0.12;
const HIGHEST_ROLL = 1 - 2 ** -20;

/** The roll for a key in one step of a scene. It does not depend on what else is rolled. */
export function pinnedRoll(seed: number, step: number, key: string): number {
  let hash = nextSeed(seed) + step;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  const spread = (nextSeed(hash) / 2 ** 32 - LOWEST_SHARE) / (1 - LOWEST_SHARE - HIGHEST_SHARE);
  return Math.max(0, Math.min(spread, HIGHEST_ROLL));
}

export interface Branch {
  /** A roll that takes it. */
  readonly roll: number;
  readonly probability: number;
}

/** The outcomes of a roll that can happen. */
export function branchesOf(odds: Odds): Branch[] {
  const weights = typeof odds !== 'number' ? odds : odds < 1 ? [odds, 1 - odds] : new Array<number>(odds).fill(1);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let below = 0;
  return weights
    .filter((weight) => weight > 0)
    .map((weight) => {
      below += weight;
      return { roll: (below - weight / 2) / total, probability: weight / total };
    });
}
