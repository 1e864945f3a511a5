// Chance comes from hashing a label, so a draw does not depend on how many others were made before it.
import { createHash } from 'node:crypto';

export function bytesFor(label: string, count: number): Buffer {
  return createHash('shake256', { outputLength: count }).update(label).digest();
}

/** Uniform in [0, 1). */
export function drawFor(label: string): number {
  return bytesFor(label, 4).readUInt32LE() / 2 ** 32;
}
