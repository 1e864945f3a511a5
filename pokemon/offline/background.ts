// What a role already has, as far as a wish can speak of it.
import { moveKey } from '../../battle/move.ts';
import type { Role } from '../../engine/index.ts';
import { talentsOf } from '../../engine/kit.ts';
import type { Birth } from '../birth.ts';
import { movesOf } from '../moves.ts';
import type { Background } from './talent.ts';
import type { Side } from './tree.ts';
import type { Senses } from './words/item.ts';
import { nameKey } from './words/scan.ts';

/** Whoever wrote a talent, a state is a mark that it places or asks for by name. */
const MARK = /\bthis(\.foe)?\.(?:mark|hasMark)\(\s*(?:'([^'\\]+)'|"([^"\\]+)")/g;

const MARK_TAGS = ['guard', 'screen', 'decoy', 'trap'];

export function backgroundOf(role: Role<Birth>): Background {
  const talents = talentsOf(role);
  const moves = movesOf(role);
  const states = new Map<string, { name: string; holder: Side }>();
  for (const { source } of talents) {
    for (const [, foe, single, double] of source.matchAll(MARK)) {
      const name = single ?? double ?? '';
      if (!MARK_TAGS.includes(name)) states.set(name.toLowerCase(), { name, holder: foe ? 'foe' : 'user' });
    }
  }
  const names = new Map<string, Partial<Senses>>();
  const know = (key: string, senses: Partial<Senses>): unknown => names.set(key, { ...names.get(key), ...senses });
  for (const { name } of states.values()) know(nameKey(name), { name });
  for (const { name } of moves) know(nameKey(name), { moveName: name });
  const ownName = nameKey(role.name);
  names.set(ownName, { party: 'user' }).set(`${ownName}s`, { owner: 'user' });

  const taken = new Set([...talents, ...moves].map(({ name }) => moveKey(name)));
  const { types, stats } = role.birth;
  return {
    names,
    states,
    birth: { type: types[0] ?? 'Normal', category: stats.specialAttack > stats.attack ? 'Special' : 'Physical' },
    freeName(wanted: string): string {
      const name = wanted.slice(0, 60).trim();
      let free = name;
      for (let count = 2; taken.has(moveKey(free)); count++) free = `${name} ${count}`;
      return free;
    },
  };
}
