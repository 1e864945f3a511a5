// Building a world takes most of a second, so the result is kept on disk for as long as its sources are unchanged.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { cacheFolder } from '../../sandbox/cache.ts';
import { packageFile } from '../../sandbox/package-file.ts';
import type { World } from '../world.ts';
import type { Declarations } from './declarations.ts';

export interface WorldBuild extends Declarations {
  readonly program: string;
  /** Of the contents of `files`. */
  readonly digest: string;
}

type Sources = Pick<World, 'name' | 'api' | 'base' | 'guest'>;

const BUILDER_FILES = ['package.json', 'dist/engine/world-build/bundle.js', 'dist/engine/world-build/declarations.js'];

function digestOf(parts: readonly (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('hex');
}

const digestFiles = (files: readonly string[]): string => digestOf(files.map((file) => readFileSync(file)));

async function readCached(path: string): Promise<WorldBuild | undefined> {
  try {
    const cached: WorldBuild = JSON.parse(await readFile(path, 'utf8'));
    return digestFiles(cached.files) === cached.digest ? cached : undefined;
  } catch {
    return undefined;
  }
}

async function buildAfresh(world: Sources): Promise<WorldBuild> {
  const [{ bundleOf }, { declarationsOf }] = await Promise.all([import('./bundle.ts'), import('./declarations.ts')]);
  const bundle = await bundleOf(world);
  const declarations = declarationsOf(world.api, world.base);
  const files = [...new Set([...bundle.files, ...declarations.files, ...BUILDER_FILES.map(packageFile)])];
  return { ...declarations, program: bundle.program, files, digest: digestFiles(files) };
}

export async function buildWorld(world: Sources): Promise<WorldBuild> {
  const folder = cacheFolder('worlds');
  const key = digestOf([packageFile('.'), resolve(world.api), resolve(world.guest), world.base]);
  const path = join(folder, `${key.slice(0, 24)}.json`);
  const cached = await readCached(path);
  if (cached) return cached;
  const built = await buildAfresh(world);
  // A cache that cannot be written costs only time.
  await mkdir(folder, { recursive: true })
    .then(() => writeFileAtomic(path, JSON.stringify(built), { fsync: false }))
    .catch(() => {});
  return built;
}
