import type { Character } from '../../dialogue/characters.ts';
import { groupBy } from '../../dialogue/group-by.ts';
import { sceneId, seededOrder } from '../../dialogue/split.ts';

export const FOLDS = 10;

/** Sets of characters that share no scene with anyone outside their set. Usually each is the cast of one work. */
export function ensemblesOf(characters: readonly Character[]): Character[][] {
  const ensembleOf = new Map(characters.map((character) => [character, [character]]));
  const firstInScene = new Map<string, Character>();
  for (const character of characters)
    for (const scene of new Set(character.turns.map(sceneId))) {
      const first = firstInScene.get(scene) ?? character;
      firstInScene.set(scene, first);
      const [theirs = [], own = []] = [ensembleOf.get(first), ensembleOf.get(character)];
      if (theirs === own) continue;
      theirs.push(...own);
      for (const member of own) ensembleOf.set(member, theirs);
    }
  return [...new Set(ensembleOf.values())];
}

/** Deals whole units round the folds, group by group, so that each group is spread as widely as it can be. */
export function foldsOf(units: readonly Character[][], seed: number): Character[][] {
  const shuffled = seededOrder(units, (unit) => unit[0]?.id ?? '', seed);
  const byGroup = [...groupBy(shuffled, (unit) => unit[0]?.group).values()].flat();
  return Array.from({ length: Math.min(FOLDS, units.length) }, (_, fold) =>
    byGroup.filter((_, index) => index % FOLDS === fold).flat(),
  );
}
