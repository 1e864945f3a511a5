// The vocabulary, made ready for looking words up.
import { FLAVOUR } from './flavour.ts';
import { IDIOMS } from './idioms.ts';
import type { Senses } from './item.ts';
import { PARAPHRASES } from './paraphrases.ts';
import { SLANG } from './slang.ts';
import { NUMBER_WORDS, VALUED_WORDS } from './valued-words.ts';
import { WORDS } from './vocabulary.ts';

/** Some of these forms are no English, which is harmless: they would be slips of the same word. */
function inflections(word: string): string[] {
  const stem = word.replace(/e$/, '');
  const doubled = /[^aeiou][aeiou][bdgmnpt]$/.test(word) ? [word + word.at(-1)] : [];
  const third = /(s|sh|ch|x)$/.test(word) ? `${word}es` : word.replace(/(?<=[^aeiou])y$/, 'ie').concat('s');
  return [word, third, ...[stem, ...doubled].flatMap((each) => [`${each}ed`, `${each}ing`])];
}

/** Cuts at each `mark` that is in no bracket. */
function cutAt(text: string, mark: string): string[] {
  if (!text.includes('(')) return text.split(mark);
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '(') depth++;
    else if (text[at] === ')') depth--;
    else if (text[at] === mark && depth === 0) {
      pieces.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...pieces, text.slice(start)];
}

/** One place of an entry: any of some words, or a choice among runs of places. Multiplied out, they would be millions. */
type Place = { readonly words: readonly string[] } | { readonly options: readonly (readonly Place[])[] };

const parsed = new Map<string, Place>();

function placeOf(written: string): Place {
  let place = parsed.get(written);
  if (place) return place;
  const choice = STAND_INS[written] ?? written;
  if (choice.startsWith('(') && choice.length > 1)
    place = {
      options: cutAt(choice.slice(1, choice.lastIndexOf(')')), '|').map((option) =>
        placesOf(option, choice.endsWith('~')),
      ),
    };
  else place = { words: written.endsWith('~') ? inflections(written.slice(0, -1)) : [written] };
  parsed.set(written, place);
  return place;
}

/** After a bracket, ~ inflects the last word of each option. */
const placesOf = (written: string, isInflected = false): Place[] =>
  written === '' ? [] : cutAt(isInflected ? `${written}~` : written, ' ').map(placeOf);

interface Entry {
  readonly places: readonly Place[];
  readonly senses: Partial<Senses>;
}

/** Choices that many entries share. */
const STAND_INS: Readonly<Record<string, string>> = {
  '@them':
    '(them|em|him|her|it|people|enemies|foes|opponents|enemy|this (man|guy|dude)|(the|my) (foe|enemy|target|opponent|opp|rival|other guy|other one|bad guy|bad guys))',
  '@they':
    '(they|he|she|enemies|foes|opponents|enemy|(the|my) (foe|enemy|target|opponent|rival|other guy|other one|bad guy))',
  '@their': '(their|his|her|its|enemy|(the|my) (foes|enemys|targets|opponents|enemy))',
  '@cant': '(cant|cannot|can not|dont|do not|doesnt|does not|wont|never|should not)',
  '@me': '(me|myself|it|itself|this pokemon|the user)',
  '@my': '(my|its|the users|this pokemons)',
  '@i': '(i|it|the user|this pokemon)',
  '@hp': '(hp|health|life|hit points)',
  '@move': '(this move|this attack|the move|the attack|it)',
  '@wounds': '(wounds|injuries|cuts|bruises|scrapes|scratches|hurts|boo boos|ouchies)',
  '@battle': '(battle|fight|match|game|combat|encounter|duel)',
  '@floor': '(floor|field|ground|arena|battlefield|stage|earth)',
  '@very': '(really|real|super|very|way|so|extra|much|)',
};

const byFirstWord = new Map<string, Entry[]>([[',', [{ places: [{ words: [','] }], senses: { comma: true } }]]]);

/** Files the entry under each word that these places can open with. Returns whether they can all be empty. */
function file(entry: Entry, places: readonly Place[]): boolean {
  return places.every((place) => {
    if ('options' in place) return place.options.filter((option) => file(entry, option)).length > 0;
    for (const word of place.words) {
      const entries = byFirstWord.get(word);
      if (!entries) byFirstWord.set(word, [entry]);
      else if (entries.at(-1) !== entry) entries.push(entry);
    }
    return false;
  });
}

function define(words: string, sense: string, value: unknown): void {
  const senses = { [sense]: value };
  for (const written of words.split(', ')) {
    const entry = { places: placesOf(written), senses };
    file(entry, entry.places);
  }
}

for (const [sense, words] of Object.entries(WORDS)) define(words, sense, true);
for (const [sense, values] of Object.entries(VALUED_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, value);
}
for (const [sense, values] of Object.entries(NUMBER_WORDS)) {
  for (const [value, words] of Object.entries(values)) define(words, sense, Number(value));
}
for (const [plain, words] of [PARAPHRASES, SLANG, IDIOMS].flatMap(Object.entries<string>))
  define(words, 'paraphrase', plain);
for (const [words, hints] of FLAVOUR) define(words, 'flavour', hints);

/** Every word that some entry holds. */
export const KNOWN_WORDS: ReadonlySet<string> = new Set(
  [...parsed.values()].flatMap((place) => ('words' in place ? place.words : [])),
);

/** Everywhere that the places can end, if they start here. */
function endsOf(places: readonly Place[], words: readonly string[], at: number): number[] {
  let ends = [at];
  for (const place of places) {
    ends = ends.flatMap((end) => {
      if ('options' in place) return place.options.flatMap((option) => endsOf(option, words, end));
      return place.words.includes(words[end] ?? '') ? end + 1 : [];
    });
    if (ends.length === 0) break;
  }
  return ends;
}

export type Match = readonly [senses: Partial<Senses>, next: number];

/** The senses of the longest entry that starts here. A literal reading knows no figures of speech. */
export function entryAt(words: readonly string[], at: number, isLiteral = false): Match | undefined {
  let longest: Match | undefined;
  for (const { places, senses } of byFirstWord.get(words[at] ?? '') ?? []) {
    const end = isLiteral && senses.paraphrase ? -1 : Math.max(-1, ...endsOf(places, words, at));
    if (end > (longest?.[1] ?? at)) longest = [senses, end];
    else if (end === longest?.[1]) longest = [{ ...longest[0], ...senses }, end];
  }
  return longest;
}

export const sensesOf = (word: string): Partial<Senses> | undefined => entryAt([word], 0)?.[0];
