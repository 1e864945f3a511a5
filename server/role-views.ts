// What the API shows of a role in any world.
import { type Role, talentsOf } from '../engine/role.ts';
import type { LineageEntry, RoleSummary, Talent } from './api/roles.ts';

/** Enough to draw a role in a list, without reading its lineage. */
export type Look = Pick<RoleSummary, 'name' | 'talentNames'>;

export function talentViewsOf(role: Role): Talent[] {
  return talentsOf(role).map((talent) => ({
    name: talent.name,
    effect: talent.effect,
    innate: role.innate.includes(talent),
  }));
}

export function lookOf(role: Role): Look {
  return { name: role.name, talentNames: talentViewsOf(role).flatMap(({ name, innate }) => (innate ? [] : [name])) };
}

export function lineageOf(role: Role): LineageEntry[] {
  const active = new Set(talentsOf(role));
  return role.lineage.map((increment) => {
    const { id, name, effect, wish, source, replaces, empty, author } = increment;
    const state = empty ? 'removal' : active.has(increment) ? 'active' : 'replaced';
    return {
      id,
      name,
      effect,
      wish,
      source,
      replaces: [...replaces],
      state,
      proxy: author.proxy,
      model: author.model ?? null,
    };
  });
}
