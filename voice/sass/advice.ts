// What an index has to say about one next token, and what a gate may read of it.
import { TINY } from './keys.ts';
import { dot, softmax } from './matrix.ts';
import { NEIGHBOURS, type Neighbours } from './style-index.ts';

/** The key's leading components stand in for the last hidden state, which ONNX exports leave out. */
const KEY_FEATURES = 16;
/** The softmax's temperature, as a share of the neighbours' mean distance. */
const VOTE_TEMPERATURE = 0.2;
export const FEATURES = { step: 2 * NEIGHBOURS + KEY_FEATURES, token: 10 };

/** A token that one or more of the neighbours hold. */
export interface Candidate {
  readonly token: number;
  /** p_kNN */
  readonly vote: number;
  /** `step` is the paper's h, the same for all candidates. `token` is about this one. */
  readonly features: { readonly step: Float32Array; readonly token: Float32Array };
}

export interface Place {
  readonly key: Float32Array;
  /** p_LM */
  readonly distribution: Float32Array;
  /** p_LM averaged over the cast's lines. */
  readonly expected: Float32Array;
}

/** Needs at least one neighbour, and uses the nearest `NEIGHBOURS`. */
export function candidatesOf(neighbours: Neighbours, { key, distribution, expected }: Place): Candidate[] {
  const tokens = neighbours.tokens.slice(0, NEIGHBOURS);
  const distances = neighbours.distances.slice(0, NEIGHBOURS);
  const meanDistance = distances.reduce((sum, each) => sum + each, 0) / distances.length + 1e-3;
  const weights = softmax(Float32Array.from(distances, (each) => -each / meanDistance / VOTE_TEMPERATURE));
  const logChance = (token: number): number => Math.log((distribution[token] as number) + TINY);
  const certainty = Math.log(dot(distribution, distribution));

  const step = new Float32Array(FEATURES.step);
  // An index of fewer than k entries leaves zeros.
  step.set(distances);
  step.set(tokens.map(logChance), NEIGHBOURS);
  step.set(key.subarray(0, KEY_FEATURES), 2 * NEIGHBOURS);

  return [...new Set(tokens)].map((token) => {
    const first = tokens.indexOf(token);
    const vote = tokens.reduce((sum, each, at) => sum + (each === token ? (weights[at] as number) : 0), TINY);
    const uses = neighbours.uses[first] as number;
    const features = Float32Array.of(
      logChance(token),
      Math.sqrt(distribution[token] as number),
      Math.log(vote),
      Math.log(tokens.filter((each) => each === token).length),
      Math.log(uses / neighbours.entries),
      1 / uses,
      Math.log((expected[token] as number) + TINY),
      (distances[first] as number) / meanDistance,
      Math.log(meanDistance),
      certainty,
    );
    return { token, vote, features: { step, token: features } };
  });
}
