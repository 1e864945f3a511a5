// Mends small typos. A real English word is never taken for a typo: "fright" must not become "fight".
import { readFileSync } from 'node:fs';
import dictionaryPath from 'word-list';

const SHORTEST_TYPO = 3;
const SHORT = 4;
const VOWELS = [...'aeiou'];
const LONGEST_TYPO = 24;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

let dictionary: string | undefined;

/** The list is sorted, one word a line, so it is searched in place: splitting it would take longer than any wish. */
export function isEnglish(word: string): boolean {
  dictionary ??= `\n${readFileSync(dictionaryPath, 'latin1')}\n`;
  let [low, high] = [0, dictionary.length - 1];
  while (low < high) {
    const start = dictionary.lastIndexOf('\n', (low + high) >> 1);
    const end = dictionary.indexOf('\n', start + 1);
    const found = dictionary.slice(start + 1, end);
    if (found === word) return true;
    if (found < word) low = end;
    else high = start;
  }
  return false;
}

function* slips(word: string): Generator<string> {
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2);
    // A short word is one letter away from too many others, so it may only have lost a vowel.
    if (word.length <= SHORT) {
      if (at > 0) for (const vowel of VOWELS) yield head + vowel + tail;
      continue;
    }
    yield head + tail.slice(1);
    for (const letter of LETTERS) yield* [head + letter + tail, head + letter + tail.slice(1)];
  }
}

/** The known words that `word` is one slip away from, if it is no word itself. */
export function corrections(word: string, isKnown: (word: string) => boolean, isWord = isEnglish): string[] {
  if (word.length < SHORTEST_TYPO || word.length > LONGEST_TYPO || !/^[a-z]+$/.test(word)) return [];
  const near = [...new Set(slips(word))].filter(isKnown);
  return near.length > 0 && !isWord(word) ? near : [];
}
