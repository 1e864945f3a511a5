import type { Character } from '../../dialogue/characters.ts';
import { groupBy } from '../../dialogue/group-by.ts';
import { LEADING_TURNS, profileOfCharacter } from '../analysis.ts';
import type { Example } from './classifier.ts';
import { ensemblesOf, FOLDS, foldsOf } from './folds.ts';
import { type ClassifierScores, scoreSplits } from './scores.ts';

/** Why a table is missing. */
export interface Skipped {
  readonly skipped: string;
}

export interface GroupScores {
  /** No scene and no character is on both sides of a fold. */
  readonly byScene: (ClassifierScores & { readonly folds: number }) | Skipped;
  /** The paper's way: a character may be tested on a tree that has seen the rest of its cast. */
  readonly byCharacter: (ClassifierScores & { readonly folds: number }) | Skipped;
}

/** The tree library's time grows with the square of the examples. */
export const MOST_CHARACTERS = 500;

function examplesOf(characters: readonly Character[]): Example[] {
  return characters.map((character) => ({ profile: profileOfCharacter(character), label: character.group ?? '' }));
}

function crossValidate(units: readonly Character[][], seed: number): GroupScores['byScene'] {
  const folds = foldsOf(units, seed).map(examplesOf);
  const splits = folds.map((test) => ({ test, train: folds.filter((fold) => fold !== test).flat() }));
  return { folds: folds.length, ...scoreSplits(splits) };
}

/** Table 3: how well a leading character's group is told from its features. `cast` has those with most turns first. */
export function scoreGroups(cast: readonly Character[], seed: number): GroupScores {
  const leads = cast.filter(({ group, turns }) => group && turns.length >= LEADING_TURNS).slice(0, MOST_CHARACTERS);
  const groups = [...groupBy(leads, ({ group }) => group).keys()];
  if (groups.length < 2 || leads.length < FOLDS) {
    const skipped = `It needs ${FOLDS} characters with ${LEADING_TURNS} turns each, in two groups or more (a column named group, author, director or genre). The file has ${leads.length}, in ${groups.length}.`;
    return { byScene: { skipped }, byCharacter: { skipped } };
  }
  const ensembles = ensemblesOf(leads);
  const lone = groups.find((group) => ensembles.filter((each) => each.some((one) => one.group === group)).length < 2);
  return {
    byScene: lone
      ? { skipped: `Shared scenes link all the characters of "${lone}". Each group needs two works or more.` }
      : crossValidate(ensembles, seed),
    byCharacter: crossValidate(
      leads.map((character) => [character]),
      seed,
    ),
  };
}
