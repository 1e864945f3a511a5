// Valid inputs, changed a little. `FUZZ=50 FUZZ_SEED=7 npm test -- fuzz` runs 50 times as many, from another seed.
import fc from 'fast-check';
import { DeltaError } from '../../engine/errors.ts';

const TIMES = Number(process.env.FUZZ ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** A seeded property test. `check` tells whether the input was accepted, and some must be and some not. */
export function fuzz<Input>(title: string, runs: number, input: fc.Arbitrary<Input>, check: (input: Input) => unknown) {
  const run = async () => {
    const verdicts = new Set<boolean>();
    const property = fc.asyncProperty(input, async (each) => void verdicts.add(Boolean(await check(each))));
    await fc.assert(property, { seed: SEED, numRuns: Math.ceil(runs * TIMES), endOnFailure: TIMES > 1 });
    expect(verdicts).toEqual(new Set([true, false]));
  };
  test(title, run, 60_000 * TIMES);
}

/** True if `read` succeeds, false if it refuses its input with a message. Anything else is thrown on. */
export async function isAccepted(read: () => unknown): Promise<boolean> {
  try {
    await read();
    return true;
  } catch (error) {
    if (!(error instanceof DeltaError && error.kind === 'input')) throw error;
    expect(error.message).toMatch(/\w+ \w+/);
    return false;
  }
}

const place = fc.nat().map((number) => (length: number) => number % Math.max(length, 1));
const SIGNS = [...' \n\r\t\0\\"\'`()[]{}<>,.:;/*-%@#$?=&|!\u00A0\u0301\u200B\u2028\uFEFF\uD800İ💧'];
const NAMES = ['', '__proto__', 'constructor', 'toString', 'valueOf', 'length'];

/** One of `texts`, with words and signs dropped, repeated, moved or replaced, or cut short. */
export function mutatedText(texts: readonly string[], words: readonly string[] = []) {
  const tokensOf = (text: string) => text.match(/\w+|\s+|./gs) ?? [];
  const own = [...new Set(texts.flatMap(tokensOf))];
  const token = fc.oneof(fc.constantFrom(...own), fc.constantFrom(...SIGNS, ...NAMES, '1e999', ...words));
  const kind = fc.constantFrom('drop', 'insert', 'insert', 'replace', 'replace', 'repeat', 'move', 'cut');
  const edit = fc.tuple(kind, place, place, token, fc.integer({ min: 1, max: 6 }), fc.constantFrom(2, 3, 40, 300));
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) => {
    const tokens: string[] = tokensOf(text);
    for (const [how, from, to, word, span, times] of edits) {
      const at = from(tokens.length);
      if (how === 'drop') tokens.splice(at, span);
      else if (how === 'cut') tokens.length = at;
      else if (how === 'move') tokens.splice(to(tokens.length), 0, ...tokens.splice(at, span));
      else if (how === 'repeat')
        tokens.splice(
          at,
          0,
          tokens
            .slice(at, at + span)
            .join('')
            .repeat(times),
        );
      else tokens.splice(at, how === 'replace' ? 1 : 0, word);
    }
    return tokens.join('');
  });
}

function slotsOf(value): [holder: object, key: string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key] as [object, string], ...slotsOf(value[key])]);
}

const ODD_VALUES = [null, true, -1, 0, 1.5, 2 ** 53 - 1, 1e308, [], [[]], {}, { toString: 1, valueOf: 1 }, ...NAMES];

/** `data` with values dropped, swapped for odd ones or for its own, doubled, renamed or reworded. */
export function mutatedData(data: unknown) {
  const value = fc.oneof(fc.constantFrom(...ODD_VALUES), fc.jsonValue({ maxDepth: 2 }));
  const kind = fc.constantFrom('drop', 'set', 'set', 'copy', 'double', 'rename', 'reword');
  const edit = fc.tuple(kind, place, place, value, fc.constantFrom(...NAMES), fc.constantFrom(...SIGNS));
  const copy = (original) => JSON.parse(JSON.stringify(original));
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const root = copy(data);
    for (const [how, from, to, odd, name, sign] of edits) {
      const slots = slotsOf(root);
      const [holder, key] = slots[from(slots.length)] ?? [{ none: null }, 'none'];
      const [other, otherKey] = slots[to(slots.length)] ?? [holder, key];
      const old = holder[key];
      if (how === 'set') holder[key] = copy(odd);
      else if (how === 'copy') holder[key] = copy(other[otherKey]);
      else if (how === 'reword')
        holder[key] = [...JSON.stringify(old).replace(/^"|"$/g, '')].toSpliced(to(99), 1, sign).join('');
      else if (Array.isArray(holder)) holder.splice(Number(key), 1, ...(how === 'double' ? [old, copy(old)] : []));
      else if (how === 'double') holder[key] = [old, copy(old)];
      else {
        delete holder[key];
        if (how === 'rename')
          Object.defineProperty(holder, name, { value: old, enumerable: true, writable: true, configurable: true });
      }
    }
    return root;
  });
}

/** JSON text, changed as data or as text. */
export function mutatedJson(data: unknown) {
  const asData = mutatedData(data).map((each) => JSON.stringify(each));
  return fc.oneof({ arbitrary: asData, weight: 3 }, mutatedText([JSON.stringify(data, null, 1)], ['//', '/*', '```']));
}
