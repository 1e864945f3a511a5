// Hall's correlation-based feature selection with a best-first forward search, which the paper takes from Weka.
import { sum } from '../profile.ts';
import { discretize, entropyOf } from './discretize.ts';

interface Subset {
  readonly members: readonly number[];
  /** The members' correlations with the label, summed. */
  readonly relevance: number;
  /** Their correlations with each other, summed over pairs. */
  readonly redundancy: number;
  readonly merit: number;
}

const EXPANSIONS_WITHOUT_GAIN = 5;
const LEAST_GAIN = 1e-5;

/** From 0, for independent symbols, to 1. */
function symmetricUncertainty(first: readonly number[], second: readonly number[]): number {
  const apart = entropyOf(first) + entropyOf(second);
  const joint = entropyOf(first.map((symbol, index) => symbol * first.length + (second[index] ?? 0)));
  return apart > 0 ? (2 * (apart - joint)) / apart : 0;
}

/** The columns that tell much of the labels and little of each other. None, where no column tells anything. */
export function selectFeatures(rows: readonly (readonly number[])[], labels: readonly number[]): number[] {
  const columns = (rows[0] ?? []).map((_, column) =>
    discretize(
      rows.map((row) => row[column] ?? 0),
      labels,
    ),
  );
  const relevances = columns.map((bins) => symmetricUncertainty(bins, labels));
  const candidates = [...columns.keys()].filter((column) => columns[column]?.some(Boolean));
  const correlations = new Map<number, number>();
  const correlation = (a: number, b: number): number => {
    const pair = a * columns.length + b;
    const value = correlations.get(pair) ?? symmetricUncertainty(columns[a] ?? [], columns[b] ?? []);
    correlations.set(pair, value);
    return value;
  };
  const extended = (subset: Subset, column: number): Subset => {
    const members = [...subset.members, column].sort((a, b) => a - b);
    const relevance = subset.relevance + (relevances[column] ?? 0);
    const redundancy = subset.redundancy + sum(subset.members.map((member) => correlation(member, column)));
    return { members, relevance, redundancy, merit: relevance / Math.sqrt(members.length + 2 * redundancy) };
  };

  let best: Subset = { members: [], relevance: 0, redundancy: 0, merit: 0 };
  const open = [best];
  const seen = new Set<string>();
  for (let stale = 0; stale < EXPANSIONS_WITHOUT_GAIN; ) {
    const subset = open.sort((a, b) => a.merit - b.merit).pop();
    if (!subset) break;
    const before = best;
    for (const column of candidates.filter((each) => !subset.members.includes(each))) {
      const next = extended(subset, column);
      if (seen.has(next.members.join())) continue;
      seen.add(next.members.join());
      open.push(next);
      if (next.merit > best.merit + LEAST_GAIN) best = next;
    }
    stale = best === before ? stale + 1 : 0;
  }
  return [...best.members];
}
