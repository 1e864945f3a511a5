// Terms to phrases: amounts, chances, durations, lists. What forms no phrase stays a term, for a clause to take.
import * as p from 'peberminta';
import type { Stage } from '../../../battle/vocabulary.ts';
import type { Duration, Hints } from '../tree.ts';
import type { Amount, Item, Quantity, Sense, Senses, Thing, Who } from '../words/item.ts';
import { filter } from './move-phrases.ts';
import { owner, types, who } from './people.ts';
import {
  after,
  ahead,
  listOf,
  many,
  maybe,
  not,
  number,
  oneOf,
  type Parser,
  prep,
  row,
  single,
  term,
  value,
  where,
  word,
} from './terms.ts';

const USUAL_CHANCE = 0.3;
const SPANS: Record<Senses['span'], Duration> = {
  thisTurn: { turns: 1 },
  nextTurn: { turns: 1, next: true },
  battle: { turns: Infinity },
};

const share = single('share');
const opensClause = after(
  (item) => !item || Boolean(item.senses.stop ?? item.senses.comma ?? item.senses.and ?? item.senses.that),
);

const odds = oneOf<number>(
  row([share, maybe(term('also')), term('chance'), maybe(word('each'))], (chance) => chance),
  row([term('chance'), prep('of'), share], (_chance, _of, chance) => chance),
  row([opensClause, share, ahead(oneOf<unknown>(prep('to'), term('ailment')))], (_start, chance) => chance),
  row([opensClause, word('half'), word('the'), word('time')], () => 0.5),
  value('likelihood'),
  row([word('chance')], () => USUAL_CHANCE),
);

const whole = where(
  number('plain'),
  ({ value: count, most = count }) => count >= 1 && Number.isInteger(count) && Number.isInteger(most),
);
const turnLead = row([maybe(prep('for', 'in', 'on')), maybe(oneOf<unknown>(word('the'), owner))], () => true);
const duration = oneOf<Duration>(
  row(
    [maybe(term('persist')), turnLead, maybe(term('next')), whole, term('turn')],
    (_lasts, _for, next, { value: turns, most }) => ({ turns, most, next: next && true }),
  ),
  row([turnLead, term('next'), term('turn')], () => ({ turns: 1, next: true })),
  row([prep('for'), word('a'), term('turn')], () => ({ turns: 1 })),
  row([prep('for'), word('a'), word('few', 'while', 'couple'), maybe(term('turn'))], () => ({ turns: 3 })),
  row([value('span')], (span) => SPANS[span]),
);
const firstTurns = row(
  [
    turnLead,
    word('first'),
    maybe(whole),
    term('turn'),
    maybe(row([prep('of', 'on', 'in'), term('field')], () => true)),
    maybe(term('active')),
  ],
  (_for, _first, count) => count?.value ?? 1,
);

const delay = oneOf<number>(
  row(
    [
      maybe(word('at')),
      maybe(word('the')),
      whole,
      term('turn'),
      oneOf<unknown>(
        word('later'),
        row([word('after'), filter, term('be'), term('use')], () => true),
      ),
    ],
    (_at, _the, { value: turns }) => turns,
  ),
  row([word('after'), whole, term('turn')], (_after, { value: turns }) => turns),
);

const portion = oneOf<number>(
  share,
  single('factor'),
  value('factor'),
  row([single('plain'), word('times')], (count) => count),
  row([term('all')], () => 1),
);
const measure = oneOf<Pick<Amount, 'of' | 'vague'>>(
  row([term('maximum'), term('hp')], () => ({ of: 'maxHp' })),
  row([term('current'), term('hp')], () => ({ of: 'hp' })),
  row([term('missing'), term('hp')], () => ({ of: 'missingHp' })),
  row([term('hp')], () => ({ of: 'maxHp', vague: true })),
);
const possessor = maybe(
  oneOf<Who | undefined>(
    owner,
    row([word('the')], () => ({})),
  ),
);
const of = maybe(prep('of'));
const amount = oneOf<Amount>(
  row([portion, of, possessor, measure], (portionOf, _of, whose, basis) => ({ value: portionOf, whose, ...basis })),
  row([portion, of, term('dealt')], (portionOf) => ({ value: portionOf, of: 'dealt' })),
  row([portion, prep('of'), term('taken')], (portionOf) => ({ value: portionOf, of: 'taken' })),
  row([portion, where(term('taken'), ({ text }) => text.startsWith('the '))], (portionOf) => ({
    value: portionOf,
    of: 'taken',
  })),
  row(
    [
      oneOf(
        share,
        row([word('some', 'part')], () => 1 / 3),
      ),
      of,
      word('the', 'that'),
      word('damage', 'dmg'),
    ],
    (portionOf) => ({ value: portionOf, of: 'damage' }),
  ),
  row([word('the'), term('same'), maybe(word('amount')), of, term('damage')], () => ({ value: 1, of: 'damage' })),
  row([single('plain'), term('hp'), maybe(row([prep('of'), term('damage')], () => true))], (points) => ({
    value: points,
    of: 'points',
  })),
  row([after((item) => item?.senses.equal === true), owner, measure], (_equal, whose, basis) => ({
    value: 1,
    whose,
    ...basis,
  })),
  row([owner, term('level')], () => ({ value: 1, of: 'level' })),
);

/** "1/3 or less of its max HP" holds its comparison inside. */
const threshold = row(
  [share, value('comparison'), of, possessor, measure],
  (portionOf, comparison, _of, whose, basis): Partial<Senses> => ({
    amount: { value: portionOf, whose, ...basis },
    comparison,
  }),
);

const repeats = oneOf<Quantity>(
  row(
    [
      whole,
      word('times', 'hits', 'time'),
      not(term('damage', 'power', 'owner', 'than', 'stat', 'more', 'less', 'comparative')),
      not(word('the')),
    ],
    (count) => count,
  ),
  row(
    [
      oneOf<unknown>(
        word('multiple', 'several', 'many'),
        row([word('a'), word('bunch', 'few'), of], () => true),
      ),
      word('times', 'hits'),
    ],
    () => ({ value: 2, most: 5, unit: 'plain' }),
  ),
);

const accuracyWord = where(term('stat'), ({ senses }) => senses.stat === 'accuracy');
const percentage = oneOf(
  row([share], (each) => Math.round(each * 1000) / 10),
  where(single('plain'), (each) => each >= 10),
);
const notByAmount = after((item) => item?.senses.prep !== 'by');
const colon = maybe(oneOf<unknown>(prep('of'), word(':', '=')));
const printedPower = oneOf<number>(
  row([notByAmount, single('plain'), term('power')], (_by, power) => power),
  row([term('power'), colon, single('plain'), not(term('times'))], (_word, _colon, power) => power),
  row(
    [
      notByAmount,
      where(single('plain'), (power) => power >= 10),
      oneOf<unknown>(
        word('each'),
        row([word('per'), word('hit')], () => true),
      ),
    ],
    (_by, power) => power,
  ),
);
const printedAccuracy = oneOf<number>(
  row([notByAmount, percentage, oneOf(accuracyWord, word('accurate'))], (_by, accuracy) => accuracy),
  row([accuracyWord, colon, percentage, not(term('more', 'less'))], (_word, _colon, accuracy) => accuracy),
);

const statList = row([listOf(value('stat')), maybe(term('stats'))], ({ members, either }) => ({
  members: members.flatMap((each) => each.split(' ') as (Stage | 'unclear')[]),
  either,
}));

const ailments = row(
  [listOf(value('ailment'), term('be')), maybe(term('status', 'state')), not(term('kind'))],
  (list) => list,
);

const capitalised = (text: string): string => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const described = row(
  [
    many(where(term('type', 'flavour'), ({ senses }) => !senses.ailment || senses.type !== undefined)),
    many(row([prep('of'), term('type', 'flavour')], (_of, item) => item)),
  ],
  (head, tails): Thing | undefined => {
    const last = head.at(-1);
    if (!last?.senses.flavour || last.senses.type) return undefined;
    const items = [...tails, ...head];
    const stated = items.find(({ senses }) => senses.type)?.senses.type;
    const hints: Hints = Object.assign({}, ...items.map(({ senses }) => senses.flavour), stated && { type: stated });
    return { name: capitalised(items.map(({ text }) => text).join(' ')), hints, proper: false };
  },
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
    const kept = terms.length === 1 ? { ...terms[0]?.senses, article: undefined } : {};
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
  as('odds', odds),
  as('firstTurns', firstTurns),
  as('delay', delay),
  as('duration', duration),
  as('amount', amount),
  as('repeats', repeats),
  as('printedPower', printedPower),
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

export function phrasesOf(terms: readonly Item[]): Item[] {
  const meaningful = terms
    .filter(({ senses }) => !senses.filler || Object.keys(senses).length > 1)
    .flatMap((item): Item[] =>
      item.senses.onlyIf
        ? [
            { ...item, senses: { fail: true } },
            { ...item, senses: { unless: true } },
          ]
        : [item],
    );
  const items: Item[] = [];
  let pending: Item | undefined;
  for (const item of p.match(p.many(onlyPhrase), meaningful, undefined)) {
    const { senses } = item;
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
