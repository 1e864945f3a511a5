// Measures of style that look only at words. The mask that stands for names is no word of anyone's.
import { groupBy } from '../dialogue/group-by.ts';
import { NAME_MASK } from '../dialogue/mask.ts';
import type { Said } from './lines.ts';

const SMOOTHING = 0.5;
const MASK = NAME_MASK.toLowerCase();

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu) ?? [];
const unmasked = (text: string): string[] => wordsOf(text).filter((word) => word !== MASK);

export function bigramsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.slice(1).flatMap((word, at) => (word === MASK || words[at] === MASK ? [] : `${words[at]} ${word}`));
}

/** Names a line's likeliest speaker, by multinomial naive Bayes over words. All speakers are equally likely a priori. */
export function speakerClassifier(lines: readonly Said[]): (text: string) => string {
  const vocabulary = new Set(lines.flatMap(({ text }) => unmasked(text)));
  const speakers = [...groupBy(lines, ({ speaker }) => speaker)].map(([name, own]) => {
    const words = own.flatMap(({ text }) => unmasked(text));
    return { name, uses: groupBy(words, String), total: words.length + SMOOTHING * vocabulary.size };
  });
  return (text) => {
    const words = unmasked(text).filter((word) => vocabulary.has(word));
    const scores = speakers.map(({ uses, total }) =>
      words.reduce((sum, word) => sum + Math.log(((uses.get(word)?.length ?? 0) + SMOOTHING) / total), 0),
    );
    return speakers[scores.indexOf(Math.max(...scores))]?.name ?? '';
  };
}
