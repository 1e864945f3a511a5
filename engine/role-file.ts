import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DeltaError } from './errors.ts';
import { MAX_ROLE_FILE_BYTES } from './limits.ts';
import type { Role } from './role.ts';
import { parseRole } from './role-format.ts';
import { fileError, inFile, readJsonFile } from './text-file.ts';
import type { World } from './world.ts';

const LOCK_POLL_MS = 100;
/** A lock that has not been renewed for this long was left by a process that died. */
const STALE_LOCK_MS = 10_000;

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
async function withLock<Result>(
  path: string,
  onWait: (() => void) | undefined,
  work: (save: (role: Role) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const [{ lock }, { default: writeFileAtomic }] = await Promise.all([
    import('proper-lockfile'),
    import('write-file-atomic'),
  ]);
  const target = existsSync(path) ? await realpath(path) : path;
  let lost = false;
  const onCompromised = (): void => {
    lost = true;
  };
  let release: (() => Promise<void>) | undefined;
  for (let tries = 0; !release; tries++) {
    release = await lock(target, { realpath: false, stale: STALE_LOCK_MS, onCompromised }).catch(async (cause) => {
      if (cause.code !== 'ELOCKED') throw fileError('write', path, cause);
      if (tries === 0) onWait?.();
      return sleep(LOCK_POLL_MS, undefined);
    });
  }
  try {
    return await work(async (role) => {
      if (lost) throw changedMeanwhile(path);
      const text = roleFileText(role);
      if (Buffer.byteLength(text) > MAX_ROLE_FILE_BYTES) {
        throw new DeltaError('input', 'too-large', `${path} would pass the limit of ${MAX_ROLE_FILE_BYTES} bytes.`);
      }
      await writeFileAtomic(target, text).catch((cause: unknown) => Promise.reject(fileError('write', path, cause)));
    });
  } finally {
    if (!lost) await release();
  }
}

function changedMeanwhile(path: string): DeltaError {
  return new DeltaError(
    'machine',
    'changed-meanwhile',
    `${path} was changed by something else meanwhile, and is left as it is. Try again.`,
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
