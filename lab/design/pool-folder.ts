// Writes a pool. A role appears whole or not at all, and a suite's reader passes over the folders that start with `_`.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DeltaError } from '../../engine/errors.ts';
import { withFileLock } from '../../engine/file-lock.ts';
import { fileError, inFile, readTextFile } from '../../engine/text-file.ts';
import { parseTypedJson } from '../../engine/typed-json.ts';
import type { World } from '../../engine/world.ts';
import { makeFolder, writeWholeFile } from '../../engine/write-file.ts';
import { type Design, designIn, loadPool, type PoolRole, SEEDS } from '../pool.ts';
import { MAX_FILE_BYTES, type SuiteRole } from '../suite.ts';
import type { Draft } from './draft.ts';

const REJECTED = '_rejected';
const DRAFTS = '_drafts';
const MAX_ID_LENGTH = 40;

/** A role that is rejected early lacks settings or steps. */
export interface Entry extends Pick<SuiteRole, 'settings' | 'steps'> {
  readonly design: Design;
}

const jsonText = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['role'];
  return [...words.join('-')].slice(0, MAX_ID_LENGTH).join('');
}

function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}-${count}`;
  return name;
}

async function move(from: string, to: string): Promise<void> {
  await rename(from, to).catch((cause: unknown) => Promise.reject(fileError('write', to, cause)));
}

async function readRoleJson(folder: string): Promise<Record<string, unknown>> {
  const path = join(folder, 'role.json');
  const text = await readTextFile(path, MAX_FILE_BYTES);
  try {
    return { ...(parseTypedJson(text, 'bad-pool') as object) };
  } catch (cause) {
    throw inFile(path, cause);
  }
}

/** No step's file is overwritten, so the role changes at once with its role.json, and what was edited is kept. */
async function writeRoleFolder(folder: string, { settings, steps, design }: Entry, others: object = {}): Promise<void> {
  const listed: { wish: string; reference: string }[] = [];
  for (const [index, { wish, reference = '' }] of steps.entries()) {
    const text = `${reference.trimEnd()}\n`;
    const pathOf = (name: string): string => join(folder, `${name}.ts`);
    const stem = `step-${index + 1}`;
    const isKept = (await readFile(pathOf(stem), 'utf8').catch(() => undefined)) === text;
    const name = isKept ? stem : freeName(stem, (each) => existsSync(pathOf(each)));
    if (!isKept) await writeWholeFile(pathOf(name), text);
    listed.push({ wish, reference: `${name}.ts` });
  }
  await writeWholeFile(join(folder, 'role.json'), jsonText({ ...others, birth: settings, steps: listed, design }));
}

export function draftsFolder(pool: string): string {
  return join(pool, DRAFTS);
}

export class PoolFolder {
  private readonly path: string;
  private readonly refuseIfLost: () => void;

  constructor(path: string, refuseIfLost: () => void) {
    this.path = path;
    this.refuseIfLost = refuseIfLost;
  }

  draftPath(key: string): string {
    return join(draftsFolder(this.path), `${key}.json`);
  }

  async saveDraft(key: string, draft: Draft): Promise<void> {
    await makeFolder(draftsFolder(this.path));
    await writeWholeFile(this.draftPath(key), jsonText(draft));
  }

  /** Into the pool, or among the rejected if its design says so. Gives its id, which is its path in the pool. */
  async add(name: string, entry: Entry): Promise<string> {
    this.refuseIfLost();
    const staged = join(draftsFolder(this.path), `${entry.design.key}.role`);
    await rm(staged, { recursive: true, force: true });
    await makeFolder(staged);
    await writeRoleFolder(staged, entry);
    return this.place(staged, slugOf(name), entry.design.rejection !== undefined);
  }

  /** Changes a role of the pool, and moves it out if its design now has a rejection. Gives its id then. */
  async update(id: string, entry: Entry, hasNewContent: boolean): Promise<string> {
    this.refuseIfLost();
    const newId = entry.design.rejection ? await this.place(join(this.path, id), id, true) : id;
    const folder = join(this.path, newId);
    const stored = await readRoleJson(folder);
    if (hasNewContent) await writeRoleFolder(folder, entry, stored);
    else await writeWholeFile(join(folder, 'role.json'), jsonText({ ...stored, design: entry.design }));
    return newId;
  }

  /** One that was moved there by hand counts as a person's rejection. */
  async rejected(): Promise<{ id: string; design: Design }[]> {
    const folder = join(this.path, REJECTED);
    const found: { id: string; design: Design }[] = [];
    for (const name of existsSync(folder) ? await readdir(folder) : []) {
      const path = join(folder, name, 'role.json');
      const stored = existsSync(path) ? (await readRoleJson(join(folder, name))).design : undefined;
      if (stored === undefined) continue;
      const rejection = { filter: 'person', message: 'It was moved out of the pool.' } as const;
      found.push({ id: `${REJECTED}/${name}`, design: { rejection, ...designIn(path, stored) } });
    }
    return found;
  }

  private async place(from: string, stem: string, isRejected: boolean): Promise<string> {
    if (isRejected) await makeFolder(join(this.path, REJECTED));
    const isTaken = (name: string): boolean => ['', '.json'].some((end) => existsSync(join(this.path, name + end)));
    const id = freeName(isRejected ? `${REJECTED}/${stem}` : stem, isTaken);
    await move(from, join(this.path, id));
    return id;
  }
}

export interface OpenPool {
  readonly folder: PoolFolder;
  readonly roles: readonly PoolRole[];
  /** The world's, with ids that start with `seeds/`. */
  readonly seeds: readonly PoolRole[];
}

async function refuseWorldsOwn({ suites = {}, design }: World, path: string, given: string): Promise<void> {
  const own = [...Object.values(suites), ...(design?.seeds ? [design.seeds] : [])];
  const [real, ...reals] = await Promise.all([path, ...own].map((each) => realpath(each).catch(() => each)));
  // Other commands would read such a name as the world's own.
  if (reals.includes(real as string) || given === SEEDS || Object.hasOwn(suites, given))
    throw new DeltaError('input', 'bad-pool', `${given} names the world's seeds or a suite. Choose another folder.`);
}

/** A person may move a rejected role into the pool. */
function unrejected(role: PoolRole): PoolRole {
  return role.design ? { ...role, design: { ...role.design, rejection: undefined } } : role;
}

/** Runs `work` while no other process writes the pool. */
export async function withPool<Result>(
  world: World,
  { pool, onWait, create }: { readonly pool: string; readonly onWait?: () => void; readonly create: boolean },
  work: (pool: OpenPool) => Promise<Result>,
): Promise<Result> {
  const path = resolve(pool);
  await refuseWorldsOwn(world, path, pool);
  if (create) await makeFolder(path);
  await readdir(path).catch((cause: unknown) => Promise.reject(fileError('read', pool, cause)));
  const seeds = world.design?.seeds ? await loadPool(world, SEEDS) : [];
  return withFileLock(draftsFolder(path), onWait, async (refuseIfLost) =>
    work({
      folder: new PoolFolder(path, refuseIfLost),
      roles: (await loadPool(world, path)).map(unrejected),
      seeds: seeds.map((role) => ({ ...role, id: `${SEEDS}/${role.id}` })),
    }),
  );
}
