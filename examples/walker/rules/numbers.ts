// The doc comments in terms.ts and walker.ts tell a model these numbers: change them together.
import type { Terrain, Thing, Weather } from '../terms.ts';

export const LANES = 5;
export const GOAL = 35;

export const STEP_COSTS: Readonly<Record<Terrain, number>> = {
  meadow: 1,
  thorns: 1,
  forest: 2,
  lava: 2,
  hill: 3,
  water: 3,
};
export const HAZARDS = { water: 1, thorns: 2, lava: 5 } as const;
export const THINGS: readonly Thing[] = ['berry', 'gem', 'wolf'];
export const WEATHERS: readonly Weather[] = ['clear', 'rain', 'heat', 'night'];

export const FLIGHT_COST = 2;
export const BERRY_STAMINA = 4;
export const WOLF_BITE = 3;
export const WOLF_RANGE = 4;
export const STORM_HARM = 3;
export const STORM_START = -7;
export const WEATHER_TURNS = 6;
/** Ends the crossing of a walker that the storm cannot harm. */
export const LAST_TURN = 80;
