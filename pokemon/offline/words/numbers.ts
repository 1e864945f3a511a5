// Numbers in figures and in words: 30%, 1/8th, x1.5, +2, 2-5, "two thirds", "one in three", "ninety percent".
import type { Quantity } from './item.ts';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const PARTS = new Map(
  Object.entries({
    half: 2,
    third: 3,
    quarter: 4,
    fourth: 4,
    fifth: 5,
    sixth: 6,
    eighth: 8,
    tenth: 10,
    twelfth: 12,
    sixteenth: 16,
  }),
);
const LARGEST = 100_000;

export const NUMERALS: readonly string[] = [...UNITS, ...TENS, ...PARTS.keys(), 'hundred', 'percent'];

type Read<Value> = readonly [value: Value, next: number] | undefined;

function cardinal(words: readonly string[], at: number): Read<number> {
  const word = words[at] ?? '';
  if (/^\d*\.?\d+$/.test(word)) return Number(word) <= LARGEST ? [Number(word), at + 1] : undefined;
  const unit = word === 'a' && words[at + 1] === 'hundred' ? 1 : UNITS.indexOf(word);
  if (unit > 0 && words[at + 1] === 'hundred') {
    const [rest = 0, next = at + 2] = cardinal(words, at + (words[at + 2] === 'and' ? 3 : 2)) ?? [];
    return [unit * 100 + rest, next];
  }
  if (unit >= 0) return [unit, at + 1];
  if (!TENS.includes(word)) return undefined;
  const tens = 20 + 10 * TENS.indexOf(word);
  const ones = UNITS.indexOf(words[at + 1] ?? '');
  return ones > 0 && ones < 10 ? [tens + ones, at + 2] : [tens, at + 1];
}

const partOf = (word = ''): number | undefined => PARTS.get(word.replace(/s$/, ''));

export function readNumber(words: readonly string[], at: number): Read<Quantity> {
  const word = words[at];
  if (word === '+' || word === '-' || word === 'plus' || word === 'minus') {
    const [quantity, next = 0] = cardinal(words, at + 1) ? (readNumber(words, at + 1) ?? []) : [];
    const sign = word === '+' || word === 'plus' ? 1 : -1;
    return quantity && [{ ...quantity, value: sign * quantity.value, signed: true }, next];
  }
  if (word === 'x') {
    const [value, next = 0] = cardinal(words, at + 1) ?? [];
    return value === undefined ? undefined : [{ value, unit: 'factor' }, next];
  }
  const skip = word === 'a' || word === 'an' ? 1 : 0;
  const lonePart = PARTS.get(words[at + skip] ?? '');
  // "the third hit" is no fraction.
  if (lonePart && (words[at - 1] !== 'the' || word === 'half'))
    return [{ value: 1 / lonePart, unit: 'share' }, at + skip + 1];

  const [value, next = 0] = cardinal(words, at) ?? [];
  if (value === undefined) return undefined;
  const after = words[next];
  if (after === '%' || after === 'percent') return [{ value: value / 100, unit: 'share' }, next + 1];
  if (after === 'x') return [{ value, unit: 'factor' }, next + 1];
  // "One time in five", "7 times out of 10".
  const outOf = /^times?$/.test(after ?? '')
    ? /^(in|out of) /.exec(words.slice(next + 1, next + 4).join(' '))?.[1]
    : undefined;
  const [tries = 0, last = 0] = (outOf && cardinal(words, next + 1 + outOf.split(' ').length)) || [];
  if (tries > value && !/^(turn|round)/.test(words[last] ?? ''))
    return [{ value: value / tries, unit: 'share', isOdds: true }, last];
  const part = partOf(after);
  if (part) return [{ value: value / part, unit: 'share' }, next + 1];
  const [second, end = 0] = cardinal(words, next + (after === 'out' && words[next + 1] === 'of' ? 2 : 1)) ?? [];
  if (second !== undefined && second > value && words[end] !== 'turn') {
    if (after === '/' || after === 'in' || after === 'out') {
      return [{ value: value / second, unit: 'share' }, end + (/^(th|rd|ths|rds)$/.test(words[end] ?? '') ? 1 : 0)];
    }
    const isRange = after === 'to' || after === '-' || (after === 'or' && second === value + 1);
    if (isRange && words[end] !== '%') return [{ value, most: second, unit: 'plain' }, end];
  }
  return [{ value, unit: 'plain' }, next];
}
