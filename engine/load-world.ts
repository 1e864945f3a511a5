import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DeltaError } from './errors.ts';
import { packageFile } from './package-file.ts';
import { fileError } from './text-file.ts';
import type { Named, World } from './world.ts';

/** Where each of this package's own import paths leads, longest first. */
function ownModules(): Record<string, string> {
  const { exports }: { exports: Record<string, string | { default: string }> } = JSON.parse(
    readFileSync(packageFile('package.json'), 'utf8'),
  );
  const targets = Object.entries(exports).map(([subpath, target]) => [
    `delta-engine${subpath.slice(1)}`,
    packageFile(typeof target === 'string' ? target : target.default),
  ]);
  return Object.fromEntries(targets.reverse());
}

/** The first line of an error, and the place in the world's own files where it arose. */
function described(error: unknown, folder: string): string {
  if (!(error instanceof Error)) return String(error);
  const lines = `${error.message}\n${error.stack}`.split('\n');
  const place = lines.find((line) => line.includes(folder) && /:\d+:\d+/.test(line) && !line.includes('node_modules'));
  return `${lines[0]?.trim()}${place ? `\n  ${place.trim()}` : ''}`;
}

/**
 * Loads a world's module, or the `world.ts` in a folder. The module runs in this process, like any code that you import.
 * Its imports of delta-engine lead to this copy, wherever it lies.
 */
export async function loadWorld<Birth = Named, Settings = Birth>(
  pathOrUrl: string | URL,
): Promise<World<Birth, Settings>> {
  const given = typeof pathOrUrl === 'string' ? pathOrUrl : fileURLToPath(pathOrUrl);
  const path = statSync(given, { throwIfNoEntry: false })?.isDirectory() ? join(given, 'world.ts') : given;
  if (!existsSync(path)) throw fileError('read', path, { code: 'ENOENT' });
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, {
    alias: ownModules(),
    fsCache: false,
    moduleCache: false,
    sourceMaps: false,
  });
  const world = await jiti
    .import<Partial<World<Birth, Settings>> | undefined>(resolve(path), { default: true })
    .catch((cause: unknown) => {
      throw new DeltaError(
        'input',
        'bad-world',
        `${path} cannot be loaded. ${described(cause, dirname(resolve(path)))}`,
        { cause },
      );
    });
  if (typeof world?.birth !== 'function' || typeof world.api !== 'string') {
    throw new DeltaError('input', 'bad-world', `${path} is no world: it needs \`export default defineWorld({ … })\`.`);
  }
  return world as World<Birth, Settings>;
}
