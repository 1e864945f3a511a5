// What both the policy and the law need in order to compare moves and outcomes.
import type { Battle } from '../../battle/battle.ts';
import type { KnownMove } from '../../battle/contender.ts';
import { MoveData } from '../../battle/move.ts';
import type { Seat } from '../../battle/vocabulary.ts';
import type { Luck } from '../../engine/guest/index.ts';

/** What the foe does while a move is tried on it. */
export const WAIT: KnownMove = {
  move: new MoveData({ name: 'Wait', type: 'Normal', category: 'Status' }),
  perform(): void {},
};

/** Moves hit and all else is middling, so that one try is enough. Whoever uses it allows for accuracy. */
export const STEADY_LUCK: Luck = { roll: (purpose: string): number => (purpose === 'accuracy' ? 0 : 0.5) };

/** What each move takes from the foe, as a share of its HP. */
export type Harms = ReadonlyMap<KnownMove, number>;

export function hardest(moves: readonly KnownMove[], harms: Harms): KnownMove {
  return moves.reduce((best, known) => ((harms.get(known) ?? 0) > (harms.get(best) ?? 0) ? known : best));
}

export function strongestFirst(moves: readonly KnownMove[], harms: Harms): KnownMove[] {
  return moves.toSorted((one, other) => (harms.get(other) ?? 0) - (harms.get(one) ?? 0));
}

/** From -2 to 2: the lead in HP, and 1 for a win. */
export function standingOf({ sides, result }: Battle, seat: Seat): number {
  const own = sides[seat];
  const lead = own.hp / own.maxHp - own.foe.hp / own.foe.maxHp;
  return !result || result.winner === null ? lead : lead + (result.winner === seat ? 1 : -1);
}
