import { expect, test } from '@jest/globals';
import { charactersOf, sceneId } from '../../../voice/index.ts';
import { scoreGroups } from '../../../voice/model/groups/cross-validate.ts';
import { discretize } from '../../../voice/model/groups/discretize.ts';
import { ensemblesOf, foldsOf } from '../../../voice/model/groups/folds.ts';
import { selectFeatures } from '../../../voice/model/groups/select.ts';
import { scoreVoices } from '../../../voice/model/told-apart.ts';
import { PRESETS } from '../../../voice/speech/presets.ts';

const range = (length) => [...Array(length).keys()];

/** Two characters in each work, who say its one line 60 times. */
const castOf = (works, lineOf) =>
  charactersOf(
    range(works).flatMap((work) =>
      range(120).map((turn) => ({
        speaker: `P${turn % 2}`,
        text: lineOf(work),
        scene: '1',
        work: `w${work}`,
        group: work % 2 ? 'odd' : 'even',
      })),
    ),
  );

test('values are cut where the label changes, and noise is not cut', () => {
  const labels = range(30).map((index) => Math.floor(index / 10));
  expect(discretize(range(30), labels)).toEqual(labels);
  expect(
    new Set(
      discretize(
        range(30),
        range(30).map((index) => index % 2),
      ),
    ),
  ).toEqual(new Set([0]));
});

test('selection keeps features that add something, and drops copies and noise', () => {
  const labels = range(40).map((index) => index % 4);
  const rows = labels.map((label, index) => [Math.floor(index / 4), label % 2, label % 2, label >> 1]);
  expect(selectFeatures(rows, labels)).toEqual([1, 3]);
});

test('folds part no scene, even where characters are linked only through others', () => {
  const scenes = {
    A: [1],
    B: [2],
    C: [1, 2],
    ...Object.fromEntries(range(12).map((index) => [`P${index}`, [index + 3]])),
  };
  const cast = Object.entries(scenes).flatMap(([speaker, own]) =>
    charactersOf(own.map((scene) => ({ speaker, text: 'Hi', scene: `${scene}` }))),
  );
  const folds = foldsOf(ensemblesOf(cast), 1);
  expect(folds).toHaveLength(10);
  expect(folds.flat()).toHaveLength(15);
  expect(folds.flatMap((fold) => [...new Set(fold.flatMap(({ turns }) => turns.map(sceneId)))])).toHaveLength(14);
});

test('groups that speak differently are told apart, and groups that do not are not', () => {
  const different = scoreGroups(
    castOf(10, (work) => (work % 2 ? 'Yes!' : 'Why?')),
    1,
  );
  expect(different.byScene).toMatchObject({ size: 20, folds: 10, baseline: 0.5, accuracy: 1 });
  const alike = scoreGroups(
    castOf(10, () => 'Yes!'),
    1,
  );
  // With nothing to go by, the tree names the largest class of the other folds, which is the other group.
  expect(alike.byScene).toMatchObject({ accuracy: 0, features: [] });
});

test('too little data gives a reason instead of a score', () => {
  expect(
    scoreGroups(
      castOf(2, () => 'Hi'),
      1,
    ).byScene,
  ).toEqual({ skipped: expect.stringContaining('The file has 4') });
  const cast = castOf(5, () => 'Hi').map((each) => ({ ...each, group: each.work === 'w0' ? 'lone' : 'rest' }));
  expect(scoreGroups(cast, 1).byScene).toEqual({ skipped: expect.stringContaining('"lone"') });
});

test('generated voices are told apart, and one voice under two names is not', () => {
  const accuracyOf = (...ids) =>
    scoreVoices(new Map(ids.map((id, index) => [`${index}`, PRESETS[id].voice])), 1, 20).accuracy;
  expect(accuracyOf('timid', 'stoic', 'scholar')).toBeGreaterThanOrEqual(0.8);
  expect(accuracyOf('stoic', 'stoic')).toBeLessThan(0.8);
});
