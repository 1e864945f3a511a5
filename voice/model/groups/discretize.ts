import { groupBy } from '../../dialogue/group-by.ts';
import { sum } from '../profile.ts';

interface Point {
  readonly value: number;
  readonly label: number;
}

function entropyOfCounts(counts: readonly number[]): number {
  const total = sum(counts);
  return -sum(counts.map((count) => (count > 0 ? (count / total) * Math.log2(count / total) : 0)));
}

/** In bits. */
export function entropyOf(symbols: readonly number[]): number {
  return entropyOfCounts([...groupBy(symbols, (symbol) => symbol).values()].map(({ length }) => length));
}

/** Where to cut sorted points so that the two sides' labels are purest. */
function bestCut(points: readonly Point[], classes: number): { at: number; entropy: number } {
  const below = new Array<number>(classes).fill(0);
  const above = below.map((_, label) => points.filter((point) => point.label === label).length);
  let best = { at: 0, entropy: Number.POSITIVE_INFINITY };
  for (const [at, { value, label }] of points.entries()) {
    if (at > 0 && points[at - 1]?.value !== value) {
      const entropy = (at * entropyOfCounts(below) + (points.length - at) * entropyOfCounts(above)) / points.length;
      if (entropy < best.entropy) best = { at, entropy };
    }
    below[label] = (below[label] ?? 0) + 1;
    above[label] = (above[label] ?? 0) - 1;
  }
  return best;
}

/** Fayyad and Irani's rule: cut again for as long as a cut saves more bits than it takes to describe. */
function cutsOf(points: readonly Point[], classes: number): number[] {
  const { at, entropy } = bestCut(points, classes);
  const [first, count] = [points[at], points.length];
  if (at === 0 || !first) return [];
  const sides = [points.slice(0, at), points.slice(at)];
  const labelsOf = (part: readonly Point[]): number[] => part.map(({ label }) => label);
  const weight = (part: readonly Point[]): number => new Set(labelsOf(part)).size * entropyOf(labelsOf(part));
  const cost =
    Math.log2(count - 1) + Math.log2(3 ** new Set(labelsOf(points)).size - 2) - weight(points) + sum(sides.map(weight));
  if ((entropyOf(labelsOf(points)) - entropy) * count <= cost) return [];
  return [first.value, ...sides.flatMap((side) => cutsOf(side, classes))];
}

/** Each value's bin. Values that say nothing of the labels all fall in bin 0. */
export function discretize(values: readonly number[], labels: readonly number[]): number[] {
  const points = values.map((value, index) => ({ value, label: labels[index] ?? 0 })).sort((a, b) => a.value - b.value);
  const cuts = cutsOf(points, Math.max(...labels) + 1);
  return values.map((value) => cuts.filter((cut) => value >= cut).length);
}
