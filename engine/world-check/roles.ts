// Which stored roles a changed world would break.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Engine } from '../engine.ts';
import { DeltaError } from '../errors.ts';
import { MAX_ROLE_FILE_BYTES } from '../limits.ts';
import { ROLE_FORMAT, type Role } from '../role.ts';
import { fileError, readJsonFile } from '../text-file.ts';

export interface CheckedRole {
  readonly file: string;
  /** The version of the world under which it last grew. */
  readonly worldVersion: number | null;
  /** Empty if it still works. */
  readonly problems: readonly string[];
}

async function checkRole(engine: Engine, file: string): Promise<CheckedRole | undefined> {
  let worldVersion: number | null = null;
  try {
    const data = (await readJsonFile(file, MAX_ROLE_FILE_BYTES)) as Role | null;
    const isOurs = data?.format === ROLE_FORMAT && data.world?.name === engine.world.name;
    if (!isOurs) return undefined;
    worldVersion = data.world.version;
    const role = await engine.open(data);
    const stale = await engine.recheck(role);
    const { reason } = stale.length === 0 ? await engine.judge(role) : {};
    return { file, worldVersion, problems: [...stale, ...(reason ? [reason.message] : [])] };
  } catch (error) {
    if (!(error instanceof DeltaError) || error.kind !== 'input') throw error;
    // A folder may hold other JSON, with comments for instance.
    return worldVersion !== null || file.endsWith('.role.json')
      ? { file, worldVersion, problems: [error.message] }
      : undefined;
  }
}

/** Every role of this world in the folder and below it. Other files are passed over, and none is changed. */
export async function checkRoles(engine: Engine, folder: string): Promise<CheckedRole[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((cause: unknown) =>
    Promise.reject(fileError('read', folder, cause)),
  );
  const checked: CheckedRole[] = [];
  for (const entry of entries
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .sort((first, second) => (first.name < second.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) checked.push(...(await checkRoles(engine, path)));
    else if (/\.json$/i.test(entry.name))
      checked.push(...[await checkRole(engine, path)].flatMap((role) => role ?? []));
  }
  return checked;
}
