import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { charactersOf, findCharacter, maskNames, sceneId, splitByScene } from '../../../voice/index.ts';

const turn = (speaker, text, work = 'play', scene = '1') => ({ speaker, text, work, scene });

test('a split keeps every turn and every scene whole, and puts a work of several scenes on both sides', () => {
  const places = fc.array(fc.tuple(fc.nat(2), fc.nat(5)), { size: 'medium' });
  fc.assert(
    fc.property(places, fc.nat(), (pairs, seed) => {
      const turns = pairs.map(([work, scene]) => turn('A', 'Hi', `w${work}`, `${scene}`));
      const { train, test: held } = splitByScene(turns, { seed });
      const heldScenes = new Set(held.map(sceneId));
      expect(train).toEqual(turns.filter((each) => !heldScenes.has(sceneId(each))));
      expect(train.length + held.length).toBe(turns.length);
      for (const { work, scene } of turns) {
        expect(train.some((each) => each.work === work)).toBe(true);
        const hasOthers = turns.some((each) => each.work === work && each.scene !== scene);
        expect(held.some((each) => each.work === work)).toBe(hasOthers);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a split holds out its share, and follows its seed', () => {
  const turns = Array.from({ length: 100 }, (_, index) => turn('A', 'Hi', 'play', `${index % 20}`));
  expect(splitByScene(turns).test).toHaveLength(20);
  expect(splitByScene(turns)).toEqual(splitByScene(turns, { seed: 1 }));
  expect(splitByScene(turns)).not.toEqual(splitByScene(turns, { seed: 2 }));
});

test('masking hides people and places, and keeps titles and ordinary words', () => {
  const masked = maskNames([
    turn('Frank Hale', "Lady Ida's ship left Tarn, And I wept."),
    turn('Lady Ida', 'Frank Hale! Be frank, Frank, and say why Tarn burned, And how.'),
    turn('Sam', 'Frank words, and few.', 'other'),
  ]);
  expect(masked.map(({ text }) => text)).toEqual([
    "Lady Someone's ship left Someone, And I wept.",
    'Someone! Be frank, Someone, and say why Someone burned, And how.',
    'Frank words, and few.',
  ]);
});

test('a name that two works share needs its work', () => {
  const cast = charactersOf([turn('King', 'A', 'x/one'), turn('King', 'B', 'x/two'), turn('Lady Ida', 'C')]);
  expect(findCharacter(cast, 'two/king').turns).toMatchObject([{ text: 'B' }]);
  expect(() => findCharacter(cast, 'King')).toThrow('x/one/King, x/two/King');
  expect(() => findCharacter(cast, 'Ida')).toThrow('Did you mean play/Lady Ida?');
});
