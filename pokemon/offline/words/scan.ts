// Text to terms: numbers, names, and the longest vocabulary entry at each place.
import { classesOf, lemmasOf } from './dictionary.ts';
import { withGuessedColour } from './guessing.ts';
import type { Item, Sense, Senses } from './item.ts';
import { entryAt, KNOWN_WORDS, type Match, sensesOf } from './lexicon.ts';
import { withNamingWords } from './naming.ts';
import { NUMERALS, readNumber } from './numbers.ts';
import { SHORTHAND } from './paraphrases.ts';
import { corrections, isEnglish } from './spelling.ts';

/** Names that a wish may use, by `nameKey`: the role's species, its moves and its states. */
export type Names = ReadonlyMap<string, Partial<Senses>>;

/** How a text is read. */
export interface Manner {
  /** Inflections are looked up, capitals make names, and words that the vocabulary lacks may be colour. */
  readonly isLenient?: boolean;
  /** Each word stands for itself, even where several would make a figure of speech. */
  readonly isLiteral?: boolean;
}

interface Word {
  readonly text: string;
  readonly written: string;
  readonly start: number;
  readonly end: number;
}

const WORD =
  /"(?:[^"\\]|\\.){1,200}"|“[^”]{1,80}”|\b(?:1st|2nd|3rd)\b|\d*\.\d+|\d+|[\p{L}\p{M}]+(?:['’][\p{L}]*)?|\S/gu;
const OFFICIAL_AILMENT = /^(burn|poison|toxic|para|sleep|asleep|fr[eo]+z|confus|flinch)/;
const LONGEST_NAME = 5;
const SYMBOLS: Readonly<Record<string, string>> = { '×': 'x', '–': '-', '—': ',', '−': '-' };

const isInBrackets = (text: string, at: number): boolean => text.lastIndexOf('(', at) > text.lastIndexOf(')', at);

function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: written, index: start } of text.matchAll(WORD)) {
    const end = start + written.length;
    // Without its apostrophe, "this move's power" would be about many moves.
    const plain = written
      .replace(/^(move|attack)['’]s$/i, '$1')
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase();
    const word = (Object.hasOwn(SYMBOLS, plain) ? SYMBOLS[plain] : undefined) ?? plain;
    const [before = ' ', after = ' '] = [text[start - 1], text[end]];
    if (word === '/' && /^(turn|round)\b/.test(text.slice(end).trimStart())) {
      words.push({ text: 'per', written, start, end });
      continue;
    }
    if (word === '.' && words.at(-1)?.text === 'sp') continue;
    if (word === '-' && before !== ' ' && !(/\d/.test(before) && /\d/.test(after))) continue;
    const spelt = SHORTHAND[written.toLowerCase().replace('’', "'")];
    if (typeof spelt === 'string') {
      words.push(...spelt.split(' ').map((each, index) => ({ text: each, written: each, start: start + index, end })));
      continue;
    }
    if (word === '' || /\p{Extended_Pictographic}/u.test(word)) continue;
    words.push({
      text: word === '-' && !/\d/.test(after) && !isInBrackets(text, start) ? ',' : word,
      written,
      start,
      end,
    });
  }
  return words;
}

export function nameKey(name: string): string {
  return wordsOf(name)
    .map(({ text }) => text)
    .join(' ');
}

const isKnown = (word: string): boolean => KNOWN_WORDS.has(word) || NUMERALS.includes(word);
const isCapitalised = ({ written }: Word): boolean => /^\p{Lu}\p{Ll}/u.test(written);
const meaningOf = (word: string): string => JSON.stringify(sensesOf(word) ?? word);

function respelt(word: string, nameWords: ReadonlySet<string>, { isLenient }: Manner): string {
  if (isKnown(word) || nameWords.has(word)) return word;
  // "Snowwww", and "burnin" for "burning".
  const relaxed = [
    word.replace(/(.)\1{2,}/g, '$1'),
    word.replace(/(.)\1{2,}/g, '$1$1'),
    word.replace(/(?<=..)in$/, 'ing'),
  ].find(isKnown);
  if (relaxed && !isEnglish(word)) return relaxed;
  // "Brrr" and "oooo" are only noises.
  if (/^[a-z]{0,2}([a-z])\1{2,}[a-z]?$/.test(word) && !/^no/.test(word)) return 'wow';
  if (/^(m+w+a+h+|(ha|he|ho|ja){2,}h?|l+o+l+z?|gr+|rofl|kek|gg|pew|nom|zzz+)$/.test(word)) return 'wow';
  // The word list has oddities such as "terain", which WordNet does not.
  const isCommon = (each: string): boolean =>
    isEnglish(each) &&
    (each.length < 5 ||
      /(ly|er|est|ever|self|selves|thing|one|body)$|^wh|^th/.test(each) ||
      classesOf(each).length > 0);
  const near = corrections(word, isKnown, isLenient ? isCommon : isEnglish);
  const english = near.length > 1 ? near.filter(isEnglish) : near;
  // "Posion" is a slip away from "potion" too, but a wish is likelier to hold a term of the game.
  const terms = english.filter((each) => isPrinted(sensesOf(each)) || sensesOf(each)?.turn);
  const real =
    terms.length > 0 &&
    english.every((each) => terms.includes(each) || sensesOf(each)?.flavour || sensesOf(each)?.unleash)
      ? terms
      : english;
  const [first] = real;
  return first && real.every((other) => meaningOf(other) === meaningOf(first)) ? first : word;
}

function knownName(texts: readonly string[], at: number, entries: Names): Match | undefined {
  let found: Match | undefined;
  let key = '';
  for (let end = at; end < Math.min(at + LONGEST_NAME, texts.length); end++) {
    key += end === at ? texts[end] : ` ${texts[end]}`;
    const senses = entries.get(key);
    if (senses) found = [senses, end + 1];
  }
  return found;
}

function unquote(written: string): string {
  return written.slice(1, -1).replace(/\\(["\\])/g, '$1');
}

/** A run of capitalised words inside a sentence is a name, unless the vocabulary explains all of it. */
function properName(words: readonly Word[], texts: readonly string[], at: number): Match | undefined {
  let end = at;
  const continues = (word: Word | undefined): boolean =>
    word !== undefined && isCapitalised(word) && word.text !== 'pokemon' && !sensesOf(word.text)?.owner;
  while (end < at + LONGEST_NAME && continues(words[end])) end++;
  // A word that is known only as part of some idiom explains nothing here.
  const inEntry: Partial<Senses> | undefined = entryAt(texts, at) && {};
  const senses = texts.slice(at, end).map((text) => (isKnown(text) ? (sensesOf(text) ?? inEntry) : undefined));
  const opensSentence = at === 0 || sensesOf(texts[at - 1] ?? '')?.stop;
  if (opensSentence && (senses[0] !== undefined || end - at < 2)) return undefined;
  // In "gains 1 Charge" the word is a counter's name, whatever else it means.
  const isCounted = /^(\d+|each|per)$/.test(texts[at - 1] ?? '') && senses.every((each) => each?.charge ?? each?.guard);
  // "Dazed" is not how a rule book prints confusion.
  const isCoined = end === at + 1 && senses[0]?.ailment && !OFFICIAL_AILMENT.test(texts[at] ?? '');
  if (end === at || !(isCounted || isCoined || senses.some((each) => each === undefined || each.flavour)))
    return undefined;
  return [
    {
      name: words
        .slice(at, end)
        .map(({ written }) => written)
        .join(' '),
    },
    end,
  ];
}

/** Rule books print these with capitals. */
const PRINTED: readonly Sense[] = [
  ...([
    'stat',
    'type',
    'category',
    'ailment',
    'sky',
    'hp',
    'status',
    'stats',
    'critical',
    'power',
    'move',
    'moves',
  ] as const),
  ...(['anyTerrain', 'anyWeather', 'abilities', 'screens', 'decoy', 'priority', 'damage', 'maximum', 'owner'] as const),
];
const isPrinted = (senses: Partial<Senses> | undefined): boolean => PRINTED.some((sense) => senses?.[sense]);

/** In "gains 1 Sun Mark", capitals after a word in lower case coin a name, whatever else its words mean. */
function coinedNames(words: readonly Word[]): [string, Partial<Senses>][] {
  const isPart = (word: Word | undefined): boolean =>
    word !== undefined && isCapitalised(word) && !/^(pokemons?|i)$/.test(word.text);
  return words.flatMap((word, at) => {
    if (!isPart(word) || !/^[a-z\d]/.test(words[at - 1]?.written ?? '')) return [];
    const run = isPart(words[at + 1]) ? words.slice(at, at + 2) : [word];
    const texts = run.map(({ text }) => text);
    const [senses, end] = entryAt(texts, 0) ?? [];
    const isTerm =
      (end === texts.length && isPrinted(senses)) ||
      texts.every((text) => isPrinted(sensesOf(text)) || sensesOf(text)?.kind);
    if (isTerm && !(senses?.ailment && !OFFICIAL_AILMENT.test(word.text))) return [];
    const name = run.map(({ written }) => written).join(' ');
    const key = texts.join(' ');
    return [key, `${key}s`].map((each): [string, Partial<Senses>] => [each, { name }]);
  });
}

/** "Grabs" and "steamy" colour a wish as "grab" and "steam" do. */
function derivedFlavour(word: string, at: number): Match | undefined {
  const stems = [/s$/, /es$/, /y$/, /(?<=(.))\1y$/, /ish$/, /like$/].map((ending) => word.replace(ending, ''));
  const flavour = stems
    .map((stem) => (stem.length > 2 ? sensesOf(stem) : undefined))
    .find(
      (senses) => senses?.flavour && Object.keys(senses).every((sense) => sense === 'flavour' || sense === 'figure'),
    )?.flavour;
  return flavour && [{ flavour }, at + 1];
}

function termAt(words: readonly Word[], texts: readonly string[], at: number, names: Names, manner: Manner): Match {
  const word = words[at] as Word;
  if (/^["“]./.test(word.written)) {
    const name = unquote(word.written);
    return [{ ...names.get(nameKey(name)), name }, at + 1];
  }
  const [number, numberEnd = 0] = readNumber(texts, at) ?? [];
  const entry = entryAt(texts, at, manner.isLiteral) ?? derivedFlavour(texts[at] ?? '', at);
  const known = knownName(texts, at, names);
  // In "Rex's Attack" the capitals are no longer name.
  if (known?.[0].owner) return known;
  const named = [known, properName(words, texts, at)];
  // On a tie the first wins: a move named Burn does not hide the verb, but one named Ember hides the flavour word.
  const isOnlyFlavour =
    isCapitalised(word) &&
    ((entry?.[0].ailment !== undefined && !OFFICIAL_AILMENT.test(word.text)) ||
      (manner.isLenient && known?.[0].name !== undefined && !isPrinted(entry?.[0])) ||
      Object.keys(entry?.[0] ?? {}).every((sense) => ['flavour', 'charge', 'unleash', 'figure'].includes(sense)));
  const matches = [
    number && ([{ number }, numberEnd] as const),
    ...(isOnlyFlavour ? [...named, entry] : [entry, ...named]),
  ];
  return matches.reduce<Match>((best, match) => (match && match[1] > best[1] ? match : best), [{ unknown: true }, at]);
}

/** A word that no entry has in this form is read as its lemma: "given" as "give". */
function withLemmas(texts: readonly string[]): string[] {
  const plain = [...texts];
  for (let at = 0; at < plain.length; ) {
    const word = plain[at] ?? '';
    const reach = entryAt(plain, at)?.[1] ?? at;
    const reaching = (lemma: string): number => entryAt(plain.with(at, lemma), at)?.[1] ?? at;
    const lemma = Object.values(lemmasOf(word)).find((each) => each !== 'be' && reaching(each) > reach);
    if (lemma && !NUMERALS.includes(word)) plain[at] = lemma;
    at = Math.max(entryAt(plain, at)?.[1] ?? 0, at + 1);
  }
  return plain;
}

/** The terms as the vocabulary has them, before anything is guessed of the words that it lacks. */
export function termsOf(text: string, given: Names, manner: Manner = {}): Item[] {
  const words = wordsOf(text);
  const names = new Map([
    ...coinedNames(words).filter(([key]) => manner.isLenient || sensesOf(key)?.ailment),
    ...given,
  ]);
  const nameWords = new Set([...names.keys()].join(' ').split(' '));
  const spelt = words.map((word) => respelt(word.text, nameWords, manner));
  const texts = manner.isLenient ? withLemmas(spelt) : spelt;
  const items: Item[] = [];
  for (let at = 0; at < words.length; ) {
    const [senses, next] = termAt(words, texts, at, names, manner);
    const end = Math.max(next, at + 1);
    const span = { start: words[at]?.start ?? 0, end: words[end - 1]?.end ?? 0 };
    // A paraphrase's terms keep their order, inside the span of the words that they stand for.
    if (senses.paraphrase)
      items.push(
        ...termsOf(senses.paraphrase, new Map(), { isLiteral: true }).map((item) => ({
          ...item,
          ...span,
          start: span.start + item.start / 1000,
        })),
      );
    else
      items.push({
        senses: senses.owner && /['’]/.test(words[end - 1]?.written ?? '') ? { owner: senses.owner } : senses,
        text: texts.slice(at, end).join(' '),
        ...span,
      });
    at = end;
  }
  return items;
}

export function scan(text: string, names: Names, manner: Manner = {}): Item[] {
  const terms = withNamingWords(termsOf(text, names, manner));
  return manner.isLenient ? withGuessedColour(terms) : terms;
}
