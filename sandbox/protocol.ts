import type { Outcome } from './contract.ts';

/** From the parent: one `load`, then one `call` at a time. */
export type Request =
  | { readonly kind: 'load'; readonly program: string }
  | { readonly kind: 'call'; readonly input: string; readonly timeoutMs: number };

/** The one answer to each request. A `load` is answered by an empty `done`. */
export interface Reply {
  readonly outcome: Outcome;
  /** The worker must get no further call. */
  readonly spent: boolean;
}
