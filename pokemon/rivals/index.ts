import type { Rival } from './creature.ts';
import { LOWER_RIVALS } from './lower.ts';
import { UPPER_RIVALS } from './upper.ts';

export type { Creature, Rival } from './creature.ts';
export { STARTERS } from './starters.ts';

/** The ladder, weakest first. */
export const RIVALS: readonly Rival[] = [...LOWER_RIVALS, ...UPPER_RIVALS];
