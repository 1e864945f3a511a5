// The vocabulary, spelt out: every form of every entry, with its senses.
import { FLAVOUR } from './flavour.ts';
import type { Sense, Senses } from './item.ts';
import { PARAPHRASES } from './paraphrases.ts';
import { NUMBER_WORDS, VALUED_WORDS } from './valued-words.ts';
import { WORDS } from './vocabulary.ts';

const CHOICE = /\(([^()]*\|[^()]*)\)/;

/** Some of these forms are no English, which is harmless: they would be slips of the same word. */
function inflections(word: string): string[] {
  const stem = word.replace(/e$/, '');
  const doubled = /[^aeiou][aeiou][bdgmnpt]$/.test(word) ? [word + word.at(-1)] : [];
  return [word, `${word}s`, ...[stem, ...doubled].flatMap((each) => [`${each}ed`, `${each}ing`])];
}

function spellOut(entry: string): string[] {
  const choice = CHOICE.exec(entry);
  if (choice) {
    const [head, tail] = [entry.slice(0, choice.index), entry.slice(choice.index + choice[0].length)];
    return (choice[1] ?? '').split('|').flatMap((option) => spellOut(head + option + tail));
  }
  const [marked, word = ''] = /([a-z]+)~/.exec(entry) ?? [];
  if (marked) return inflections(word).flatMap((form) => spellOut(entry.replace(marked, form)));
  return [entry.trim().replace(/ {2,}/g, ' ')];
}

const entries = new Map<string, Partial<Senses>>([[',', { comma: true }]]);

function define(words: string, sense: string, value: unknown): void {
  for (const form of words.split(', ').flatMap(spellOut)) {
    const senses = entries.get(form) ?? {};
    entries.set(form, Object.assign(senses, { [sense as Sense]: value }));
  }
}

for (const [sense, words] of Object.entries(WORDS)) define(words, sense, true);
for (const [sense, values] of Object.entries(VALUED_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, value);
}
for (const [sense, values] of Object.entries(NUMBER_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, Number(value));
}
for (const [plain, words] of Object.entries(PARAPHRASES)) define(words, 'paraphrase', plain);
for (const [words, hints] of FLAVOUR) define(words, 'flavour', hints);

export const LEXICON: ReadonlyMap<string, Partial<Senses>> = entries;

/** Every word that some entry holds. */
export const KNOWN_WORDS: ReadonlySet<string> = new Set([...entries.keys()].join(' ').split(' '));

export const LONGEST_ENTRY = 24;
