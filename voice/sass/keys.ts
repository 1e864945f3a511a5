import { addScaled, largest, type Matrix, meanOf, type Products, stack } from './matrix.ts';
import { principalAxes } from './pca.ts';

/** Keys are made of the probabilities of this many tokens: those most probable on average. */
const KEY_TOKENS = 2048;
const KEY_SIZE = 128;
/** The smallest normal 32-bit float. */
export const TINY = 2 ** -126;

/** Logits are a linear map of the last hidden state. Centring removes the constant by which logarithms differ from them. */
function logitsOf(probabilities: Float32Array): Float32Array {
  const logs = probabilities.map((each) => Math.log(each + TINY));
  const mean = logs.reduce((sum, each) => sum + each, 0) / logs.length;
  return logs.map((each) => each - mean);
}

const SCALES = {
  probabilities: (probabilities: Float32Array) => probabilities,
  roots: (probabilities: Float32Array) => probabilities.map(Math.sqrt),
  logits: logitsOf,
};
export type KeyKind = keyof typeof SCALES;
export const KEY_KINDS = Object.keys(SCALES) as KeyKind[];
/** What styles are stored under, since roots let more than the likeliest few tokens count. The others are only measured. */
export const STYLE_KEY: KeyKind = 'roots';

/** Turns a next-token distribution into a key. */
export interface Basis {
  readonly kind: KeyKind;
  /** The sample's mean distribution, over the whole vocabulary. */
  readonly expected: Float32Array;
  readonly tokens: Uint32Array;
  readonly mean: Float32Array;
  readonly axes: Matrix;
}

function scaled(distribution: Float32Array, kind: KeyKind, tokens: Uint32Array): Float32Array {
  const chosen = new Float32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) chosen[at] = distribution[tokens[at] as number] as number;
  return SCALES[kind](chosen);
}

function centred(rows: readonly Float32Array[], mean: Float32Array): Matrix {
  for (const row of rows) addScaled(row, mean, -1);
  return stack(rows, mean.length);
}

export async function fitBasis(kind: KeyKind, sample: readonly Float32Array[], products: Products): Promise<Basis> {
  const expected = meanOf(sample);
  const tokens = Uint32Array.from(largest(expected, KEY_TOKENS));
  const rows = sample.map((distribution) => scaled(distribution, kind, tokens));
  const mean = meanOf(rows);
  const axes = await principalAxes(centred(rows, mean), Math.min(KEY_SIZE, tokens.length), products);
  return { kind, expected, tokens, mean, axes };
}

export function keysOf(distributions: readonly Float32Array[], basis: Basis, products: Products): Promise<Matrix> {
  const rows = distributions.map((distribution) => scaled(distribution, basis.kind, basis.tokens));
  return products(centred(rows, basis.mean), basis.axes);
}
