/** Stamina to enter: meadow 1, thorns 1, forest 2, lava 2, hill 3, water 3. Harm: water 1, thorns 2, lava 5. */
export type Terrain = 'meadow' | 'forest' | 'hill' | 'water' | 'thorns' | 'lava';

/** A berry restores 4 stamina and 1 health. Gems are the score. A wolf within 4 columns closes in, and bites for 3 and leaves. */
export type Thing = 'berry' | 'gem' | 'wolf';

/** It changes every 6 turns. Rain adds 1 to a step in the air, heat stops recovery on a meadow, and night halves sight. */
export type Weather = 'clear' | 'rain' | 'heat' | 'night';

/** Each goes one column east. `up` and `down` also change lane, unless at the edge. */
export type Heading = 'up' | 'ahead' | 'down';

/** A step in the air costs 2 over any terrain, and touches nothing until the walker lands, when its action ends. */
export type Gait = 'walk' | 'run' | 'swim' | 'fly';

/** The storm harms by 3 each turn. `self` is a talent's own `hurt`. */
export type Cause = 'water' | 'thorns' | 'lava' | 'wolf' | 'storm' | 'self';

/** A place, as it was when it was looked at. */
export interface Tile {
  /** From 0 in the west to 35, the goal. */
  readonly column: number;
  /** From 0 at the top to 4. */
  readonly lane: number;
  readonly terrain: Terrain;
  readonly thing: Thing | null;
}
