import { VoiceError } from '../errors.ts';
import { sentencesOf } from './sentences.ts';
import { isKnownWord } from './tagger.ts';
import { CATEGORIES, entriesOf, MARKERS } from './word-lists.ts';

/** The tagger's lexicon holds many short foreign words, so running text must also have some of the commonest English. */
const COMMON = new Set(
  [
    ...'is are be it that this what do have will can get go'.split(' '),
    ...[...Object.values(CATEGORIES), ...Object.values(MARKERS)].flatMap(entriesOf),
  ].filter(
    (word) =>
      !/^(?:a|an|in|no|me|die|son|er|um|eh|he|on|so|ya|sin|was|also|her|on|hast|pain|mate|face|time|ay)$/.test(word),
  ),
);
const FLUENT = { known: 0.5, common: 0.2 };
/** "Crush! Kill! Destroy!" has none of the commonest words, but nothing unknown either. */
const TERSE_KNOWN = 0.85;

export function refuseOtherLanguages(lines: readonly string[]): void {
  const words = lines.flatMap(sentencesOf).flatMap((sentence) => sentence.words);
  if (words.length === 0) throw new VoiceError('no-words', 'There are no words to learn a voice from.');
  // By letters, since a script without spaces makes one word of a whole sentence.
  const known =
    words.filter((word) => /^[a-z]+$/.test(word) && isKnownWord(word)).join('').length / words.join('').length;
  const common = words.filter((word) => COMMON.has(word)).length / words.length;
  if (known >= TERSE_KNOWN || (known >= FLUENT.known && common >= FLUENT.common)) return;
  throw new VoiceError(
    'not-english',
    'These lines do not look like English, the only language that a voice can be learned from.',
  );
}
