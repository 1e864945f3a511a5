// Reads lines with the model, and files each token under its key.
import { seededOrder } from '../dialogue/split.ts';
import { type Basis, fitBasis, type KeyKind, keysOf } from './keys.ts';
import { type CuedLine, nameKey } from './lines.ts';
import { stack } from './matrix.ts';
import type { Reader, Reading } from './reader.ts';
import { type Addition, emptyIndex, type StyleIndex, withLines } from './style-index.ts';

/** Without any of the turn before, the first tokens of all lines would share one key. */
const KEY_CONTEXT = 12;
/** PCA's sample is held whole: at most this many tokens, and this many numbers (600 MB). */
const SAMPLE_TOKENS = 2048;
const SAMPLE_NUMBERS = 150e6;

export type Progress = (stage: string, done: number, total: number) => void;

/** Characters' indexes by `nameKey`, and the basis that their keys share. */
export interface Indexes {
  readonly basis: Basis;
  readonly characters: ReadonlyMap<string, StyleIndex>;
}

/** Adds the lines to each set of indexes, reading every line once. */
export async function extendIndexes(
  reader: Reader,
  sets: readonly Indexes[],
  lines: readonly CuedLine[],
  progress: Progress,
  readAlready: Map<CuedLine, Reading[]> = new Map(),
): Promise<Indexes[]> {
  const growing = sets.map((set) => ({ ...set, additions: new Map<string, Addition[]>() }));
  for (const [done, line] of lines.entries()) {
    const keyed = growing.map((set) => ({ ...set, keys: [] as Float32Array[] }));
    for await (const { distributions } of readAlready.get(line) ?? reader.read(line, KEY_CONTEXT))
      for (const { basis, keys } of keyed) keys.push((await keysOf(distributions, basis, reader.model.products)).data);
    readAlready.delete(line);
    const [name, tokens] = [nameKey(line.speaker), reader.tokensOf(line.text)];
    for (const { basis, additions, keys } of keyed) {
      if (!additions.has(name)) additions.set(name, []);
      additions.get(name)?.push({ line, tokens, keys: stack(keys, basis.axes.rows) });
    }
    progress('Reading lines', done + 1, lines.length);
  }
  return growing.map(({ basis, characters, additions }) => {
    const grown = new Map(characters);
    for (const [name, added] of additions) {
      const index = characters.get(name) ?? emptyIndex(added[0]?.line.speaker ?? name, basis.axes.rows);
      grown.set(name, withLines(index, added));
    }
    return { basis, characters: grown };
  });
}

/** Fits a basis of each kind to a sample of the lines, and indexes all lines under each. */
export async function buildIndexes(
  reader: Reader,
  kinds: readonly KeyKind[],
  lines: readonly CuedLine[],
  progress: Progress,
): Promise<Indexes[]> {
  const wanted = Math.min(SAMPLE_TOKENS, SAMPLE_NUMBERS / reader.vocabulary);
  const sample: Float32Array[] = [];
  const readAlready = new Map<CuedLine, Reading[]>();
  for (const line of seededOrder(lines, ({ text }) => `basis ${text}`, 1)) {
    const readings: Reading[] = [];
    for await (const { tokens, distributions } of reader.read(line, KEY_CONTEXT)) {
      // Copies, so that the logits of the prompt can be freed.
      const copies = distributions.map((each) => each.slice());
      readings.push({ tokens, distributions: copies });
      if (sample.push(...copies) >= wanted) break;
    }
    // The line that fills the sample may be only partly read.
    if (sample.length >= wanted) break;
    readAlready.set(line, readings);
  }
  const empty: Indexes[] = [];
  for (const kind of kinds)
    empty.push({ basis: await fitBasis(kind, sample, reader.model.products), characters: new Map() });
  sample.length = 0;
  return extendIndexes(reader, empty, lines, progress, readAlready);
}
