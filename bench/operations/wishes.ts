import { TYPES } from '../../battle/vocabulary.ts';

const EFFECTS = [
  'burn the target',
  'poison the target',
  'paralyze the target',
  "lower the target's speed",
  'confuse the target',
];

/** A wish that the offline proxy grants. No two of the first 100,000 are alike. */
export function nthWish(n: number): string {
  const [type, effect] = [TYPES[n % TYPES.length], EFFECTS[n % EFFECTS.length]];
  return `Learn a ${type} move with ${40 + (n % 41)} power and a ${5 + (n % 29)}% chance to ${effect}`;
}
