// Reads pools and suites into what the map shows of each role.
import { DeltaError } from '../../engine/errors.ts';
import { Refusal } from '../../engine/source/refusal.ts';
import type { World } from '../../engine/world.ts';
import { interestOf } from '../interest.ts';
import { loadPool, type PoolRole } from '../pool.ts';
import { loadSuite, type SuiteStep } from '../suite.ts';

/** Exact t-SNE takes time and memory for each pair of roles. */
export const MAX_MAP_ROLES = 4000;

export interface MapSource {
  /** `seed`, `co-designed` or `synthetic`; for roles that do not say, the name of their pool or suite. */
  readonly name: string;
  readonly isSuite: boolean;
}

export interface MapTalent extends SuiteStep {
  /** What is embedded. */
  readonly description: string;
}

export interface MapRole {
  readonly id: string;
  readonly name: string;
  /** An index into the map's sources. */
  readonly source: number;
  readonly prototype?: string;
  readonly talents: readonly MapTalent[];
  /** Absent from a role script, which has no code to read them from. */
  readonly tags?: readonly string[];
}

interface Found {
  readonly role: PoolRole;
  readonly source: MapSource;
}

/** Each source words its wishes in its own way, and the map would show that. An increment's header has one form. */
async function describe({ wish, reference }: SuiteStep): Promise<string> {
  if (reference === undefined) return wish;
  const { patchOf } = await import('../../engine/source/patch.ts');
  try {
    const { name, effect } = patchOf(reference).summary;
    return `${name}: ${effect}`;
  } catch (error) {
    if (error instanceof Refusal) return wish;
    throw error;
  }
}

async function find(world: World, pools: readonly string[], suites: readonly string[]): Promise<Found[]> {
  const found: Found[] = [];
  const add = (roles: readonly PoolRole[], name: string, isSuite: boolean): void => {
    for (const role of roles.filter(({ steps }) => steps.length > 0))
      found.push({ role, source: { name: role.design?.source ?? name, isSuite } });
    if (found.length <= MAX_MAP_ROLES) return;
    const message = `A map has at most ${MAX_MAP_ROLES} roles, and ${name} brings it to ${found.length}.`;
    throw new DeltaError('input', 'too-large', message);
  };
  for (const name of new Set(pools)) add(await loadPool(world, name), name, false);
  if (found.length === 0)
    throw new DeltaError('input', 'empty-pool', `There is no role to map in: ${pools.join(', ')}.`);
  for (const name of new Set(suites)) add((await loadSuite(world, name)).roles, name, true);
  return found;
}

export async function readMapRoles(
  world: World,
  pools: readonly string[],
  suites: readonly string[],
): Promise<{ sources: MapSource[]; roles: MapRole[] }> {
  const found = await find(world, pools, suites);
  const keyOf = ({ name, isSuite }: MapSource): string => `${isSuite} ${name}`;
  const present = new Map(found.map(({ source }) => [keyOf(source), source]));
  const keys = [...present.keys()];
  const roles: MapRole[] = [];
  for (const { role, source } of found) {
    const code = role.steps.flatMap(({ reference }) => reference ?? []);
    roles.push({
      id: role.id,
      name: world.nameOf(world.birth(role.settings)),
      source: keys.indexOf(keyOf(source)),
      prototype: role.design?.prototype?.title,
      talents: await Promise.all(role.steps.map(async (step) => ({ ...step, description: await describe(step) }))),
      tags: code.length > 0 ? (await interestOf(world, code)).tags : undefined,
    });
  }
  return { sources: [...present.values()], roles };
}
