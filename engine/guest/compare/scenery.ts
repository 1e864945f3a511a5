// What a world supplies so that two of its roles can be compared.
import type { Luck } from '../luck.ts';
import type { Clues } from './protocol.ts';

export interface Amount {
  readonly name: string;
  readonly value: number;
  /** How far another value may lie from this one by rounding alone. */
  readonly slack: number;
}

/** What can be seen after one step of a scene. */
export interface Moment {
  /** Must be equal. A fact or total that only one of two moments has is not compared. */
  readonly facts: Readonly<Record<string, string>>;
  /** Must be equal, but for rounding. */
  readonly totals?: readonly Amount[];
  /**
   * The amounts that led to the totals, in order. Where these first part by rounding, the rest of the step proves
   * nothing: the last point may have tipped something over.
   */
  readonly changes?: readonly Amount[];
  /** What happened, for the reader. It is not compared. */
  readonly account?: string;
}

export interface Scene {
  /** Plays the reference (0) or the candidate (1). It must follow from the role and the luck alone. */
  play(role: 0 | 1, luck: Luck): Iterable<Moment>;
  /** In words, up to and including the moment with this index. */
  describe(step: number): string;
  /** This scene with one thing less each, so that a difference at `step` can be shown in its simplest form. */
  simpler?(step: number): Iterable<Scene>;
  /** This scene with quantities that divide evenly. It is played if rounding cuts this one short. */
  rounder?(): Scene;
}

export interface Scenery<Ready> {
  /** How many scenes two roles must agree in. */
  readonly scenes: number;
  /** Whether role code decides the order of such rolls, or what their outcomes mean. They must tell their odds. */
  isOwnRoll(purpose: string, side: number | undefined): boolean;
  /** Returns a maker of scenes, each of which must follow from the luck that it is given. */
  stage(reference: Ready, candidate: Ready, clues: Clues): (luck: Luck) => Scene;
}
