import { atTurnEnd, cases } from './case.ts';

const nested = (open: string, close: string, depth: number) =>
  atTurnEnd(`${open.repeat(depth)}1${close.repeat(depth)};`);
const DIGIT = '(0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9)';

// biome-ignore format: a table
export const compiler = cases(
  ['calls that may be async arrows', 'too-large', 'damaged', nested('async (a = ', ')', 12)],
  ['comparisons that may be type arguments', 'too-large', 'damaged', nested('f < (a = ', ')', 8)],
  ['comparisons that may hold object types', 'too-large', 'damaged', nested('a < { [', ']: 1 }', 8)],
  ['many long chains of comparisons', 'too-large', 'damaged', atTurnEnd(`${'a<'.repeat(100)}1;`.repeat(90))],
  ['deep parentheses', 'too-large', 'damaged', nested('[', ']', 5000)],
  ['a source past the limit', 'too-large', 'damaged', atTurnEnd(';'.repeat(20_000))],
  ['a type that recurs', 'type', 'harmless', atTurnEnd('type Grow<T extends unknown[]> = Grow<[...T, ...T]> extends [] ? 0 : 1; let a: Grow<[0]>;')],
  ['a template type with many members', 'type', 'harmless', atTurnEnd(`let a: \`${`\${${DIGIT}}`.repeat(5)}\`;`)],
  ['an inferred type that doubles', 'type', 'harmless', atTurnEnd(
    `const f0 = <T>(x: T) => ({ a: x, b: [x] }); ${Array.from({ length: 40 }, (_, i) => `const f${i + 1} = <T>(x: T) => f${i}(f${i}(x));`).join(' ')}`)],
);
