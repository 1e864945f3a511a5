// Terms to phrases. What forms no phrase stays a term, for a clause to take.
import * as p from 'peberminta';
import type { Stage } from '../../../battle/vocabulary.ts';
import { refuse } from '../refusal.ts';
import type { Hints } from '../tree.ts';
import type { Item, Sense, Senses, Thing } from '../words/item.ts';
import { has } from '../words/mechanics.ts';
import { formula } from './formulas.ts';
import {
  amount,
  cycle,
  delay,
  duration,
  firstTurns,
  odds,
  powerCap,
  printedAccuracy,
  printedPower,
  repeats,
  stackCap,
  threshold,
} from './measures.ts';
import { filter } from './move-phrases.ts';
import { owner, types, who } from './people.ts';
import { listOf, many, maybe, not, oneOf, type Parser, prep, row, term, value, where, word } from './terms.ts';

const statList = row([listOf(value('stat')), maybe(term('stats'))], ({ members, either }) => ({
  members: members.flatMap((each) => each.split(' ') as (Stage | 'unclear')[]),
  either,
}));

const ailments = row(
  [
    listOf(value('ailment'), term('be')),
    maybe(
      oneOf(
        term('status', 'state'),
        row([word('chance'), not(prep('to', 'of'))], (item) => item),
      ),
    ),
    not(term('kind')),
  ],
  (list) => list,
);

const capitalised = (text: string): string => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

const describedBy = (quality: Parser<Item>): Parser<Thing> =>
  row(
    [many(quality), many(row([prep('of'), term('type', 'flavour')], (_of, item) => item))],
    (head, tails): Thing | undefined => {
      const last = head.at(-1);
      if (!last?.senses.flavour || last.senses.type) return undefined;
      const items = [...tails, ...head];
      const stated = items.find(({ senses }) => senses.type)?.senses.type;
      const hints: Hints = Object.assign({}, ...items.map(({ senses }) => senses.flavour), stated && { type: stated });
      return { name: capitalised(items.map(({ text }) => text).join(' ')), hints, proper: false };
    },
  );

const described = oneOf(
  describedBy(where(term('type', 'flavour'), ({ senses }) => !senses.ailment || senses.type !== undefined)),
  // In "a big Fire attack", the type belongs to what follows.
  describedBy(where(term('flavour'), ({ senses }) => !senses.ailment && !senses.type)),
);

const thing = oneOf<Thing>(
  row([maybe(term('state')), value('name'), maybe(term('state', 'status'))], (_state, name) => ({
    name,
    hints: {},
    proper: true,
  })),
  row([described, maybe(term('state'))], (found) => found),
);

/** A phrase takes the place of its terms. One made of a single term keeps that term's other senses. */
function phrase(parser: Parser<Partial<Senses>>): Parser<Item> {
  return p.mapR(parser, ({ value: senses, position }, { tokens }, from) => {
    const terms = tokens.slice(from, position);
    const text = terms.map((each) => each.text).join(' ');
    const name = terms[0]?.senses.name;
    const kept =
      terms.length === 1
        ? {
            ...terms[0]?.senses,
            article: undefined,
            ...(name !== undefined && { thing: { name, hints: {}, proper: true } }),
          }
        : {};
    return {
      matched: true,
      position,
      value: { senses: { ...kept, ...senses }, text, start: terms[0]?.start ?? 0, end: terms.at(-1)?.end ?? 0 },
    };
  });
}

const as = <Key extends Sense>(sense: Key, parser: Parser<Senses[Key]>): Parser<Item> =>
  phrase(row([parser], (found) => ({ [sense]: found })));

/** "poison" is a type or an ailment, and only the clause can tell. */
const poison = phrase(
  row([word('poison'), not(term('kind', 'or', 'and', 'status')), not(word(','))], () => ({
    types: { members: ['Poison'], either: false },
    ailments: { members: ['poison'], either: false },
  })),
);

const anyPhrase = p.longest(
  phrase(threshold),
  as('formula', formula),
  as('odds', odds),
  as('firstTurns', firstTurns),
  as('cycle', cycle),
  as('delay', delay),
  as('duration', duration),
  as('amount', amount),
  as('repeats', repeats),
  as('printedPower', printedPower),
  as('powerCap', powerCap),
  as('stackCap', stackCap),
  as('printedAccuracy', printedAccuracy),
  as('filter', filter),
  as('who', who),
  as('statList', statList),
  poison,
  as('ailments', ailments),
  as('skies', listOf(value('sky'), term('article'))),
  as('types', types),
  as('thing', thing),
);

/** "the target's side of the field" and the like stand for their owner. */
const place = phrase(
  row([owner, word('side', 'field', 'position'), maybe(row([prep('of'), term('field')], () => true))], (whose) => ({
    who: { ...whose, possessive: false },
  })),
);

const onlyPhrase = oneOf<Item>(place, anyPhrase, p.any);

/** What changes slowly changes each turn, unless the wish says when. */
function withPace(terms: readonly Item[]): readonly Item[] {
  const isTimed = terms.some((each) => has(each, 'moment', 'when', 'turn'));
  if (isTimed || !terms.some((each) => has(each, 'heal', 'drain', 'lose', 'raise', 'lower', 'comparative')))
    return terms;
  return terms.map((each) =>
    /^(slowly|gradually|passively|constantly)$/.test(each.text) ? { ...each, senses: { moment: 'turnEnd' } } : each,
  );
}

const MOST_TERMS = 450;

export function phrasesOf(terms: readonly Item[]): Item[] {
  if (terms.length > MOST_TERMS) refuse('This wish is too long for me. Ask for one talent at a time.');
  const meaningful = withPace(terms).filter(({ senses, text }, index) => {
    const [before, next] = [terms[index - 1]?.senses, terms[index + 1]?.senses];
    // "A punch that can burn" only sometimes does.
    if (text === 'can')
      return (
        (!before || before.that || before.and) &&
        (next?.ailment ?? next?.lower ?? next?.raise ?? next?.make ?? next?.prep)
      );
    // "I could bring the rain" is politeness.
    if (text === 'could' && before?.party === 'me') return false;
    // Healing "up to half" is healing half.
    if (text === 'up to' && next?.number?.unit === 'share' && terms[index - 1]?.senses.heal) return false;
    // "It only puts them to sleep" asks for no more than is said anyway.
    if (
      text === 'only' &&
      (!before || before.that || before.party === 'it') &&
      (next?.make ?? next?.ailment ?? next?.lower ?? next?.raise ?? next?.heal)
    )
      return false;
    if (text === 'only' && ((before?.deal && next?.number) || (next?.deal && terms[index + 2]?.senses.number)))
      return false;
    if (text === 'after' || text === 'maybe') return next && !(next.stop ?? next.comma);
    return !senses.filler || Object.keys(senses).length > 1;
  });
  const items: Item[] = [];
  let pending: Item | undefined;
  const phrases = p.match(p.many(onlyPhrase), meaningful, undefined);
  for (const [index, item] of phrases.entries()) {
    const { senses } = item;
    // "Each Grudge adds 10%" counts stacks.
    if (
      /^(each|every|per)$/.test(item.text) &&
      (phrases[index + 1]?.senses.thing?.proper ||
        /^(counter|stack|layer|token|mark)$/.test(phrases[index + 1]?.text ?? ''))
    ) {
      pending = { ...item, senses: { prep: 'for' } };
      continue;
    }
    if (senses.article) continue;
    if (pending && (senses.prep || senses.stop || senses.comma)) items.push(pending);
    if (senses.prep && !senses.comparison) pending = item;
    else {
      items.push(
        pending && !senses.stop && !senses.comma ? { ...item, prep: pending.senses.prep, start: pending.start } : item,
      );
      pending = undefined;
    }
  }
  return pending ? [...items, pending] : items;
}
