// What crosses the sandbox's door when two roles are compared.
import { RESERVED_PREFIX } from '../protocol.ts';

/** The engine's own entry point. Its roles are the reference and then the candidate. */
export const COMPARE_ENTRY = `${RESERVED_PREFIX}compare`;

/** What some source names. */
export interface Constants {
  readonly numbers: readonly number[];
  /** Strings, and the names of members. */
  readonly words: readonly string[];
}

/** The constants of each role's newest increment, and of the talents that they share. */
export interface Clues {
  readonly reference: Constants;
  readonly candidate: Constants;
  readonly earlier: Constants;
}

export interface CompareInput {
  readonly clues: Clues;
  /** The first scene to play. */
  readonly from: number;
}

export interface Finding {
  readonly situation: string;
  readonly expected: string;
  readonly actual: string;
}

/** The entry point answers null in a world that has no scenery. */
export interface CompareOutput {
  readonly finding: Finding | null;
  /** The scene at which another call should go on, if any is left. */
  readonly next: number | null;
  /** Scenes that the reference played without a fault. */
  readonly sound: number;
}
