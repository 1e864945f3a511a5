import type { Matrix, Products } from './matrix.ts';

/** What a model has read so far (its KV cache), for one or more texts of the same length. Never changed by use. */
export interface Memory {
  /** Reads on, with the same number of tokens for each text. `logits` has a row for each token, text by text. */
  read(tokens: readonly (readonly number[])[]): Promise<{ logits: Matrix; memory: Memory }>;
  /** Only these texts. One that is named twice is copied. */
  pick(texts: readonly number[]): Memory;
}

/** All that SASS needs of a causal language model and its runtime. */
export interface LanguageModel {
  /** A hub name or a folder. */
  readonly name: string;
  /** Before any text. */
  readonly blank: Memory;
  readonly products: Products;
  /** Adds no special tokens. */
  encode(text: string): number[];
  decode(tokens: readonly number[]): string;
  /** True of the end of a document and other tokens that are not text. */
  isSpecial(token: number): boolean;
}
