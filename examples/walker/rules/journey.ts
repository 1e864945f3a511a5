import type { Memory } from 'delta-engine/guest';
import type { Heading, Terrain, Thing, Weather } from '../terms.ts';

export interface Cell {
  terrain: Terrain;
  thing: Thing | null;
}

/** One crossing, as plain data. The sandbox keeps nothing between calls, so the host holds this and passes it back. */
export interface Journey {
  readonly seed: number;
  readonly stage: number;
  /** By column, then lane. */
  readonly land: Cell[][];
  column: number;
  lane: number;
  health: number;
  stamina: number;
  gems: number;
  turn: number;
  storm: number;
  weather: Weather;
  outcome: 'walking' | 'arrived' | 'lost';
  /** The turn from which each action may be used again, by its method. */
  readonly readyAt: Record<string, number>;
  /** The talents' fields. */
  memory: Memory;
}

export interface Choice {
  /** An index into the role's actions. */
  readonly action: number;
  readonly heading: Heading;
}

/** What the player is shown. */
export interface View {
  readonly journey: Journey;
  readonly notes: readonly string[];
  readonly maxHealth: number;
  readonly maxStamina: number;
  readonly sight: number;
  readonly actions: readonly { readonly name: string; readonly wait: number }[];
}
