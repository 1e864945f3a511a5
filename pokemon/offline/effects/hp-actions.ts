// The ways in which HP is lost and gained, and how a clause says how much.
import { type Clause, sideOf } from '../grammar/clause.ts';
import type { Action, Side } from '../tree.ts';
import type { Amount } from '../words/item.ts';
import { lines } from '../write/layout.ts';
import { amountOf, NAME, SELF, sidesOf, type Written } from '../write/phrasing.ts';

/** How much HP, however it is put. `usual` fills in for a wish that does not say. */
export function amountIn(c: Clause, usual?: Amount): Amount | undefined {
  const measured = c.value('amount', (_amount, { senses }) => !senses.comparison);
  if (measured) return measured;
  const whole = c.take('equal') && c.any('dealt', 'taken');
  if (whole) return { value: 1, of: whole.senses.dealt ? 'dealt' : 'taken' };
  const number = c.value('number', ({ unit, most, value }) => unit !== 'factor' && !most && value > 0);
  if (number)
    return { value: number.value, of: number.unit === 'plain' ? 'points' : usual?.of === 'dealt' ? 'dealt' : 'maxHp' };
  if (c.take('all')) return { value: 1, of: 'maxHp' };
  const degree = c.value('degree');
  return usual && degree
    ? { ...usual, value: usual.of === 'dealt' ? degree / 4 : degree ** 2 / 16 + (degree === 2 ? 0.25 : 0) }
    : usual;
}

/** "its HP" is the HP of whoever it happens to, unless the sentence has made clear that it is the other's. */
function measure(amount: Amount, side: Side, isOwn: boolean): Written {
  const whose = amount.whose?.pronoun === 'it' && isOwn ? side : sideOf(amount.whose, side);
  return amountOf(amount, whose === 'both' ? side : whose);
}

export const ofMaxHp = (value: number): Amount => ({ value, of: 'maxHp' });

export const HALF_DEALT: Amount = { value: 1 / 2, of: 'dealt' };

export const isRepeated = (c: Clause): boolean => c.context.trigger?.hook === 'onTurnEnd';

export const takeHp = (c: Clause): unknown => c.ownerOf(c.take('hp'));

export function loss(side: Side | 'both', given: Amount, isOwn: boolean, more: Partial<Action> = {}): Action {
  const amount = side === 'both' && given.whose?.pronoun ? { ...given, whose: undefined } : given;
  const [first = 'user'] = sidesOf(side);
  const { words, code } = measure(amount, first, isOwn || side === 'both');
  return {
    kind: 'action',
    key: `lose ${side}`,
    on: side,
    words: `${NAME[side]} loses ${side === 'both' ? words.replace("the user's", 'its') : words}`,
    code: (scope) =>
      lines(
        ...sidesOf(side).map(
          (each) => `${SELF[each]}.damage(${measure(amount, each, isOwn || side === 'both').code(scope)});`,
        ),
      ),
    ...(side === 'foe' && amount.of !== 'dealt' && { fixedDamage: code }),
    ...(side === 'user' && amount.of === 'maxHp' && { cost: amount }),
    ...more,
  };
}

/** "Loses 2% of its max HP for each Wound". */
export function lossPer(side: Side, amount: Amount, per: Written): Action {
  const { words, code } = measure(amount, side, true);
  return {
    kind: 'action',
    on: side,
    words: `${NAME[side]} loses ${words} ${per.words}`,
    code: (scope) => `${SELF[side]}.damage(${code(scope)} * ${per.code(scope)});`,
  };
}

export function recoil(amount: Amount): Action {
  const { words, code } = measure(amount, 'user', true);
  return {
    kind: 'action',
    key: 'recoil',
    on: 'user',
    words: `the user takes recoil equal to ${words}`,
    code: (scope) => `this.recoil(${code(scope)});`,
    usualTrigger: amount.of === 'dealt' ? 'hitting' : undefined,
    hints: { attack: amount.of === 'dealt' },
  };
}

export function healing(side: Side | 'both', amount: Amount): Action {
  const written = (each: Side): Written =>
    measure(amount.of === 'damage' ? { ...amount, of: 'dealt' } : amount, each, true);
  const isDrain = side === 'user' && (amount.of === 'dealt' || amount.of === 'damage');
  return {
    kind: 'action',
    key: `heal ${side}`,
    on: side,
    words: `${NAME[side]} restores ${written(side === 'foe' ? side : 'user').words.replace(side === 'both' ? "the user's" : /^$/, 'its')}`,
    code: (scope) =>
      lines(
        ...sidesOf(side).map((each) => `${SELF[each]}.${isDrain ? 'drain' : 'heal'}(${written(each).code(scope)});`),
      ),
    usualTrigger: isDrain ? 'hitting' : amount.of === 'taken' ? 'struck' : undefined,
    hints: isDrain ? { attack: true, name: 'Drain' } : { tags: ['heal'], name: 'Mend' },
  };
}

export function leeching(amount: Amount): Action {
  const { words, code } = amountOf(amount, 'foe');
  return {
    kind: 'action',
    on: 'foe',
    words: `the user drains ${words}`,
    code: (scope) => `this.drain(this.foe.damage(${code(scope)}));`,
    hints: { name: 'Leech' },
  };
}
