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

/** The battle's only source of randomness. It is told what each roll is for, so that a test can pin it. */
export interface Luck {
  /** From 0 up to, but not including, 1. An event with chance p happens when the roll is below p. */
  roll(purpose: Purpose, seat: Seat): number;
}
