import type { BattleEvent, BattleResult } from '../battle/events.ts';
import type { Seat, TypeName } from '../battle/vocabulary.ts';
import type { Fault } from '../engine/fault.ts';

/** With its two roles, all that there is to a battle in progress. */
export interface MatchRecord {
  readonly seed: number;
  /** Each finished turn's two moves, by name. */
  readonly turns: readonly (readonly [string, string])[];
  /** A rated battle caps the damage of one turn. */
  readonly rated: boolean;
}

export interface MoveOption {
  readonly name: string;
  /** After talents. */
  readonly type: TypeName;
  /** Against the foe's present types, by the type chart. Null for a Status move. */
  readonly effectiveness: number | null;
}

export interface MatchPosition {
  /** From the start. Playing on only adds to them. */
  readonly events: readonly BattleEvent[];
  /** A role that faults loses. A fault that is no one role's voids the battle. */
  readonly result?: { readonly winner: Seat | null; readonly reason: BattleResult['reason'] | 'fault' | 'void' };
  readonly fault?: Fault;
  /** What each side may choose next. Empty once there is a result. */
  readonly options: readonly [readonly MoveOption[], readonly MoveOption[]];
  /** What the policy would choose, for the sides that were asked for. It knows neither the seed nor the foe's choice. */
  readonly advice: readonly [string | null, string | null];
}
