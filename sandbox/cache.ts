import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Runtime } from './setup.ts';

/** One part of the runtime: Node or isolated-vm. */
export interface Installed {
  readonly path: string;
  readonly source: Runtime['source'];
  /** Whether it was downloaded just now. */
  readonly installed: boolean;
}

/** Written last, so a part exists exactly when its receipt does. Paths are relative to the part's folder. */
export interface Receipt {
  readonly path: string;
  readonly source: Runtime['source'];
  /** The size of every file that the part loaded when it was tried. Cache cleaners delete files one by one. */
  readonly sizes: Readonly<Record<string, number>>;
}

export function cacheFolder(purpose: string = 'sandbox'): string {
  return resolve(process.env.DELTA_CACHE || envPaths('delta-engine', { suffix: '' }).cache, purpose);
}

export function receiptFile(cache: string, name: string): string {
  return join(cache, `${name}.json`);
}

/** The part, if it is whole. Writes nothing, so a cache that was filled earlier may be read-only. */
export function findInstalled(cache: string, name: string): Installed | undefined {
  try {
    const { path, source, sizes }: Receipt = JSON.parse(readFileSync(receiptFile(cache, name), 'utf8'));
    const whole = Object.entries(sizes).every(([file, size]) => statSync(join(cache, name, file)).size === size);
    return whole ? { path: join(cache, name, path), source, installed: false } : undefined;
  } catch {
    return undefined;
  }
}
