/** The first situation in which a candidate and its reference behave differently, in words. */
export interface Difference {
  readonly situation: string;
  /** What the reference did there. */
  readonly expected: string;
  readonly actual: string;
}
