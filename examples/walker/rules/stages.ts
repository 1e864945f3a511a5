import type { Terrain } from '../terms.ts';

export interface Stage {
  readonly name: string;
  /** Drawn from evenly, so a terrain that is listed twice is twice as common. */
  readonly ground: readonly Terrain[];
  /** Columns that are all of one terrain. */
  readonly rivers: Readonly<Record<number, Terrain>>;
  /** The share of tiles with a wolf. */
  readonly wolves: number;
  /** Columns a turn. */
  readonly stormSpeed: number;
}

/** The first can be walked. The last cannot, without wishing. */
export const STAGES: readonly Stage[] = [
  {
    name: 'The Downs',
    ground: ['meadow', 'meadow', 'meadow', 'meadow', 'forest', 'forest', 'hill', 'thorns'],
    rivers: { 18: 'water' },
    wolves: 0.01,
    stormSpeed: 0.85,
  },
  {
    name: 'The Fens',
    ground: ['meadow', 'meadow', 'meadow', 'forest', 'water', 'water', 'thorns'],
    rivers: { 11: 'water', 12: 'water', 24: 'water', 25: 'water', 26: 'water' },
    wolves: 0.025,
    stormSpeed: 1.1,
  },
  {
    name: 'The Cinder Hills',
    ground: ['meadow', 'meadow', 'meadow', 'forest', 'hill', 'hill', 'thorns', 'lava'],
    rivers: { 10: 'lava', 19: 'water', 28: 'lava', 29: 'lava' },
    wolves: 0.03,
    stormSpeed: 1.25,
  },
];

export function stageAt(index: number): Stage {
  const stage = STAGES[index];
  if (!stage) throw new Error(`There is no stage ${index}`);
  return stage;
}
