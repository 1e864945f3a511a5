import { existsSync } from 'node:fs';
import { DeltaError } from './errors.ts';
import { changedMeanwhile, withFileLock } from './file-lock.ts';
import { MAX_ROLE_FILE_BYTES } from './limits.ts';
import type { Role } from './role.ts';
import { parseRole } from './role-format.ts';
import { fileError, inFile, readJsonFile } from './text-file.ts';
import type { World } from './world.ts';
import { writeWholeFile } from './write-file.ts';

export function roleFileName(roleName: string): string {
  return `${(roleName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['role']).join('-')}.role.json`;
}

export function roleFileText(role: Role): string {
  return `${JSON.stringify(role, null, 2)}\n`;
}

export async function readRoleFile<Birth, Settings>(path: string, world: World<Birth, Settings>): Promise<Role<Birth>> {
  const data = await readJsonFile(path, MAX_ROLE_FILE_BYTES);
  return parseRole(data, world).catch((cause: unknown) => Promise.reject(inFile(path, cause)));
}

/** Runs `work` while no other process is changing the file. `save` replaces it atomically. */
function withLock<Result>(
  path: string,
  onWait: (() => void) | undefined,
  work: (save: (role: Role) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  return withFileLock(path, onWait, (refuseIfLost) =>
    work(async (role) => {
      const text = roleFileText(role);
      if (Buffer.byteLength(text) > MAX_ROLE_FILE_BYTES) {
        throw new DeltaError('input', 'too-large', `${path} would pass the limit of ${MAX_ROLE_FILE_BYTES} bytes.`);
      }
      refuseIfLost();
      await writeWholeFile(path, text);
    }),
  );
}

export function refuseExisting(path: string): void {
  if (existsSync(path))
    throw new DeltaError('input', 'exists', `${path} already exists, and is left as it is. Choose another name.`);
}

/** Writes a role to a new file. */
export function writeRoleFile(path: string, role: Role, { overwrite = false } = {}): Promise<void> {
  return withLock(path, undefined, (save) => {
    if (!overwrite) refuseExisting(path);
    return save(role);
  });
}

/**
 * Reads a role, and saves the `role` of what `change` returns, if it has one. Two changes at once take turns, so that
 * the second starts from the result of the first.
 */
export async function updateRoleFile<Birth, Settings, Result extends object>(
  path: string,
  world: World<Birth, Settings>,
  change: (role: Role<Birth>) => Result | Promise<Result>,
  onWait?: () => void,
): Promise<Result> {
  if (!existsSync(path)) throw fileError('read', path, { code: 'ENOENT' });
  return withLock(path, onWait, async (save) => {
    const before = await readRoleFile(path, world);
    const result = await change(before);
    if (!('role' in result)) return result;
    // An editor takes no lock, and a model may have taken minutes.
    if (JSON.stringify(await readRoleFile(path, world)) !== JSON.stringify(before)) throw changedMeanwhile(path);
    await save(result.role as Role);
    return result;
  });
}
