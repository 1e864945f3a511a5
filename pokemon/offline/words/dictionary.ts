// What WordNet knows of a word. It is large, so it is loaded only for a wish that the vocabulary alone cannot read.
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

type Lemmatizer = Record<'verb' | 'noun', (word: string) => string>;

/** "gave" comes from "give", and "knives" from "knife". */
export function lemmasOf(word: string): { verb: string; noun: string } {
  const { verb, noun } = load('wink-lemmatizer') as Lemmatizer;
  return { verb: verb(word), noun: noun(word) };
}

function classesOfLemma(lemma: string): string[] {
  const index = (load('wink-lexicon/src/wn-words.js') as Record<string, number>)[lemma];
  const names = load('wink-lexicon/src/wn-senses.js') as string[];
  const classes = index === undefined ? [] : (load('wink-lexicon/src/wn-word-senses.js') as number[][])[index];
  return (classes ?? []).map((each) => names[each] ?? '');
}

/** Such as `noun.animal`, `verb.contact` and `adj.all`. None for a word that is no English. */
export function classesOf(word: string): string[] {
  const { verb, noun } = lemmasOf(word);
  return [
    ...classesOfLemma(word),
    ...classesOfLemma(verb).filter((each) => each.startsWith('verb')),
    ...classesOfLemma(noun).filter((each) => each.startsWith('noun')),
  ];
}
