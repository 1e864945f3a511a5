import { createHash } from 'node:crypto';

export function digestOf(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}

/** A random order that depends only on each item's label, so that a new item leaves the others' order alone. */
export function shuffled<Item>(items: readonly Item[], labelOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, rank: Number.parseInt(digestOf(labelOf(item)), 16) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ item }) => item);
}
