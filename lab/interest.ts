// The paper's Tags of Interest: one bit for each thing that might catch a player's interest.
import type { World, WorldDesign } from '../engine/world.ts';

type Tags = NonNullable<WorldDesign['tags']>;

const GENERIC_TAGS: Tags = {
  action: (code) => code.hasAction,
  override: (code) => code.hasOverride,
  state: (code) => code.hasField,
  condition: (code) => code.hasBranch,
  repetition: (code) => code.hasLoop,
};

export interface Interest {
  /** The tags that are set. */
  readonly tags: readonly string[];
  /** A bit for each of `interestTags(world)`. */
  readonly vector: readonly (0 | 1)[];
}

const tagsOf = ({ design }: Pick<World, 'design'>): Tags => design?.tags ?? GENERIC_TAGS;

/** All of a world's tags, in the order of their bits. */
export function interestTags(world: Pick<World, 'design'>): string[] {
  return Object.keys(tagsOf(world));
}

/** The tags of a role's increments taken together. Source that does not parse has none. */
export async function interestOf(world: Pick<World, 'design'>, sources: readonly string[]): Promise<Interest> {
  // The parser is slow to load, and most of the lab does without it.
  const code = (await import('./design/code-facts.ts')).factsOf(sources);
  const vector = Object.values(tagsOf(world)).map((holds) => (holds(code) ? 1 : 0));
  return { tags: interestTags(world).filter((_, bit) => vector[bit]), vector };
}
