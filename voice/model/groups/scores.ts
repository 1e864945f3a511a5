import { groupBy } from '../../dialogue/group-by.ts';
import { sum } from '../profile.ts';
import { type Example, labelsOf, trainClassifier } from './classifier.ts';

export interface ClassifierScores {
  /** How many examples were classified. */
  readonly size: number;
  /** The share of the largest class. Every score here is from 0 to 1. */
  readonly baseline: number;
  readonly accuracy: number;
  /** The mean of the classes' own accuracies, which a large class cannot inflate. */
  readonly balancedAccuracy: number;
  readonly classes: readonly { readonly label: string; readonly size: number; readonly correct: number }[];
  /** The selected features, those that most folds chose first. */
  readonly features: readonly string[];
}

export interface Split {
  readonly train: readonly Example[];
  readonly test: readonly Example[];
}

export function scoreSplits(splits: readonly Split[]): ClassifierScores {
  const trained = splits.map(({ train, test }) => ({ test, ...trainClassifier(train) }));
  const tested = splits.flatMap(({ test }) => test);
  const hits = trained.flatMap(({ test, classify }) =>
    test.filter(({ profile, label }) => classify(profile) === label),
  );
  const classes = labelsOf(tested).map((label) => {
    const countIn = (examples: readonly Example[]): number => examples.filter((each) => each.label === label).length;
    return { label, size: countIn(tested), correct: countIn(hits) };
  });
  const choices = groupBy(
    trained.flatMap(({ features }) => features),
    (name) => name,
  );
  return {
    size: tested.length,
    baseline: (classes[0]?.size ?? 0) / tested.length,
    accuracy: hits.length / tested.length,
    balancedAccuracy: sum(classes.map(({ size, correct }) => correct / size)) / classes.length,
    classes,
    features: [...choices].sort(([, a], [, b]) => b.length - a.length).map(([name]) => name),
  };
}
