const LONG_RUN_OF_MARKS = /[\p{M}\p{Grapheme_Extend}]{100}/gu;
const GRAPHEME_JOINER = '\u034F';

/**
 * `text.normalize(form)` in linear time. That sorts each run of combining marks in quadratic time and cannot be
 * interrupted, so runs that no language has are broken up first, as in Unicode's stream-safe format.
 */
export function normalized(text: string, form: 'NFC' | 'NFKC' = 'NFC'): string {
  return text.replace(LONG_RUN_OF_MARKS, `$&${GRAPHEME_JOINER}`).normalize(form);
}
