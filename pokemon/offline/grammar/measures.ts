// Phrases with a number in them: chances, durations, amounts of HP, power and accuracy.
import type { Duration } from '../tree.ts';
import type { Amount, Quantity, Senses, Who } from '../words/item.ts';
import { filter } from './move-phrases.ts';
import { owner } from './people.ts';
import { after, ahead, maybe, not, number, oneOf, prep, row, single, term, value, where, word } from './terms.ts';

const USUAL_CHANCE = 0.3;

const SPANS: Record<Senses['span'], Duration> = {
  thisTurn: { turns: 1 },
  nextTurn: { turns: 1, next: true },
  nextMove: { turns: 1, next: true, untilMove: true },
  battle: { turns: Infinity },
};

const share = single('share');

const opensClause = after(
  (item) => !item || Boolean(item.senses.stop ?? item.senses.comma ?? item.senses.and ?? item.senses.that),
);

export const odds = oneOf<number>(
  row([number('share')], (each) => (each.isOdds ? each.value : undefined)),
  row(
    [
      opensClause,
      share,
      oneOf<unknown>(
        word('that'),
        row([prep('for'), ahead(term('number'))], () => true),
      ),
    ],
    (_start, chance) => chance,
  ),
  row([word('half'), word('the'), word('time')], () => 0.5),
  row(
    [share, maybe(oneOf<unknown>(term('also'), prep('of'))), term('chance'), maybe(word('each'))],
    (chance) => chance,
  ),
  row([opensClause, share, word('of'), word('the'), word('time')], (_start, chance) => chance),
  row(
    [opensClause, share, ahead(row([value('stat'), word('drop', 'boost', 'raise', 'lower')], () => true))],
    (_start, chance) => chance,
  ),
  row([term('chance'), prep('of'), share], (_chance, _of, chance) => chance),
  row([opensClause, share, ahead(oneOf<unknown>(prep('to'), term('ailment')))], (_start, chance) => chance),
  row(
    [
      after((item) => item?.senses.have === true),
      share,
      ahead(row([prep('to', 'for'), term('lower', 'raise', 'ailment', 'make')], () => true)),
    ],
    (_has, chance) => chance,
  ),
  row(
    [
      share,
      ahead(where(term('ailment'), ({ text }) => !/ed$/.test(text))),
      not(row([term('ailment'), term('damage', 'kind', 'move', 'moves', 'attacks')], () => true)),
    ],
    (chance) => chance,
  ),
  value('likelihood'),
  row([word('chance', 'can')], () => USUAL_CHANCE),
);

const whole = where(
  number('plain'),
  ({ value: count, most = count }) => count >= 1 && Number.isInteger(count) && Number.isInteger(most),
);

const turnLead = row([maybe(prep('for', 'in', 'on')), maybe(oneOf<unknown>(word('the'), owner))], () => true);

export const duration = oneOf<Duration>(
  row(
    [maybe(term('persist')), turnLead, maybe(term('next')), whole, term('turn')],
    (_lasts, _for, next, { value: turns, most }) => ({ turns, most, next: next && true }),
  ),
  row([turnLead, term('next'), term('turn')], () => ({ turns: 1, next: true })),
  row([term('persist'), turnLead, word('a'), term('turn')], () => ({ turns: 1 })),
  row([prep('for'), word('several', 'many', 'multiple'), term('turn')], () => ({ turns: 4 })),
  row([prep('for'), word('a', 'one'), term('turn')], () => ({ turns: 1 })),
  row([prep('for'), word('a'), word('few', 'while', 'couple'), maybe(term('turn'))], () => ({ turns: 3 })),
  row([value('span')], (span) => SPANS[span]),
);

export const firstTurns = row(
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

export const delay = oneOf<number>(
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

const ORDINALS: Readonly<Record<string, number>> = { other: 2, second: 2, third: 3, fourth: 4, fifth: 5 };
export const cycle = row(
  [
    word('every'),
    oneOf(
      row([word(...Object.keys(ORDINALS))], ({ text }) => ORDINALS[text]),
      row([whole], (count) => count.value),
    ),
    term('turn'),
  ],
  (_every, turns) => turns,
);

const portion = oneOf<number>(
  share,
  single('factor'),
  row([word('twice', 'thrice')], ({ senses }) => senses.factor),
  row([single('plain'), word('times')], (count) => count),
  row([term('all')], () => 1),
);

const measure = oneOf<Pick<Amount, 'of' | 'vague'>>(
  row([term('maximum'), term('hp')], () => ({ of: 'maxHp' })),
  row([term('current'), term('hp')], () => ({ of: 'hp' })),
  row([term('missing'), term('hp')], () => ({ of: 'missingHp' })),
  row([term('hp'), term('maximum')], () => ({ of: 'maxHp' })),
  row([term('hp')], () => ({ of: 'maxHp', vague: true })),
  row(
    [after((item) => item?.senses.owner !== undefined), word('maximum', 'max'), not(term('power', 'number', 'stat'))],
    () => ({ of: 'maxHp' }),
  ),
);

const possessor = maybe(
  oneOf<Who | undefined>(
    owner,
    row([word('the')], () => ({})),
  ),
);

export const of = maybe(prep('of'));

export const amount = oneOf<Amount>(
  row([portion, of, possessor, measure], (portionOf, _of, whose, basis) => ({ value: portionOf, whose, ...basis })),
  row([portion, of, term('dealt')], (portionOf) => ({ value: portionOf, of: 'dealt' })),
  row([portion, prep('of'), term('taken')], (portionOf) => ({ value: portionOf, of: 'taken' })),
  row([single('plain'), word('times'), maybe(word('the')), term('taken')], (value) => ({ value, of: 'taken' })),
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
export const threshold = oneOf<Partial<Senses>>(
  row(
    [share, of, possessor, measure, where(term('comparison'), ({ text }) => /^(or|and) /.test(text))],
    (portionOf, _of, whose, basis, { senses }) => ({
      amount: { value: portionOf, whose, ...basis },
      comparison: senses.comparison,
    }),
  ),
  row(
    [share, value('comparison'), of, possessor, measure],
    (portionOf, comparison, _of, whose, basis): Partial<Senses> => ({
      amount: { value: portionOf, whose, ...basis },
      comparison,
    }),
  ),
);

export const repeats = oneOf<Quantity>(
  row([whole, word('hit', 'strike'), ahead(term('attack', 'move', 'flavour'))], (count) =>
    count.value > 1 ? count : undefined,
  ),
  row(
    [after((item) => Boolean(item?.senses.hit ?? item?.senses.flavour)), word('up to'), whole, word('times')],
    (_hits, _upTo, count) => (count.value > 2 ? { ...count, value: 2, most: count.most ?? count.value } : undefined),
  ),
  row(
    [
      whole,
      word('times', 'hits', 'time', 'strikes', 'attacks', 'blows'),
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

const perHit = oneOf<unknown>(
  word('each time', 'every time', 'each hit'),
  row([word('per', 'a', 'each'), word('hit', 'blow', 'strike')], () => true),
  word('each'),
);

export const printedPower = oneOf<number>(
  row([word('base'), single('plain'), maybe(term('power'))], (_base, power) => power),
  row([notByAmount, single('plain'), of, oneOf(term('power'), word('base')), maybe(perHit)], (_by, power) => power),
  row([term('power'), colon, single('plain'), not(term('times'))], (_word, _colon, power) => power),
  row([notByAmount, where(single('plain'), (power) => power >= 10), perHit], (_by, power) => power),
);

const LEAST_CAP = 20;

export const powerCap = row(
  [
    oneOf<unknown>(term('upTo'), word('max', 'maximum')),
    maybe(term('power')),
    where(single('plain'), (power) => power >= LEAST_CAP),
    maybe(term('power')),
    not(term('hp', 'damage', 'turn')),
  ],
  (_upTo, _word, power) => power,
);

/** "(max 5)", ", up to 3 stacks". */
export const stackCap = row(
  [
    maybe(oneOf<unknown>(term('open'), word(','))),
    oneOf<unknown>(term('upTo'), word('max', 'maximum', 'at most')),
    where(single('plain'), (count) => Number.isInteger(count) && count > 1 && count < LEAST_CAP),
    not(term('hp', 'damage', 'turn', 'stage', 'hit')),
    not(word('times')),
    maybe(term('state')),
    maybe(term('close')),
  ],
  (_open, _upTo, count) => count,
);

export const printedAccuracy = oneOf<number>(
  row([notByAmount, percentage, oneOf(accuracyWord, word('accurate'))], (_by, accuracy) => accuracy),
  row(
    [
      notByAmount,
      percentage,
      maybe(word('chance')),
      prep('to'),
      word('land', 'hit', 'connect'),
      not(term('party', 'factor', 'number', 'article', 'first', 'more')),
    ],
    (_by, accuracy) => accuracy,
  ),
  row([accuracyWord, colon, percentage, not(term('more', 'less'))], (_word, _colon, accuracy) => accuracy),
);
