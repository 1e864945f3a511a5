// What a pool does not cover. It is decided from real distances: those in a t-SNE picture mean little.
import type { MapRole } from './roles.ts';
import type { Space } from './spaces.ts';

/** Two gaps are linked if each is among this many suite roles nearest to the other. */
const LINKED_NEIGHBOURS = 3;
/** Equal distances can differ in their last bits. */
const ROUNDING = 1e-9;

/** Roles are indexes into the map's roles. */
export interface Gap {
  /** A suite role with no pool role in its neighbourhood or, in the space of tags, with a tag that no pool role has. */
  readonly role: number;
  /** Absent if no pool role has a place in the space. */
  readonly nearest?: number;
}

export interface Region {
  readonly gaps: readonly Gap[];
  /** Pairs of its roles that are each in the other's neighbourhood. */
  readonly links: readonly (readonly [number, number])[];
  /** The commonest tags that its roles have while their nearest pool role has not, and any that no pool role has. */
  readonly lacks: readonly string[];
}

/** Distances from a suite role. */
export interface Neighbourhood {
  /** A pool role this near covers it. */
  readonly cover: number;
  readonly link: number;
}

/**
 * By suite role: how far its nth nearest suite role is. The pool has no say in that, so adding to a pool never uncovers
 * anything, and no threshold has to suit every embedding model. A lone role has no neighbourhood.
 */
export function neighbourhoods(space: Space, suiteRoles: readonly number[], nth: number): Map<number, Neighbourhood> {
  if (suiteRoles.length < 2) return new Map();
  return new Map(
    suiteRoles.map((role) => {
      const others = suiteRoles.filter((other) => other !== role);
      const distances = Float64Array.from(others, (other) => space.distance(role, other)).sort();
      const reach = (rank: number): number => (distances[Math.min(rank, others.length) - 1] as number) + ROUNDING;
      return [role, { cover: reach(nth), link: reach(Math.max(nth, LINKED_NEIGHBOURS)) }];
    }),
  );
}

function gapsOf(
  space: Space,
  around: ReadonlyMap<number, Neighbourhood>,
  pool: readonly number[],
  hasMissingTag: (role: number) => boolean,
): Gap[] {
  return [...around].flatMap(([role, { cover }]) => {
    const distances = pool.map((other) => space.distance(role, other));
    const least = Math.min(...distances);
    const isCovered = least <= cover && !(space.isOfTags && hasMissingTag(role));
    return isCovered ? [] : [{ role, nearest: pool[distances.indexOf(least)] }];
  });
}

function lackedTags(gaps: readonly Gap[], roles: readonly MapRole[], poolTags: ReadonlySet<string>): string[] {
  const counts = new Map<string, number>();
  for (const { role, nearest } of gaps) {
    const offered = nearest === undefined ? [] : (roles[nearest]?.tags ?? []);
    for (const tag of roles[role]?.tags ?? []) if (!offered.includes(tag)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  const commonest = Math.max(...counts.values());
  return [...counts]
    .filter(([tag, count]) => count === commonest || 2 * count > gaps.length || !poolTags.has(tag))
    .sort(([, one], [, other]) => other - one)
    .map(([tag]) => tag);
}

export function tagsIn(roles: readonly MapRole[], chosen: readonly number[]): Set<string> {
  return new Set(chosen.flatMap((role) => roles[role]?.tags ?? []));
}

/** The uncovered suite roles, grouped by their links, largest group first. */
export function regionsOf(
  space: Space,
  around: ReadonlyMap<number, Neighbourhood>,
  pool: readonly number[],
  roles: readonly MapRole[],
): Region[] {
  const poolTags = tagsIn(roles, pool);
  const areLinked = (one: number, other: number): boolean =>
    space.distance(one, other) <= Math.min(around.get(one)?.link ?? 0, around.get(other)?.link ?? 0);
  const hasMissingTag = (role: number): boolean => (roles[role]?.tags ?? []).some((tag) => !poolTags.has(tag));
  const waiting = new Set(gapsOf(space, around, pool, hasMissingTag));
  const regions: Region[] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const gaps = [first];
    const links: [number, number][] = [];
    // The list grows while it is read.
    for (const { role } of gaps) {
      for (const next of waiting) {
        if (!areLinked(role, next.role)) continue;
        waiting.delete(next);
        gaps.push(next);
        links.push([role, next.role]);
      }
    }
    regions.push({ gaps, links, lacks: lackedTags(gaps, roles, poolTags) });
  }
  return regions.sort((one, other) => other.gaps.length - one.gaps.length);
}
