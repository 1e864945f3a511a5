// Plays scenes until two roles differ, or until one call has done its share of the work.
import { SeededLuck } from '../luck.ts';
import type { Meter } from '../meter.ts';
import { Player, type Take } from './player.ts';
import type { CompareInput, CompareOutput, Finding } from './protocol.ts';
import type { Scenery } from './scenery.ts';
import { type Mismatch, strayChangeIn, verdictOn } from './verdict.ts';

/** Small enough to stay far below the sandbox's wall-time limit on a busy machine. */
const STEPS_PER_CALL = 1500;

/**
 * Rounding now and then makes a change of one point out of none. In this share of scenes it is an effect of its own,
 * which would also hide all that comes after it.
 */
const STRAY_SHARE = 1 / 3;
const LEAST_STRAYS = 10;

function simplest(player: Player, found: Take, first: Mismatch): Finding {
  const limit = player.steps + STEPS_PER_CALL;
  let [take, mismatch] = [found, first];
  const simplify = (): boolean => {
    for (const scene of take.scene.simpler?.(mismatch.step) ?? []) {
      if (player.steps > limit) break;
      const verdict = verdictOn(player, { ...take, scene });
      if (typeof verdict === 'string') continue;
      [take, mismatch] = [{ ...take, scene }, verdict];
      return true;
    }
    return false;
  };
  while (simplify());
  return { situation: take.scene.describe(mismatch.step), expected: mismatch.expected, actual: mismatch.actual };
}

export function search(
  scenery: Scenery<unknown>,
  [reference, candidate]: readonly unknown[],
  meters: readonly Meter[],
  { clues, from }: CompareInput,
): CompareOutput {
  const player = new Player(scenery, meters);
  const sceneFrom = scenery.stage(reference, candidate, clues);
  let [sound, strays] = [0, 0];
  for (let seed = from; seed < scenery.scenes; seed++) {
    if (player.steps > STEPS_PER_CALL) return { finding: null, next: seed, sound };
    let take: Take = { scene: sceneFrom(new SeededLuck(seed)), seed };
    let verdict = verdictOn(player, take);
    if (verdict === 'rounded' && take.scene.rounder) {
      take = { scene: take.scene.rounder(), seed };
      verdict = verdictOn(player, take);
    }
    if (verdict !== 'void') sound++;
    const stray = verdict === 'rounded' ? strayChangeIn(player, take) : undefined;
    if (stray && ++strays >= Math.max(LEAST_STRAYS, STRAY_SHARE * sound)) verdict = stray;
    if (typeof verdict !== 'string') return { finding: simplest(player, take, verdict), next: null, sound };
  }
  return { finding: null, next: null, sound };
}
