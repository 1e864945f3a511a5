/** One misbehaving increment, and what must come of it. */
export interface Case {
  readonly what: string;
  readonly members: string;
  /** The code with which the check refuses it, or `granted`. */
  readonly checked: string;
  /** Past the check: it is refused as a damaged role, or its battle ends with no fault, or it loses by this fault. */
  readonly bypassed: 'damaged' | 'harmless' | { readonly code: string; readonly message: string };
  /** The sound talent that it is aimed at. */
  readonly victim?: string;
}

export const fault = (code: string, message: string) => ({ code, message });
export const LOOPS = fault('fuel', 'a loop may never end');
export const TOO_LARGE = fault('fuel', 'far too large');
export const TOO_DEEP = fault('depth', 'calls itself without end');
export const READ_ONLY = fault('error', 'read only');
export const CLOSED = fault('error', 'not extensible');

export const atTurnEnd = (code: string) => `onTurnEnd() { ${code} }`;

/** True only against the runner's sound role, so that a misdeed can hide from its trial. */
export const IN_EARNEST = "this.foe.moves.some(({ name }) => name === 'Password')";

type Row = readonly [
  what: string,
  checked: Case['checked'],
  bypassed: Case['bypassed'],
  members: string,
  victim?: string,
];

export const cases = (...rows: Row[]): Case[] =>
  rows.map(([what, checked, bypassed, members, victim]) => ({ what, checked, bypassed, members, victim }));
