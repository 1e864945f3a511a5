// The paper's style adapter: how far to trust a character's own words at each token.
import { type Candidate, FEATURES } from './advice.ts';
import { TINY } from './keys.ts';
import { addScaled, dot, meanOf } from './matrix.ts';

/** λ before any evidence. */
const PRIOR_SHARE = 0.1;
/** The precision of a normal prior on each standardised weight. It holds a gate with few examples near the prior. */
const RIDGE = 5;
const STEPS = 200;
const STEP_SIZE = 0.1;
const MAX_SCORE = 30;

/** A real token, with the chance that the model gave it and what the index had proposed. */
export interface Example {
  readonly token: number;
  readonly chance: number;
  readonly candidates: readonly Candidate[];
}

/**
 * Each candidate gets odds of vote × exp(weights · features + bias) against the model. With `step` features, which all
 * candidates share, that is the paper's λ p_kNN + (1 − λ) p_LM with λ = σ(weights · h + bias).
 */
export interface Gate {
  readonly reads: keyof typeof FEATURES;
  readonly weights: readonly number[];
  readonly bias: number;
}

export function exampleOf(candidates: readonly Candidate[], distribution: Float32Array, token: number): Example {
  return { token, chance: (distribution[token] as number) + TINY, candidates };
}

export function fixedGate(share: number): Gate {
  return { reads: 'step', weights: [], bias: Math.log(share / (1 - share)) };
}

/** Multiplies the odds of the character's own words, which trades fluency for style. 0 leaves the model alone. */
export function strengthened(gate: Gate, strength: number): Gate {
  return { ...gate, bias: gate.bias + Math.log(strength) };
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0);

function normalised(candidates: readonly Candidate[], scoreOf: (at: number) => number): number[] {
  const odds = candidates.map(({ vote }, at) => vote * Math.exp(Math.min(MAX_SCORE, scoreOf(at))));
  const total = 1 + sumOf(odds);
  return odds.map((each) => each / total);
}

/** The chance that each candidate is given. Their sum is λ, and the model shares out the rest. */
export function sharesOf({ reads, weights, bias }: Gate, candidates: readonly Candidate[]): number[] {
  return normalised(candidates, (at) => dot(weights, (candidates[at] as Candidate).features[reads]) + bias);
}

/** The real token's chance under the mixture, and the part of it that came from the index. */
function mixed({ token, chance, candidates }: Example, shares: readonly number[]): { total: number; index: number } {
  const index = shares[candidates.findIndex((each) => each.token === token)] ?? 0;
  return { total: index + (1 - sumOf(shares)) * chance, index };
}

export function perplexityOf(gate: Gate, examples: readonly Example[]): number {
  const losses = examples.map((each) => -Math.log(mixed(each, sharesOf(gate, each.candidates)).total));
  return Math.exp(sumOf(losses) / examples.length);
}

/** The one λ that makes the examples most likely, by expectation-maximisation. */
export function bestFixedShare(examples: readonly Example[]): number {
  let share = PRIOR_SHARE;
  for (let step = 0; step < STEPS; step++) {
    const gate = fixedGate(share);
    const parts = examples.map((each) => mixed(each, sharesOf(gate, each.candidates)));
    share = (sumOf(parts.map(({ total, index }) => index / total)) + PRIOR_SHARE) / (examples.length + 1);
  }
  return share;
}

/** Adam, from zero, with a step that shrinks to nothing. */
function maximise(size: number, gradientAt: (weights: Float32Array) => Float32Array): Float32Array {
  const weights = new Float32Array(size);
  let momentum = new Float32Array(size);
  let energy = new Float32Array(size);
  for (let step = 1; step <= STEPS; step++) {
    const gradient = gradientAt(weights);
    momentum = momentum.map((value, at) => 0.9 * value + 0.1 * (gradient[at] as number));
    energy = energy.map((value, at) => 0.99 * value + 0.01 * (gradient[at] as number) ** 2);
    const move = momentum.map((value, at) => value / (Math.sqrt(energy[at] as number) + 1e-8));
    addScaled(weights, move, STEP_SIZE * (1 - step / STEPS));
  }
  return weights;
}

/** Maximises the examples' likelihood under the mixture. */
export function trainGate(examples: readonly Example[], reads: Gate['reads'] = 'token'): Gate {
  const size = FEATURES[reads];
  const { bias } = fixedGate(PRIOR_SHARE);
  if (examples.length === 0) return { reads, weights: new Array(size).fill(0), bias };
  const rows = examples.flatMap(({ candidates }) => candidates.map(({ features }) => features[reads]));
  const mean = meanOf(rows);
  const centred = (row: Float32Array): Float32Array => row.map((value, at) => value - (mean[at] as number));
  // A feature that hardly varied gets no weight: scaled up, its rounding errors would swing λ on other text.
  const scales = meanOf(rows.map((row) => centred(row).map((value) => value * value))).map((variance) =>
    variance > 1e-6 ? variance ** -0.5 : 0,
  );
  const inputs = examples.map(({ candidates }) =>
    candidates.map(({ features }) =>
      Float32Array.of(...centred(features[reads]).map((value, at) => value * (scales[at] as number)), 1),
    ),
  );
  const fitted = maximise(size + 1, (weights) => {
    const gradient = weights.map((weight) => -RIDGE * weight);
    for (const [number, example] of examples.entries()) {
      const own = inputs[number] as Float32Array[];
      const shares = normalised(example.candidates, (at) => dot(weights, own[at] as Float32Array) + bias);
      const { total, index } = mixed(example, shares);
      for (let at = 0; at < own.length; at++) {
        const credit = example.candidates[at]?.token === example.token ? index / total : 0;
        addScaled(gradient, own[at] as Float32Array, credit - (shares[at] as number));
      }
    }
    return gradient;
  });
  const weights = Array.from(scales, (scale, at) => scale * (fitted[at] as number));
  return { reads, weights, bias: bias + (fitted[size] as number) - dot(weights, mean) };
}
