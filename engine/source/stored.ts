import { DeltaError } from '../errors.ts';
import type { Role } from '../role.ts';
import { Refusal } from './refusal.ts';

/** A refusal of what is already in a role means that its file was edited, and is bad input. */
export function asStored<Result>(role: Pick<Role, 'name'>, subject: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? storedError(role, subject, error) : error;
  }
}

export function storedError(role: Pick<Role, 'name'>, subject: string, refusal: Refusal): DeltaError {
  return new DeltaError('input', 'damaged-role', `${subject} of ${role.name} cannot be used. ${refusal.message}`);
}
