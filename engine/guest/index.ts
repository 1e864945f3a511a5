// What a world's guest module may use.
export type { Clues, Constants } from './compare/protocol.ts';
export type { Amount, Moment, Scene, Scenery } from './compare/scenery.ts';
export type { Bout, Guest, LoadedRole, Situation } from './guest.ts';
export { type Luck, nextSeed, SeededLuck } from './luck.ts';
export { blameWorld, Fault, type Meter } from './meter.ts';
export type { CompiledAction } from './protocol.ts';
