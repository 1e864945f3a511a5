import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { DeltaError } from '../engine/errors.ts';
import { MAX_SOURCE_LENGTH, MAX_WISH_LENGTH } from '../engine/limits.ts';
import { fileError, inFile, readJsonFile, readTextFile } from '../engine/text-file.ts';
import type { World } from '../engine/world.ts';

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_ROLES = 10_000;

export interface SuiteStep {
  readonly wish: string;
  /** An increment that grants it. */
  readonly reference?: string;
}

export interface SuiteRole {
  readonly id: string;
  /** What the world's `birth` takes. */
  readonly settings: unknown;
  readonly steps: readonly SuiteStep[];
  /** For a role script: source of the whole role in any language, for a model to judge against. */
  readonly foreignReference?: string;
}

export interface Suite {
  readonly name: string;
  /** Of its wishes, references and settings. */
  readonly digest: string;
  readonly roles: readonly SuiteRole[];
}

const roleSchema = z.object({
  birth: z.unknown(),
  steps: z.array(z.object({ wish: z.string().trim().min(1).max(MAX_WISH_LENGTH), reference: z.string() })).min(1),
});

/** A folder that holds `role.json` and the increments that it names. */
async function readRoleFolder(folder: string): Promise<SuiteRole> {
  const path = join(folder, 'role.json');
  const parsed = roleSchema.safeParse(await readJsonFile(path, MAX_FILE_BYTES));
  if (!parsed.success) throw new DeltaError('input', 'bad-suite', `${path}: ${z.prettifyError(parsed.error)}`);
  const steps = parsed.data.steps.map(async ({ wish, reference }) => ({
    wish,
    reference: (await readTextFile(join(folder, basename(reference)), 4 * MAX_SOURCE_LENGTH)).replace(/\r\n/g, '\n'),
  }));
  return { id: basename(folder), settings: parsed.data.birth, steps: await Promise.all(steps) };
}

/** A script, and any source file of the same name beside it. */
async function readScript(
  { readScript: read, birth }: World,
  folder: string,
  name: string,
  siblings: readonly string[],
): Promise<SuiteRole> {
  const path = join(folder, name);
  if (!read)
    throw new DeltaError(
      'input',
      'bad-suite',
      `${path}: this world has no role scripts. A role is a folder with a role.json.`,
    );
  const id = name.replace(/\.json$/i, '');
  const text = await readTextFile(path, MAX_FILE_BYTES);
  const source = siblings.find((each) => each !== name && each.replace(/\.[^.]*$/, '') === id);
  const foreignReference = source && (await readTextFile(join(folder, source), MAX_FILE_BYTES));
  try {
    const { settings, wishes } = await read(text);
    birth(settings);
    const overlong = wishes.find(({ length }) => length > MAX_WISH_LENGTH);
    if (overlong)
      throw new DeltaError(
        'input',
        'bad-suite',
        `A wish has more than ${MAX_WISH_LENGTH} characters: ${overlong.slice(0, 60)}…`,
      );
    return { id, settings, steps: wishes.map((wish) => ({ wish })), ...(foreignReference && { foreignReference }) };
  } catch (cause) {
    throw inFile(path, cause);
  }
}

/** One of the world's own suites by its name, or else a folder. */
export async function loadSuite<Birth, Settings>(world: World<Birth, Settings>, nameOrFolder: string): Promise<Suite> {
  const own = world.suites && Object.hasOwn(world.suites, nameOrFolder) ? world.suites[nameOrFolder] : undefined;
  const folder = resolve(own ?? nameOrFolder);
  const listed = await readdir(folder, { withFileTypes: true }).catch((cause: unknown) => {
    const { message } = fileError('read', nameOrFolder, cause);
    throw new DeltaError(
      'input',
      'bad-suite',
      `${message} A suite is a folder, or one of: ${Object.keys(world.suites ?? {}).join(', ')}.`,
    );
  });
  const entries = listed
    .filter(({ name }) => !/^[._]/.test(name))
    .sort((first, second) => (first.name < second.name ? -1 : 1));
  if (entries.length > 2 * MAX_ROLES)
    throw new DeltaError('input', 'too-large', `A suite has at most ${MAX_ROLES} roles.`);
  const files = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  const roles: SuiteRole[] = [];
  for (const entry of entries) {
    if (entry.isDirectory()) roles.push(await readRoleFolder(join(folder, entry.name)));
    else if (/\.json$/i.test(entry.name)) roles.push(await readScript(world as World, folder, entry.name, files));
  }
  if (!roles.some(({ steps }) => steps.length > 0))
    throw new DeltaError('input', 'bad-suite', `${nameOrFolder} holds no role with a step.`);
  return suiteOf(basename(folder), roles);
}

export function suiteOf(name: string, roles: readonly SuiteRole[]): Suite {
  return { name, digest: createHash('sha256').update(JSON.stringify(roles)).digest('hex').slice(0, 12), roles };
}
