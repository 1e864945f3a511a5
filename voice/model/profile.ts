import { FEATURES } from './features.ts';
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

const DIVISORS = new Map(FEATURES.map(({ name, per }) => [name, per]));

export function profileOf(lines: readonly string[]): Profile {
  // Running sums, so that no turn has to be kept: of each count, its square, and its product with its divisor.
  const [totals, squares, products] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  const read = (sums: Tally, name = ''): number => sums.get(name) ?? 0;
  for (const tally of talliesOf(lines))
    for (const [name, count] of tally) {
      totals.set(name, read(totals, name) + count);
      squares.set(name, read(squares, name) + count ** 2);
      products.set(name, read(products, name) + count * read(tally, DIVISORS.get(name)));
    }
  const measures = FEATURES.map(({ name, per }): Measure => {
    if (per === undefined) return { value: read(totals, name), size: 1, scatter: 0 };
    const size = read(totals, per);
    const value = size > 0 ? read(totals, name) / size : 0;
    const scatter = read(squares, name) - 2 * value * read(products, name) + value ** 2 * read(squares, per);
    return { value, size, scatter: Math.max(0, scatter) };
  });
  return { totals, measures };
}
