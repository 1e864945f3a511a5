// The two spaces in which roles are near or far: what their talents say, and what their code does.
import { DeltaError } from '../../engine/errors.ts';
import type { Embedder } from '../embeddings.ts';
import type { MapRole } from './roles.ts';

const BATCH = 32;

export interface Space {
  /** The indexes of the roles that have a place in it. */
  readonly members: readonly number[];
  readonly isOfTags?: boolean;
  /** The same for roles that are at the same place. */
  keyOf(role: number): string;
  distance(one: number, other: number): number;
}

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += (one[index] as number) * (other[index] as number);
  return sum;
}

function unit(vector: Float64Array): Float64Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

async function embedAll(embedder: Embedder, texts: string[], watch: Watch): Promise<Map<string, Float64Array>> {
  // A batch is padded to its longest text.
  const distinct = [...new Set(texts)].sort((one, other) => one.length - other.length);
  const vectors = new Map<string, Float64Array>();
  let size: number | undefined;
  const isSound = (vector: readonly number[]): boolean =>
    vector.length === size && vector.every(Number.isFinite) && vector.some((value) => value !== 0);
  for (let start = 0; start < distinct.length; start += BATCH) {
    watch.signal?.throwIfAborted();
    const batch = distinct.slice(start, start + BATCH);
    const embedded = await embedder.embed(batch, watch.signal);
    size ??= embedded[0]?.length;
    if (embedded.length !== batch.length || !embedded.every(isSound)) {
      const message = `The model ${embedder.model} did not give each text one vector, all of one length, finite and not zero.`;
      throw new DeltaError('service', 'bad-embeddings', message);
    }
    for (const [index, vector] of embedded.entries())
      vectors.set(batch[index] as string, unit(Float64Array.from(vector)));
    watch.onProgress?.(vectors.size, distinct.length);
  }
  return vectors;
}

/** Cosine distance. A role is the mean of its talents, since a model reads only the start of a long text. */
export async function semanticSpace(roles: readonly MapRole[], embedder: Embedder, watch: Watch): Promise<Space> {
  const texts = roles.map(({ talents }) => talents.map(({ description }) => description).sort());
  const embedded = await embedAll(embedder, texts.flat(), watch);
  const vectors = texts.map((own) =>
    unit(
      own
        .map((text) => embedded.get(text) as Float64Array)
        .reduce((sum, vector) => sum.map((value, index) => value + (vector[index] as number))),
    ),
  );
  return {
    members: [...roles.keys()],
    keyOf: (role) => JSON.stringify(texts[role]),
    distance: (one, other) => Math.max(0, 1 - dot(vectors[one] as Float64Array, vectors[other] as Float64Array)),
  };
}

/** Jaccard distance: the share of two roles' tags that only one has. Tags that both lack make them no nearer. */
export function interestSpace(roles: readonly MapRole[], allTags: readonly string[]): Space {
  const vectors = roles.map(({ tags = [] }) => Float64Array.from(allTags, (tag) => Number(tags.includes(tag))));
  return {
    members: [...roles.keys()].filter((role) => roles[role]?.tags),
    isOfTags: true,
    keyOf: (role) => String(vectors[role]),
    distance(one: number, other: number): number {
      const shared = dot(vectors[one] as Float64Array, vectors[other] as Float64Array);
      const either = (roles[one]?.tags?.length ?? 0) + (roles[other]?.tags?.length ?? 0) - shared;
      return either === 0 ? 0 : 1 - shared / either;
    },
  };
}
