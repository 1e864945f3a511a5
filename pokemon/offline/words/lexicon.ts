// The vocabulary, made ready for looking words up.
import { FLAVOUR } from './flavour.ts';
import type { Senses } from './item.ts';
import { PARAPHRASES } from './paraphrases.ts';
import { SLANG } from './slang.ts';
import { NUMBER_WORDS, VALUED_WORDS } from './valued-words.ts';
import { WORDS } from './vocabulary.ts';

const CHOICE = /\(([^()]*\|[^()]*)\)/;

/** Some of these forms are no English, which is harmless: they would be slips of the same word. */
function inflections(word: string): string[] {
  const stem = word.replace(/e$/, '');
  const doubled = /[^aeiou][aeiou][bdgmnpt]$/.test(word) ? [word + word.at(-1)] : [];
  const third = /(s|sh|ch|x)$/.test(word) ? `${word}es` : word.replace(/(?<=[^aeiou])y$/, 'ie').concat('s');
  return [word, third, ...[stem, ...doubled].flatMap((each) => [`${each}ed`, `${each}ing`])];
}

function spellOut(entry: string): string[] {
  if (!entry.includes('|') && !entry.includes('~')) return [entry];
  const choice = CHOICE.exec(entry);
  if (choice) {
    const [head, tail] = [entry.slice(0, choice.index), entry.slice(choice.index + choice[0].length)];
    return (choice[1] ?? '').split('|').flatMap((option) => spellOut(head + option + tail));
  }
  const [marked, word = ''] = /([a-z]+)~/.exec(entry) ?? [];
  if (marked) return inflections(word).flatMap((form) => spellOut(entry.replace(marked, form)));
  return [entry];
}

/** The ways to fill each place of an entry, as words. Multiplied out, the entries would be tens of thousands. */
type Places = readonly (readonly (readonly string[])[])[];

interface Entry {
  readonly places: Places;
  readonly senses: Partial<Senses>;
}

/** Choices that many entries share. */
const STAND_INS: Readonly<Record<string, string>> = {
  '@them': '(them|em|him|her|it|people|enemies|foes|(the|my) (foe|enemy|target|opponent|other guy))',
  '@they': '(they|he|she|enemies|foes|(the|my) (foe|enemy|target|opponent|other guy))',
  '@their': '(their|his|her|its|enemy|(the|my) (foes|enemys|targets|opponents|enemy))',
  '@cant': '(cant|cannot|can not|dont|do not|doesnt|does not|wont|never|should not)',
  '@very': '(really|real|super|very|way|so|extra|much|)',
};

const PLACE = /(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))+\)|\S)+/g;
const byFirstWord = new Map<string, Entry[]>([[',', [{ places: [[[',']]], senses: { comma: true } }]]]);
const knownWords = new Set([',']);

function define(words: string, sense: string, value: unknown): void {
  for (const written of words.split(', ')) {
    const places = (written.replace(/@\w+/g, (name) => STAND_INS[name] ?? name).match(PLACE) ?? []).map((place) =>
      spellOut(place).map((form) => form.split(' ').filter(Boolean)),
    );
    const entry = { places, senses: { [sense]: value } };
    let mayOpen = true;
    for (const forms of places) {
      for (const form of forms) {
        for (const word of form) knownWords.add(word);
        if (!mayOpen || form[0] === undefined) continue;
        const entries = byFirstWord.get(form[0]);
        if (!entries) byFirstWord.set(form[0], [entry]);
        else if (entries.at(-1) !== entry) entries.push(entry);
      }
      mayOpen &&= forms.some(({ length }) => length === 0);
    }
  }
}

for (const [sense, words] of Object.entries(WORDS)) define(words, sense, true);
for (const [sense, values] of Object.entries(VALUED_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, value);
}
for (const [sense, values] of Object.entries(NUMBER_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, Number(value));
}
for (const [plain, words] of [...Object.entries(PARAPHRASES), ...Object.entries(SLANG)])
  define(words, 'paraphrase', plain);
for (const [words, hints] of FLAVOUR) define(words, 'flavour', hints);

/** Every word that some entry holds. */
export const KNOWN_WORDS: ReadonlySet<string> = knownWords;

/** Where the longest way to fill the places ends, or -1. */
function endOf(places: Places, place: number, words: readonly string[], at: number): number {
  const forms = places[place];
  if (!forms) return at;
  let end = -1;
  for (const form of forms) {
    if (form.every((word, index) => words[at + index] === word))
      end = Math.max(end, endOf(places, place + 1, words, at + form.length));
  }
  return end;
}

export type Match = readonly [senses: Partial<Senses>, next: number];

/** The senses of the longest entry that starts here. */
export function entryAt(words: readonly string[], at: number): Match | undefined {
  let longest: Match | undefined;
  for (const { places, senses } of byFirstWord.get(words[at] ?? '') ?? []) {
    const end = endOf(places, 0, words, at);
    if (end > (longest?.[1] ?? at)) longest = [senses, end];
    else if (end === longest?.[1]) longest = [{ ...longest[0], ...senses }, end];
  }
  return longest;
}

export const sensesOf = (word: string): Partial<Senses> | undefined => entryAt([word], 0)?.[0];
