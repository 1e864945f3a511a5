import type { Seat } from './vocabulary.ts';

export type Purpose =
  | 'accuracy'
  | 'critical'
  | 'damage'
  | 'strikes'
  | 'secondary'
  | 'chance'
  | 'pick'
  | 'speedTie'
  | 'paralysis'
  | 'thaw'
  | 'sleepTurns'
  | 'confusion'
  | 'confusionTurns';

/** How a roll is read: a probability below 1, a number of equally likely outcomes, or the outcomes' weights. */
export type Odds = number | readonly number[];

/** The battle's only source of randomness. It is told what each roll is for, so that a test can pin it. */
export interface Luck {
  /**
   * From 0 up to, but not including, 1. An event with chance p happens when the roll is below p. `odds` is told
   * wherever a talent can change or imitate the roll.
   */
  roll(purpose: Purpose, seat: Seat, odds?: Odds): number;
}

/** The outcome on which a roll falls, or -1 if no weight is above 0. */
export function weightedIndex(weights: readonly number[], roll: number): number {
  let left = roll * weights.reduce((total, weight) => total + weight, 0);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}
