// Text to terms: numbers, names, and the longest vocabulary entry at each place.
import type { Item, Senses } from './item.ts';
import { entryAt, KNOWN_WORDS, type Match, sensesOf } from './lexicon.ts';
import { withNamingWords } from './naming.ts';
import { NUMERALS, readNumber } from './numbers.ts';
import { SHORTHAND } from './paraphrases.ts';
import { corrections, isEnglish } from './spelling.ts';

/** Names that a wish may use, by `nameKey`: the role's species, its moves and its states. */
export type Names = ReadonlyMap<string, Partial<Senses>>;

interface Word {
  readonly text: string;
  readonly written: string;
  readonly start: number;
  readonly end: number;
}

const WORD = /"(?:[^"\\]|\\.){1,200}"|“[^”]{1,80}”|\d*\.\d+|\d+|[\p{L}\p{M}]+(?:['’][\p{L}]*)?|\S/gu;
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

function respelt(word: string, nameWords: ReadonlySet<string>): string {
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
  const near = corrections(word, isKnown);
  const real = near.length > 1 ? near.filter(isEnglish) : near;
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
  if (end === at || !(isCounted || senses.some((each) => each === undefined || each.flavour))) return undefined;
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

/** "Grabs" and "steamy" colour a wish as "grab" and "steam" do. */
function derivedFlavour(word: string, at: number): Match | undefined {
  const stems = [/s$/, /es$/, /y$/, /(?<=(.))\1y$/, /ish$/, /like$/].map((ending) => word.replace(ending, ''));
  const flavour = stems
    .map((stem) => (stem.length > 2 ? sensesOf(stem) : undefined))
    .find((senses) => senses?.flavour && Object.keys(senses).length === 1)?.flavour;
  return flavour && [{ flavour }, at + 1];
}

function termAt(words: readonly Word[], texts: readonly string[], at: number, names: Names): Match {
  const word = words[at] as Word;
  if (/^["“]./.test(word.written)) {
    const name = unquote(word.written);
    return [{ ...names.get(nameKey(name)), name }, at + 1];
  }
  const [number, numberEnd = 0] = readNumber(texts, at) ?? [];
  const entry = entryAt(texts, at) ?? derivedFlavour(texts[at] ?? '', at);
  const known = knownName(texts, at, names);
  // In "Rex's Attack" the capitals are no longer name.
  if (known?.[0].owner) return known;
  const named = [known, properName(words, texts, at)];
  // On a tie the first wins: a move named Burn does not hide the verb, but one named Ember hides the flavour word.
  const isOnlyFlavour =
    Object.keys(entry?.[0] ?? {}).every((sense) => ['flavour', 'charge', 'unleash'].includes(sense)) &&
    isCapitalised(word);
  const matches = [
    number && ([{ number }, numberEnd] as const),
    ...(isOnlyFlavour ? [...named, entry] : [entry, ...named]),
  ];
  return matches.reduce<Match>((best, match) => (match && match[1] > best[1] ? match : best), [{ unknown: true }, at]);
}

export function scan(text: string, names: Names, isParaphrase = false): Item[] {
  const words = wordsOf(text);
  const nameWords = new Set([...names.keys()].join(' ').split(' '));
  const texts = words.map((word) => respelt(word.text, nameWords));
  const items: Item[] = [];
  for (let at = 0; at < words.length; ) {
    const [senses, next] = termAt(words, texts, at, names);
    const end = Math.max(next, at + 1);
    const span = { start: words[at]?.start ?? 0, end: words[end - 1]?.end ?? 0 };
    // A paraphrase's terms keep their order, inside the span of the words that they stand for.
    if (senses.paraphrase && !isParaphrase)
      items.push(
        ...scan(senses.paraphrase, new Map(), true).map((item) => ({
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
  return withNamingWords(items);
}
