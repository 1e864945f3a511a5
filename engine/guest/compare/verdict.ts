// Whether two roles differ in one scene.
import { contrast, hasStrayChange, likenessOf } from './moments.ts';
import { type Outcome, outcomesAfter, probabilityOf, unmatched } from './outcomes.ts';
import { OWN_ROLLS, type Player, type Roll, type Run, type Take } from './player.ts';
import type { Moment } from './scenery.ts';

/** Distributions may differ by this much in all, as 0.33 does from a third over a few rolls. */
const PROBABILITY_SLACK = 0.015;
/** How often in a scene unlike odds are looked into although the steps ended alike. */
const MOST_DOUBTS = 2;

export interface Mismatch {
  readonly step: number;
  readonly expected: string;
  readonly actual: string;
}

/** `void`: the reference had a fault. `rounded`: rounding cut the scene short. */
export type Verdict = Mismatch | 'agreed' | 'rounded' | 'void';

/** The rolls that only one of the runs made with those odds. */
function disputedRolls(first: readonly Roll[], second: readonly Roll[]): Roll[] {
  const isLike = (roll: Roll, other: Roll | undefined): boolean =>
    roll.step === other?.step &&
    roll.key === other.key &&
    (roll.odds === other.odds || `${roll.odds}` === `${other.odds}`);
  if (first.length === second.length && first.every((roll, index) => isLike(roll, second[index]))) return [];
  const nameOf = ({ step, key, odds }: Roll): string => `${step} ${key} ${odds}`;
  const missingFrom = (rolls: readonly Roll[], others: readonly Roll[]): Roll[] => {
    const names = new Set(others.map(nameOf));
    return rolls.filter((roll) => !names.has(nameOf(roll)));
  };
  return [...missingFrom(first, second), ...missingFrom(second, first)];
}

/** A role that rolls more often than the other has other odds, even if each roll has the same. */
function rollsMoreOften(first: Run, second: Run, step: number): boolean {
  const count = ({ rolls }: Run): number => rolls.filter((roll) => roll.step === step && roll.key === OWN_ROLLS).length;
  return count(first) !== count(second);
}

function tell(moment: Moment, other: Moment, outcomes: readonly Outcome[], rivals: readonly Outcome[]): string {
  const percent = (among: readonly Outcome[]): number => Number((100 * probabilityOf(among, moment)).toFixed(1));
  const odds =
    percent(outcomes) === 100 && percent(rivals) === 0
      ? ''
      : `, in ${percent(outcomes)}% of cases against the other's ${percent(rivals)}%`;
  return `${contrast(moment, other)}${odds}${moment.account ? ` (${moment.account})` : ''}`;
}

/** Compares the distributions of the step after `history`, with the roles' own rolls and the disputed ones set free. */
function confirm(
  player: Player,
  take: Take,
  history: readonly Moment[],
  disputed: readonly Roll[],
): Mismatch | undefined {
  const step = history.length;
  const open = [...disputed];
  const isOpen = ({ key, step: at }: Roll): boolean =>
    key === OWN_ROLLS || open.some((roll) => roll.key === key && roll.step === at);
  // This step's rolls alone clear most suspicions cheaply. But an earlier roll may have been kept, and show only now.
  for (let firstFree = step; ; firstFree = 0) {
    const isFree = (roll: Roll): boolean => roll.step >= firstFree && isOpen(roll);
    const expected = outcomesAfter(player, take, 0, history, isFree);
    const actual = expected && outcomesAfter(player, take, 1, history, isFree);
    if (!expected || !actual) return undefined;
    const [missing, surplus] = unmatched(expected.outcomes, actual.outcomes);
    if (missing.reduce((sum, { probability }) => sum + probability, 0) <= PROBABILITY_SLACK) return undefined;

    // Other branches may hold disputed rolls that the pinned ones never reached.
    const known = open.length;
    for (const roll of disputedRolls(expected.rolls, actual.rolls)) if (!isOpen(roll)) open.push(roll);
    if (firstFree > 0 || open.length > known) continue;
    const [wanted, got] = [(missing[0] as Outcome).moment, (surplus[0] as Outcome).moment];
    return {
      step,
      expected: tell(wanted, got, expected.outcomes, actual.outcomes),
      actual: tell(got, wanted, actual.outcomes, expected.outcomes),
    };
  }
}

function courseOf({ moments, fault }: Run, step: number): string {
  const moment = moments[step];
  if (moment) return `it goes on${moment.account ? ` (${moment.account})` : ''}`;
  return fault === undefined ? 'it has ended' : `a fault: ${fault}`;
}

export function verdictOn(player: Player, take: Take): Verdict {
  const reference = player.play(take, 0);
  const candidate = player.play(take, 1);
  const disputed = disputedRolls(reference.rolls, candidate.rolls);
  const sameRolls = disputed.length === 0 && reference.rolls.length === candidate.rolls.length;
  let doubts = 0;
  for (const [step, expected] of reference.moments.entries()) {
    const actual = candidate.moments[step];
    if (!actual) return { step, expected: courseOf(reference, step), actual: courseOf(candidate, step) };
    const likeness = likenessOf(expected, actual);
    const unlikeOdds =
      !sameRolls && (disputed.some((roll) => roll.step === step) || rollsMoreOften(reference, candidate, step));
    if (likeness === 'different' || (unlikeOdds && doubts++ < MOST_DOUBTS)) {
      const mismatch = confirm(player, take, reference.moments.slice(0, step), disputed);
      if (mismatch) return mismatch;
    }
    // The two runs have parted by rounding or by luck, so nothing after this can be compared.
    if (likeness !== 'same') return likeness === 'rounded' ? likeness : 'agreed';
  }
  if (reference.fault !== undefined) return 'void';
  const step = reference.moments.length;
  const endsToo = candidate.moments.length === step && candidate.fault === undefined;
  return endsToo ? 'agreed' : { step, expected: courseOf(reference, step), actual: courseOf(candidate, step) };
}

/** For a scene that rounding cut short: where that was by a small change that only one of the roles made. */
export function strayChangeIn(player: Player, take: Take): Mismatch | undefined {
  const [reference, candidate] = [player.play(take, 0).moments, player.play(take, 1).moments];
  for (const [step, expected] of reference.entries()) {
    const actual = candidate[step];
    if (!actual) return undefined;
    if (likenessOf(expected, actual) === 'same') continue;
    if (!hasStrayChange(expected, actual)) return undefined;
    return { step, expected: contrast(expected, actual), actual: contrast(actual, expected) };
  }
  return undefined;
}
