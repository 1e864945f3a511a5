import { seededOrder } from '../dialogue/split.ts';
import { candidatesOf } from './advice.ts';
import { type Example, exampleOf } from './gate.ts';
import type { Indexes, Progress } from './indexing.ts';
import { keysOf } from './keys.ts';
import { rowOf } from './matrix.ts';
import type { Reader } from './reader.ts';
import { type IndexedLine, search } from './style-index.ts';

/** Tokens of the scene so far that the model sees when a line is scored. */
export const SCORING_CONTEXT = 48;
const GATE_TOKENS = 6000;

/**
 * Examples for the gate. Each line is predicted from the character's other scenes, since a gate that saw a line in its
 * own index would learn to trust the index always. For a character with one scene, only the line itself is held out.
 */
export async function heldOutExamples(
  reader: Reader,
  { basis, characters }: Indexes,
  progress: Progress,
  counts: (tokens: readonly number[], at: number) => boolean = () => true,
): Promise<Example[]> {
  const { products } = reader.model;
  const candidates = [...characters.values()]
    .filter(({ lines }) => lines.length > 1)
    .flatMap((index) => index.lines.map((line) => ({ index, line })));
  const total = Math.min(
    GATE_TOKENS,
    candidates.reduce((sum, { line }) => sum + line.entries, 0),
  );
  const examples: Example[] = [];
  for (const { index, line } of seededOrder(candidates, ({ line }) => `gate ${line.text}`, 1)) {
    const hasOtherScenes = index.lines.some(({ scene }) => scene !== line.scene);
    const without = (other: IndexedLine): boolean => (hasOtherScenes ? other.scene === line.scene : other === line);
    for await (const { tokens, distributions } of reader.read(line, SCORING_CONTEXT)) {
      const keys = await keysOf(distributions, basis, products);
      for (const [at, neighbours] of (await search(index, keys, products, { without })).entries()) {
        if (!counts(tokens, at)) continue;
        const distribution = distributions[at] as Float32Array;
        const proposed = candidatesOf(neighbours, { key: rowOf(keys, at), distribution, expected: basis.expected });
        examples.push(exampleOf(proposed, distribution, tokens[at] as number));
      }
      progress('Training the gate', Math.min(examples.length, total), total);
      if (examples.length >= total) return examples;
    }
  }
  return examples;
}
