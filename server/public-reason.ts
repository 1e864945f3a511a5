import { DeltaError, type Reason } from '../engine/errors.ts';
import { ModelError } from '../proxy/index.ts';
import { ApiError } from './api-error.ts';
import type { Settings } from './settings.ts';

/** Whether the player's own input is the cause. A missing key is bad input too, but the operator's. */
export function isPlayersFault(error: unknown): boolean {
  if (error instanceof ApiError) return error.status !== 429;
  return error instanceof DeltaError && error.kind === 'input' && !(error instanceof ModelError);
}

/** What a player is told of an error. Paths and addresses on the server are for its log. */
export function publicReason(error: unknown, { isPrivate }: Settings): Reason {
  if (error instanceof ApiError || (error instanceof DeltaError && (isPrivate || isPlayersFault(error)))) {
    return { code: error.code, message: error.message };
  }
  const culprit = error instanceof ModelError ? "The server's model" : 'The server';
  const code = error instanceof DeltaError ? error.code : 'server-failed';
  return { code, message: `${culprit} failed, and nothing was changed. Try again later.` };
}
