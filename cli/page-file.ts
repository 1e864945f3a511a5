import { existsSync } from 'node:fs';
import { DeltaError } from '../engine/errors.ts';
import { readBytes } from '../engine/text-file.ts';

/** A page replaces only a page of its own kind, which is known by its title. */
export async function refuseForeignPage(path: string, title: string, kind: string): Promise<void> {
  if (existsSync(path) && !(await readBytes(path, Infinity)).includes(`<title>${title}</title>`)) {
    throw new DeltaError('input', 'exists', `${path} already exists and is no ${kind}, so it is left as it is.`);
  }
}
