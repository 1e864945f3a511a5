import type { CuedLine } from './lines.ts';
import { dot, largest, type Matrix, type Products, rowOf, rowsOf, stack } from './matrix.ts';

/** The paper's k. */
export const NEIGHBOURS = 10;

export interface IndexedLine extends CuedLine {
  /** How many of the index's entries are this line's. */
  readonly entries: number;
}

/** Every token that one character has said, each under the key of the place where it was said. In the lines' order. */
export interface StyleIndex {
  readonly name: string;
  readonly lines: readonly IndexedLine[];
  readonly keys: Matrix;
  readonly tokens: Uint32Array;
}

/** Nearest first. */
export interface Neighbours {
  readonly tokens: readonly number[];
  readonly distances: readonly number[];
  /** How many of the entries that were searched hold each neighbour's token. */
  readonly uses: readonly number[];
  readonly entries: number;
}

export interface Addition {
  readonly line: CuedLine;
  readonly tokens: readonly number[];
  readonly keys: Matrix;
}

export function emptyIndex(name: string, keySize: number): StyleIndex {
  return { name, lines: [], keys: stack([], keySize), tokens: new Uint32Array() };
}

export function withLines(index: StyleIndex, added: readonly Addition[]): StyleIndex {
  return {
    name: index.name,
    lines: [...index.lines, ...added.map(({ line, tokens }) => ({ ...line, entries: tokens.length }))],
    keys: stack([index.keys.data, ...added.map(({ keys }) => keys.data)], index.keys.columns),
    tokens: Uint32Array.from([...index.tokens, ...added.flatMap(({ tokens }) => tokens)]),
  };
}

interface Searchable {
  /** Each key's squared length, or Infinity for one that is held out. */
  readonly costs: Float32Array;
  readonly uses: ReadonlyMap<number, number>;
  readonly entries: number;
}

function searchable({ lines, keys, tokens }: StyleIndex, without: (line: IndexedLine) => boolean): Searchable {
  const costs = new Float32Array(keys.rows).fill(Infinity);
  const uses = new Map<number, number>();
  let [start, entries] = [0, 0];
  for (const line of lines) {
    const end = without(line) ? start : start + line.entries;
    for (let entry = start; entry < end; entry++, entries++) {
      const [key, token] = [rowOf(keys, entry), tokens[entry] as number];
      costs[entry] = dot(key, key);
      uses.set(token, (uses.get(token) ?? 0) + 1);
    }
    start += line.entries;
  }
  return { costs, uses, entries };
}

const wholeIndexes = new WeakMap<StyleIndex, Searchable>();

function whole(index: StyleIndex): Searchable {
  if (!wholeIndexes.has(index))
    wholeIndexes.set(
      index,
      searchable(index, () => false),
    );
  return wholeIndexes.get(index) as Searchable;
}

/** Exact search by L2 distance, for each row of `queries`. */
export async function search(
  index: StyleIndex,
  queries: Matrix,
  products: Products,
  { count = NEIGHBOURS, without }: { count?: number; without?: (line: IndexedLine) => boolean } = {},
): Promise<Neighbours[]> {
  const { costs, uses, entries } = without ? searchable(index, without) : whole(index);
  const closeness = rowsOf(await products(queries, index.keys));
  return rowsOf(queries).map((query, row) => {
    // |q − k|² = |q|² − (2 q·k − |k|²)
    const scores = closeness[row] as Float32Array;
    for (let at = 0; at < scores.length; at++) scores[at] = 2 * (scores[at] as number) - (costs[at] as number);
    const nearest = largest(scores, count);
    const length = dot(query, query);
    const tokens = nearest.map((entry) => index.tokens[entry] as number);
    return {
      tokens,
      uses: tokens.map((token) => uses.get(token) as number),
      entries,
      distances: nearest.map((entry) => Math.sqrt(Math.max(0, length - (scores[entry] as number)))),
    };
  });
}
