// Parsers of single terms and of lists, from which phrases are built.
import * as p from 'peberminta';
import type { Item, List, Quantity, Sense, Senses } from '../words/item.ts';

export type Parser<Value> = p.Parser<Item, undefined, Value>;

export const value = <Key extends Sense>(sense: Key): Parser<Senses[Key]> =>
  p.token((item: Item) => item.senses[sense] as Senses[Key] | undefined);

/** A term with any of these senses. */
export const term = (...senses: Sense[]): Parser<Item> =>
  p.satisfy((item: Item) => senses.some((sense) => item.senses[sense] !== undefined));

export const word = (...texts: string[]): Parser<Item> => p.satisfy((item: Item) => texts.includes(item.text));
export const prep = (...preps: Senses['prep'][]): Parser<Senses['prep']> =>
  where(value('prep'), (each) => preps.includes(each));
export const maybe = <Value>(parser: Parser<Value>): Parser<Value | undefined> => p.option(parser, undefined);
export const not = (parser: Parser<unknown>): Parser<true> => p.not(parser);
export const many = <Value>(parser: Parser<Value>): Parser<Value[]> => p.many(parser);
export const oneOf = <Value>(...parsers: Parser<Value>[]): Parser<Value> => p.first(...parsers);

export const where = <Value>(parser: Parser<Value>, test: (value: Value) => boolean): Parser<Value> =>
  p.filter(parser, test);

type ValueOf<Each> = Each extends Parser<infer Value> ? Value : never;
type ValuesOf<Parsers> = Parsers extends readonly [infer First, ...infer Rest]
  ? [ValueOf<First>, ...ValuesOf<Rest>]
  : [];

/** Parsers in a row. `build` may reject what they found by returning nothing. */
export function row<const Parsers extends readonly Parser<unknown>[], const Built>(
  parsers: Parsers,
  build: (...values: ValuesOf<Parsers>) => Built | undefined,
): Parser<Built> {
  const built = p.map(p.all(...parsers), (values) => build(...(values as ValuesOf<Parsers>)));
  return where(built, (result) => result !== undefined) as Parser<Built>;
}

/** Looks at the term before, without moving. */
export const after =
  (test: (item: Item | undefined) => boolean): Parser<true> =>
  ({ tokens }, position) =>
    test(tokens[position - 1]) ? { matched: true, position, value: true } : { matched: false };

export const ahead = <Value>(parser: Parser<Value>): Parser<Value> => p.ahead(parser);

export const number = (unit: Quantity['unit']): Parser<Quantity> =>
  where(value('number'), (each) => each.unit === unit && !each.signed);
export const single = (unit: Quantity['unit']): Parser<number> =>
  row([number(unit)], (each) => (each.most ? undefined : each.value));

/** "a", "a and b", "a, b, or c", "a or b or c". Commas alone make no list: they may as well end a clause. */
export function listOf<Member>(member: Parser<Member>, lead: Parser<unknown> = p.emit(true)): Parser<List<Member>> {
  const later = p.right(maybe(lead), member);
  const joined = row(
    [maybe(word(',')), where(term('and', 'or'), ({ text }) => !text.includes('then')), later],
    (_comma, joint, last) => ({ joint, last }),
  );
  return oneOf(
    row([member, many(p.right(word(','), later)), p.many1(joined)], (first, middle, rest) => ({
      members: [first, ...middle, ...rest.map(({ last }) => last)],
      either: rest.some(({ joint }) => joint.senses.or),
    })),
    row([member], (only) => ({ members: [only], either: false })),
  );
}
