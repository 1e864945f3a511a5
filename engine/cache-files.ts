// Files that only save time. One that cannot be read or written is made again.
import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../sandbox/cache.ts';
import { writeWholeFile } from './write-file.ts';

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
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeWholeFile(path, content))
    .catch(() => {});
}
