import type { LineageEntry } from '../../server/api/index.ts';

/** The talents that the role had gained after each of its increments. */
export function talentsAfterEach(lineage: readonly LineageEntry[]): string[][] {
  let talents: string[] = [];
  return lineage.map(({ name, replaces, state }) => {
    talents = [...talents.filter((talent) => !replaces.includes(talent)), ...(state === 'removal' ? [] : [name])];
    return talents;
  });
}
