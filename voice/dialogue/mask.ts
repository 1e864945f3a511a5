import { groupBy } from './group-by.ts';
import type { Turn } from './turn.ts';

export const NAME_MASK = 'Someone';

const WORD = /\p{L}[\p{L}\p{M}]+/gu;
const CAPITAL_IN_MID_SENTENCE = /(?<=(?:[\p{Ll},]|\b(?:Mrs?|Ms|Dr|St)\.) )\p{Lu}[\p{L}\p{M}]+/gu;
/** Forms of address and oaths are style, not names. */
const KEPT = new Set('mr mrs ms dr st miss sir madam lady lord god the and of de all first second third'.split(' '));

const wordsOf = (text: string, pattern = WORD): string[] => text.match(pattern) ?? [];
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
const lower = (word: string): string => word.toLowerCase();

function namesIn(work: readonly Turn[], ordinary: ReadonlySet<string>): Set<string> {
  const cast = new Set(work.flatMap(({ speaker }) => wordsOf(lower(speaker))));
  const inMidSentence = new Set(work.flatMap(({ text }) => wordsOf(text, CAPITAL_IN_MID_SENTENCE).map(lower)));
  const words = work.flatMap(({ text }) => wordsOf(text));
  const isName = ([word, uses]: [string, string[]]): boolean => {
    const mostlyCapitalised = uses.filter(isCapitalised).length * 2 > uses.length;
    // Verse starts its lines with capitals, and a name that is used once cannot be on both sides of a split.
    const looksLikeOne = inMidSentence.has(word) && uses.length > 1 && !ordinary.has(word);
    return !KEPT.has(word) && mostlyCapitalised && (cast.has(word) || looksLikeOne);
  };
  return new Set([...groupBy(words, lower)].filter(isName).map(([word]) => word));
}

/**
 * Replaces the names of people and places in what is said, since names alone give a speaker away. A name is a speaker's,
 * or a recurring word that has a capital in mid-sentence and is nowhere in lower case. So mask a whole file at once.
 */
export function maskNames(turns: readonly Turn[]): Turn[] {
  const ordinary = new Set(turns.flatMap(({ text }) => wordsOf(text).filter((word) => !isCapitalised(word))));
  const names = new Map([...groupBy(turns, ({ work }) => work)].map(([work, own]) => [work, namesIn(own, ordinary)]));
  const fullName = new RegExp(`${NAME_MASK}(?: ${NAME_MASK})+`, 'g');
  return turns.map((turn) => ({
    ...turn,
    text: turn.text
      .replace(WORD, (word) => (isCapitalised(word) && names.get(turn.work)?.has(lower(word)) ? NAME_MASK : word))
      .replace(fullName, NAME_MASK),
  }));
}
