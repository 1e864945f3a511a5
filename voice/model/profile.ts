import { FEATURES, type Feature } from './features.ts';
import { type Tally, talliesOf } from './tally.ts';

export interface Measure {
  readonly value: number;
  /** How many words, sentences or turns it was measured over. */
  readonly size: number;
  /** The turns' squared distances from what the value predicts, summed: how much the speaker varies by chance. */
  readonly scatter: number;
}

/** A speaker's features. */
export interface Profile {
  readonly totals: Tally;
  /** In the order of `FEATURES`. */
  readonly measures: readonly Measure[];
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function measure({ name, per }: Feature, tallies: readonly Tally[], totals: Tally): Measure {
  const count = totals.get(name) ?? 0;
  if (per === undefined) return { value: count, size: 1, scatter: 0 };
  const size = totals.get(per) ?? 0;
  if (count === 0) return { value: 0, size, scatter: 0 };
  const value = count / size;
  return {
    value,
    size,
    scatter: sum(tallies.map((turn) => ((turn.get(name) ?? 0) - value * (turn.get(per) ?? 0)) ** 2)),
  };
}

export function profileOf(lines: readonly string[]): Profile {
  const tallies = talliesOf(lines);
  const totals = new Map<string, number>();
  for (const tally of tallies) for (const [name, count] of tally) totals.set(name, (totals.get(name) ?? 0) + count);
  return { totals, measures: FEATURES.map((feature) => measure(feature, tallies, totals)) };
}
