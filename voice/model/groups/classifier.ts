import { DecisionTreeClassifier } from 'ml-cart';
import { groupBy } from '../../dialogue/group-by.ts';
import { FEATURES } from '../features.ts';
import type { Profile } from '../profile.ts';
import { selectFeatures } from './select.ts';

export interface Example {
  readonly profile: Profile;
  readonly label: string;
}

export interface Classifier {
  /** The features that selection kept. */
  readonly features: readonly string[];
  readonly classify: (profile: Profile) => string;
}

/** The library does not prune, so a tree stops early instead. The depth is that of the paper's deepest trees. */
const TREE = { minNumSamples: 3, maxDepth: 10, gainThreshold: 0.01 };

const valuesOf = ({ measures }: Profile): number[] => measures.map(({ value }) => value);

/** The commonest first. */
export function labelsOf(examples: readonly Example[]): string[] {
  return [...groupBy(examples, ({ label }) => label)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([label]) => label);
}

/** Selects features and grows a decision tree, from these examples alone. */
export function trainClassifier(examples: readonly Example[]): Classifier {
  const names = labelsOf(examples);
  const labels = examples.map(({ label }) => names.indexOf(label));
  const columns = selectFeatures(
    examples.map(({ profile }) => valuesOf(profile)),
    labels,
  );
  if (columns.length === 0) return { features: [], classify: () => names[0] ?? '' };
  const rowOf = (profile: Profile): number[] => valuesOf(profile).filter((_, column) => columns.includes(column));
  const tree = new DecisionTreeClassifier(TREE);
  tree.train(
    examples.map(({ profile }) => rowOf(profile)),
    labels,
  );
  return {
    features: columns.flatMap((column) => FEATURES[column]?.name ?? []),
    classify: (profile) => names[tree.predict([rowOf(profile)])[0] ?? 0] ?? '',
  };
}
