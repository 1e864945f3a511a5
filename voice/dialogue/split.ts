import { createHash } from 'node:crypto';
import { groupBy } from './group-by.ts';
import type { Turn } from './turn.ts';

export interface SplitOptions {
  /** The share of each work's turns to hold out, as nearly as whole scenes allow. 0.2 by default. */
  readonly testShare?: number;
  readonly seed?: number;
}

export function sceneId({ work, scene }: Turn): string {
  return work ? `${work}/${scene}` : scene;
}

/** An order that depends only on the seed and the items' keys. */
export function seededOrder<Item>(items: Iterable<Item>, keyOf: (item: Item) => string, seed: number): Item[] {
  return [...items]
    .map((item) => ({
      item,
      rank: createHash('sha256')
        .update(`${seed}\n${keyOf(item)}`)
        .digest()
        .readUIntBE(0, 6),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** No scene is on both sides, and a work of several scenes is on both. Turns keep their order. */
export function splitByScene(
  turns: readonly Turn[],
  { testShare = 0.2, seed = 1 }: SplitOptions = {},
): { train: Turn[]; test: Turn[] } {
  if (!(testShare > 0 && testShare < 1)) throw new RangeError(`The test share is between 0 and 1, not ${testShare}.`);
  const heldOut = new Set<string>();
  for (const work of groupBy(turns, (turn) => turn.work).values()) {
    const wanted = work.length * testShare;
    let held = 0;
    for (const [id, { length }] of seededOrder(groupBy(work, sceneId), ([key]) => key, seed)) {
      const comesNearer = held === 0 || held + length / 2 < wanted;
      if (!comesNearer || held + length === work.length) continue;
      heldOut.add(id);
      held += length;
    }
  }
  const isHeldOut = (turn: Turn): boolean => heldOut.has(sceneId(turn));
  return { train: turns.filter((turn) => !isHeldOut(turn)), test: turns.filter(isHeldOut) };
}
