// Parts of speech, from winkNLP. Importing this file builds its model.
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

export interface TaggedWord {
  readonly word: string;
  readonly lemma: string;
  /** A Universal Dependencies tag, such as VERB. */
  readonly tag: string;
}

interface CoreModel {
  readonly features: { readonly lexeme: { readonly list: readonly string[] } };
}

const LONGEST_WORD = 24;

const nlp = winkNLP(model, ['pos']);
const lexicon: ReadonlySet<string> = new Set((model.core as () => CoreModel)().features.lexeme.list);

export function isKnownWord(word: string): boolean {
  return lexicon.has(word);
}

/**
 * The library keeps every new word for good, so a server would grow with what players paste. An unknown word is
 * therefore tagged as a stand-in with its length and ending, of which there are few.
 */
function standIn(word: string): string {
  const ending = /(?:ing|ed|ly|est|s)$/.exec(word)?.[0] ?? '';
  return ending.padStart(Math.min(word.length, LONGEST_WORD), 'q');
}

export function tag(words: readonly string[]): TaggedWord[] {
  const tokens = nlp.readDoc(words.map((word) => (isKnownWord(word) ? word : standIn(word))).join(' ')).tokens();
  const lemmas = tokens.out(nlp.its.lemma as typeof nlp.its.value);
  const tags = tokens.out(nlp.its.pos);
  return tokens.out().map((word, index) => ({ word, lemma: lemmas[index] ?? word, tag: tags[index] ?? 'X' }));
}
