import type { Role } from '../../engine/index.ts';
import { talentsOf } from '../../engine/kit.ts';
import { BASE_STATS, type Birth } from '../birth.ts';
import { movesOf } from '../moves.ts';
import { NEVER_MISSES, type RoleScript, type ScriptMove, SHORT_STAT_NAMES } from './script.ts';
import { scriptEffectIn } from './wishes.ts';

/** A role as the paper's role script. A talent that grants no move is an ability. */
export function scriptOf(role: Role<Birth>): RoleScript {
  const { species, types, gender, stats } = role.birth;
  const talents = talentsOf(role);
  const effects = new Map(
    talents.map((talent) => [
      talent.name,
      talent.author.proxy === 'birth' ? '' : (scriptEffectIn(talent.wish) ?? talent.effect),
    ]),
  );
  const moves = movesOf(role).map(
    ({ name, talent, power, accuracy, category, type, priority, tags }): [string, ScriptMove] => [
      name,
      {
        power,
        accuracy: Math.min(accuracy, NEVER_MISSES),
        category,
        type,
        ...(priority !== 0 && { priority }),
        effect: effects.get(talent) ?? '',
        ...(tags.length > 0 && { property: tags }),
      },
    ],
  );
  const abilities = talents
    .filter(({ actions }) => actions.length === 0)
    .map(({ name }) => [name, effects.get(name) ?? '']);
  return {
    species,
    types,
    gender: gender ?? 'Unknown',
    base: Object.fromEntries(BASE_STATS.map((stat) => [SHORT_STAT_NAMES[stat], stats[stat]])),
    ability: Object.fromEntries(abilities),
    moves: Object.fromEntries(moves),
  };
}
