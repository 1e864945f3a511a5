// Exact distributions of what a step can lead to, found by playing each branch of its rolls.
import { likenessOf } from './moments.ts';
import { type Branch, branchesOf } from './pins.ts';
import type { Player, Roll, Take } from './player.ts';
import type { Moment } from './scenery.ts';

const MOST_STEPS = 1200;

export interface Outcome {
  readonly moment: Moment;
  probability: number;
}

export interface Distribution {
  readonly outcomes: readonly Outcome[];
  /** The rolls of all branches. */
  readonly rolls: readonly Roll[];
}

/**
 * What can follow `history`, over all branches of the rolls that `isFree` accepts. Undefined if there are too many, or
 * if one of them has a fault: a scene that is pinned to that branch reports it.
 */
export function outcomesAfter(
  player: Player,
  take: Take,
  role: 0 | 1,
  history: readonly Moment[],
  isFree: (roll: Roll) => boolean,
): Distribution | undefined {
  const allRolls: Roll[] = [];
  const outcomes: Outcome[] = [];
  const unplayed: Branch[][] = [[]];
  const limit = player.steps + MOST_STEPS;
  for (let next = unplayed.pop(); next; next = unplayed.pop()) {
    const path = next;
    let depth = 0;
    const { moments, rolls, fault } = player.play(take, role, {
      steer(roll: Roll): number | undefined {
        if (!isFree(roll) || unplayed.length > MOST_STEPS) return undefined;
        if (depth === path.length) {
          const [first, ...others] = branchesOf(roll.odds);
          if (!first) return undefined;
          for (const other of others.slice(0, MOST_STEPS)) unplayed.push([...path, other]);
          path.push(first);
        }
        return path[depth++]?.roll;
      },
      stopsAfter: (moment, step) => step === history.length || likenessOf(moment, history[step] as Moment) !== 'same',
    });
    if (fault !== undefined || player.steps + unplayed.length > limit) return undefined;
    const moment = moments[history.length];
    if (!moment) continue;
    for (const roll of rolls) allRolls.push(roll);
    const probability = path.reduce((product, branch) => product * branch.probability, 1);
    const known = outcomes.find((outcome) => likenessOf(outcome.moment, moment) === 'same');
    if (known) known.probability += probability;
    else outcomes.push({ moment, probability });
  }
  const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
  for (const outcome of outcomes) outcome.probability /= total;
  return total > 0 ? { outcomes, rolls: allRolls } : undefined;
}

/** What is left of each distribution once their like outcomes have cancelled out, likeliest first. */
export function unmatched(expected: readonly Outcome[], actual: readonly Outcome[]): [Outcome[], Outcome[]] {
  const [left, right] = [expected.map((each) => ({ ...each })), actual.map((each) => ({ ...each }))];
  for (const likeness of ['same', 'rounded']) {
    for (const first of left) {
      for (const second of right) {
        const shared = Math.min(first.probability, second.probability);
        if (shared === 0 || likenessOf(first.moment, second.moment) !== likeness) continue;
        first.probability -= shared;
        second.probability -= shared;
      }
    }
  }
  const byProbability = (first: Outcome, second: Outcome): number => second.probability - first.probability;
  return [left.sort(byProbability), right.sort(byProbability)];
}

export function probabilityOf(outcomes: readonly Outcome[], moment: Moment): number {
  return outcomes.reduce((sum, each) => sum + (likenessOf(each.moment, moment) === 'same' ? each.probability : 0), 0);
}
