// Sentence embeddings, and the model that makes them on this machine.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { DeltaError } from '../engine/errors.ts';
import { loadTransformers, modelCacheFolder, TransformersError } from '../voice/transformers.ts';

const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';

export interface Embedder {
  readonly model: string;
  /** One vector for each text, in order. It is given a few dozen texts at a time. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<readonly (readonly number[])[]>;
}

type Extractor = (texts: string[], options: { pooling: 'mean' }) => Promise<{ tolist(): number[][] }>;

interface Library {
  pipeline(task: 'feature-extraction', model: string, options: { dtype: 'fp32' }): Promise<Extractor>;
}

async function loadExtractor(model: string): Promise<Extractor> {
  const { pipeline } = await loadTransformers<Library>().catch((cause: unknown) => {
    if (!(cause instanceof TransformersError)) throw cause;
    const message = `${cause.message}\nOr use a server, with --embedder openai.`;
    throw new DeltaError('machine', cause.code, message, { cause });
  });
  // A quantized model would give a text another vector in another batch.
  return pipeline('feature-extraction', existsSync(model) ? resolve(model) : model, { dtype: 'fp32' }).catch(
    (cause: Error) => {
      const advice = `It must be a folder or a Hugging Face model with onnx/model.onnx. Downloads need the network, and are kept in ${modelCacheFolder()}.`;
      const message = `Could not load the embedding model ${model} (${cause.message}). ${advice}`;
      throw new DeltaError('service', 'no-embedding-model', message, { cause });
    },
  );
}

/** Embeds on this machine with transformers.js. `model` is a folder, or a name on Hugging Face to download once. */
export function localEmbedder({ model = DEFAULT_MODEL }: { readonly model?: string } = {}): Embedder {
  let extract: Extractor | undefined;
  return {
    model,
    async embed(texts: readonly string[]): Promise<number[][]> {
      extract ??= await loadExtractor(model);
      return (await extract([...texts], { pooling: 'mean' })).tolist();
    },
  };
}
