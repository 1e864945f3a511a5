// Rewrites a wish into wordings that the grammar reads. Each rewrite sees what those before it left.
import { IMAGERY } from './imagery.ts';
import { RULE_BOOK } from './rule-book.ts';
import { SHORTHAND } from './shorthand.ts';
import { WORD_ORDER } from './word-order.ts';

const REWRITES = [...WORD_ORDER, ...IMAGERY, ...RULE_BOOK, ...SHORTHAND];

export function rephrased(text: string): string {
  return REWRITES.reduce((rest, [from, plain]) => rest.replace(from, plain as string), text);
}
