// The one loop that plays a battle from choices, so that a replay asks role code exactly what the original did.
import type { Battle } from '../../battle/battle.ts';
import type { KnownMove } from '../../battle/contender.ts';
import type { Seat } from '../../battle/vocabulary.ts';
import { Fault } from '../../engine/guest/index.ts';

/** Returning nothing pauses the battle. */
export type Chooser = (seat: Seat, allowed: readonly KnownMove[]) => KnownMove | undefined;
export type Choices = readonly [readonly KnownMove[], readonly KnownMove[]];

/** Plays until there is a result, or until a pause, and then returns what each side could have chosen. */
export function playOn(battle: Battle, choose: Chooser): Choices | undefined {
  while (!battle.result) {
    const leftAllowed = battle.choices(0);
    const left = choose(0, leftAllowed);
    const rightAllowed = battle.choices(1);
    const right = choose(1, rightAllowed);
    if (!left || !right) return [leftAllowed, rightAllowed];
    battle.playTurn(left, right);
  }
  return undefined;
}

/** The runtime reports a fault by itself. The events up to it are still worth having. */
export function untilFault<Result>(play: () => Result): Result | Fault {
  try {
    return play();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
