// A model sees these declarations and their doc comments, and nothing else of the game.
export type { Cause, Gait, Heading, Terrain, Thing, Tile, Weather } from './terms.ts';
export { Skill, Walker } from './walker.ts';
