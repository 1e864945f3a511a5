// Files that only save time. One that cannot be read or written is made again.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../sandbox/cache.ts';
import { makeFolder, writeWholeFile } from './write-file.ts';

export function cachedFile(purpose: string, name: string): string {
  return join(cacheFolder(purpose), name);
}

export function readFromCache(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

export async function keepInCache(path: string, content: string | Buffer): Promise<void> {
  await makeFolder(dirname(path))
    .then(() => writeWholeFile(path, content))
    .catch(() => {});
}
