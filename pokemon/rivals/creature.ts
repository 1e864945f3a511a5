import { STATS, type Stats } from '../../battle/vocabulary.ts';
import type { BirthSettings } from '../birth.ts';

/** A role that comes with the game. */
export interface Creature {
  /** Stored with battles and ratings, so it never changes. */
  readonly id: string;
  readonly blurb: string;
  readonly birth: BirthSettings;
  /** Increment sources, for `engine.assemble`. */
  readonly talents: readonly string[];
}

export interface Rival extends Creature {
  readonly title: string;
  /** On the players' scale, which starts at 1000. Fitted to battles by `bench/ladder.ts`. */
  readonly rating: number;
}

/** HP, attack, defense, special attack, special defense, speed. */
export function spread(hp: number, ...others: readonly [number, number, number, number, number]): Stats {
  return { hp, ...Object.fromEntries(STATS.map((stat, index) => [stat, others[index]])) } as Stats;
}
