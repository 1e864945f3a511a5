import type { Move, MoveOptions } from './move.ts';

/** One hit of an attack. */
export interface Hit {
  readonly move: Move;
  /** In events, the HP really lost. */
  readonly damage: number;
  readonly critical: boolean;
  /** 1 is neutral. */
  readonly effectiveness: number;
}

export interface StrikeOptions extends Partial<MoveOptions> {
  /** Fixed damage, in place of power and the formula. Immunity still applies. */
  damage?: number;
}

/** All hits of a strike, summed. */
export interface Strike extends Hit {
  /** False if it missed, was blocked or had no effect. */
  readonly landed: boolean;
  readonly hits: number;
}
