export type { BattleEvent } from '../battle/events.ts';
export { type Stats, TYPES, type TypeName } from '../battle/vocabulary.ts';
export { type BattleOptions, type BattleReport, battle } from './battle.ts';
export type { Birth, BirthSettings } from './birth.ts';
export { movesOf, type RoleMove } from './moves.ts';
export { pokemon } from './world.ts';
