import type { Reason } from '../engine/errors.ts';
import type { Law } from '../engine/world.ts';
import { BASE_STATS, type Birth } from './birth.ts';

/** What `fair` allows at birth: each base stat, their sum, and the number of types. */
export const FAIR_STATS: Readonly<Record<'min' | 'max' | 'total' | 'types', number>> = Object.freeze({
  min: 20,
  max: 180,
  total: 600,
  types: 2,
});

function birthReason({ stats, types }: Birth): Reason | undefined {
  const { min, max } = FAIR_STATS;
  const total = BASE_STATS.reduce((sum, stat) => sum + stats[stat], 0);
  const problems = BASE_STATS.filter((stat) => stats[stat] < min || stats[stat] > max).map(
    (stat) => `Its ${stat} is ${stats[stat]}, and each base stat must be from ${min} to ${max}.`,
  );
  if (total > FAIR_STATS.total) {
    problems.push(
      `Its base stats add up to ${total}, and the limit is ${FAIR_STATS.total}. Take ${total - FAIR_STATS.total} away.`,
    );
  }
  if (types.length > FAIR_STATS.types)
    problems.push(`It has ${types.length} types, and the limit is ${FAIR_STATS.types}.`);
  return problems.length > 0 ? { code: 'unfair-birth', message: problems.join(' ') } : undefined;
}

export const fair: Law<Birth> = ({ role }) => birthReason(role.birth);
