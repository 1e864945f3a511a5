import { FEATURES, type Feature } from './features.ts';
import { type Measure, type Profile, sum } from './profile.ts';

export interface Score {
  readonly feature: Feature;
  /** The paper's z-score: the distance from the population's mean, in its standard deviations. */
  readonly z: number;
  /** The same distance, with the chance variation of a sample of this size added to the deviation. */
  readonly evidence: number;
}

function scoreOf(feature: Feature, own: Measure, others: readonly Measure[]): Score {
  if (own.size === 0 || others.length < 2) return { feature, z: 0, evidence: 0 };
  const mean = sum(others.map(({ value }) => value)) / others.length;
  const size = sum(others.map((other) => other.size));
  // Where nobody else says a word, the deviation is as if one of them had said it once.
  const variance = Math.max(
    sum(others.map(({ value }) => (value - mean) ** 2)) / (others.length - 1),
    others.length / size ** 2,
  );
  // A speaker's own scatter keeps one use of a rare word from counting as a habit.
  const chance = Math.max(sum(others.map(({ scatter }) => scatter)) / size, own.scatter / own.size) / own.size;
  const distance = own.value - mean;
  return { feature, z: distance / Math.sqrt(variance), evidence: distance / Math.sqrt(variance + chance) };
}

export function scoresOf(profile: Profile, population: readonly Profile[]): Score[] {
  return FEATURES.flatMap((feature, index) => {
    const own = profile.measures[index];
    const others = population.flatMap(({ measures }) => measures[index] ?? []).filter(({ size }) => size > 0);
    return own ? scoreOf(feature, own, others) : [];
  });
}
