// Healing, draining, recoil and damage outside the formula.
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Effect, Side } from '../tree.ts';
import type { Amount } from '../words/item.ts';
import { lines } from '../write/layout.ts';
import { amountOf, NAME, OTHER, SELF, sidesOf, type Written } from '../write/phrasing.ts';
import { becomes, forSide, receiver, undergoer } from './reading.ts';

/** How much HP, however it is put. `usual` fills in for a wish that does not say. */
function amountIn(c: Clause, usual?: Amount): Amount | undefined {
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

const ofMaxHp = (value: number): Amount => ({ value, of: 'maxHp' });
const isRepeated = (c: Clause): boolean => c.context.trigger?.hook === 'onTurnEnd';
const takeHp = (c: Clause): unknown => c.ownerOf(c.take('hp'));

function loss(side: Side | 'both', amount: Amount, isOwn: boolean, more: Partial<Action> = {}): Action {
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
    ...more,
  };
}

function recoil(amount: Amount): Action {
  const { words, code } = measure(amount, 'user', true);
  return {
    kind: 'action',
    key: 'recoil',
    on: 'user',
    words: `the user takes recoil equal to ${words}`,
    code: (scope) => `this.recoil(${code(scope)});`,
    hints: { attack: amount.of === 'dealt' },
  };
}

function healing(side: Side | 'both', amount: Amount): Action {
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
    hints: isDrain ? { attack: true, name: 'Drain' } : { tags: ['heal'], name: 'Mend' },
  };
}

export const HEALTH: readonly Reading<Effect>[] = [
  (c) => {
    const verb = c.take('heal') ?? (c.find('have') && c.take('back')) ?? (c.find('amount') && c.word('gain', 'gains'));
    if (!verb) return undefined;
    c.take('back');
    const amount = amountIn(c, ofMaxHp(isRepeated(c) ? 1 / 16 : c.isMove ? 1 / 2 : 1 / 4));
    const owner = c.ownerOf(c.take('hp'));
    // "Water moves do not hurt me, they heal me."
    if (c.context.previous?.kind === 'modifier' && c.context.previous.blocks) c.word('they');
    const side = owner ? c.agent() && sideOf(owner, 'user') : receiver(c, verb, 'user');
    return amount && healing(side, amount);
  },
  (c) => {
    const verb = c.take('drain');
    if (!verb) return undefined;
    const amount = amountIn(c, isRepeated(c) ? ofMaxHp(1 / 8) : { value: 1 / 2, of: 'dealt' });
    const isLife = takeHp(c) ?? c.mentions('hp', 'amount') ?? false;
    c.value(
      'who',
      ({ side }, { prep }) => side === 'foe' && (prep === 'from' || !prep) && c.items[0]?.senses.who?.side !== 'foe',
    );
    c.agent();
    if (!amount || (!isLife && /^(steal|absorb)/.test(verb.text))) return undefined;
    if (amount.of === 'dealt')
      return !c.context.trigger || c.context.trigger.hook === 'onHit' ? healing('user', amount) : undefined;
    if (amount.of !== 'maxHp' && amount.of !== 'points' && amount.of !== 'hp') return undefined;
    const { words, code } = amountOf(amount, 'foe');
    return {
      kind: 'action',
      on: 'foe',
      words: `the user drains ${words}`,
      code: (scope) => `this.drain(this.foe.damage(${code(scope)}));`,
      hints: { name: 'Leech' },
    };
  },
  (c) => {
    const noun = c.take('recoil');
    if (!noun) return undefined;
    c.any('take', 'lose');
    c.take('than');
    c.take('damage');
    const amount = amountIn(c, { value: 1 / 3, of: 'dealt' });
    return (
      amount &&
      undergoer(c, undefined) === 'user' &&
      recoil(amount.of === 'damage' ? { ...amount, of: 'dealt' } : amount)
    );
  },
  (c) => {
    const verb = c.any('lose', 'take');
    if (!verb) return undefined;
    const noun = c.any('damage', 'hp');
    const isVague = !c.mentions('amount', 'number', 'equal');
    // "takes half damage" is a multiplier.
    if (
      (isVague && !noun) ||
      (verb.senses.take &&
        noun &&
        (c.find('number', ({ start, senses }) => start < noun.start && senses.number?.unit !== 'plain') ||
          c.find(
            'amount',
            ({ senses }) => senses.amount?.of === 'damage' && !/same/.test(c.find('amount')?.text ?? ''),
          )))
    )
      return undefined;
    const side = undergoer(c, verb);
    const amount = amountIn(c, ofMaxHp(1 / 8));
    if (amount?.of === 'damage') return side === 'foe' && loss(side, { ...amount, of: 'taken' }, true);
    if (amount?.of === 'taken' && side === 'user') return undefined;
    return amount && (amount.of === 'dealt' && side === 'user' ? recoil(amount) : loss(side, amount, true));
  },
  (c) => {
    const verb = c.take('reflect') ?? (c.find('deal') && c.take('back'));
    if (!verb) return undefined;
    c.take('back');
    const amount = amountIn(c, { value: 1 / 2, of: 'taken' });
    const noun = c.any('damage', 'taken');
    const side = sideOf(c.object(verb), 'foe');
    c.agent();
    if (!amount || side !== 'foe' || !(noun ?? c.mentions('amount'))) return undefined;
    return loss(
      'foe',
      amount.of === 'damage' || (amount.of === 'maxHp' && !c.mentions('amount')) ? { ...amount, of: 'taken' } : amount,
      true,
      { usualTrigger: 'struck' },
    );
  },
  (c) => {
    const verb = c.take('hurt') ?? c.take('damage') ?? (c.find('amount') && c.take('deal'));
    if (!verb) return undefined;
    c.take('damage');
    const object = c.value('who', ({ possessive }, item) => !possessive && (item !== c.items[0] || c.isPassive(verb)));
    const side = sideOf(object, 'foe');
    c.agent();
    const isVague = !c.mentions('amount', 'number', 'equal');
    if (
      c.find('number', ({ senses, start }) => senses.number?.unit === 'share' && start < verb.start) ||
      c.find('number', ({ senses }) => senses.number?.signed)
    )
      return undefined;
    // A move that just "deals damage" is an attack.
    if (isVague && side === 'foe' && !c.context.trigger && !c.context.lasting) return undefined;
    if (isVague && side === 'user' && c.isMove && !c.context.trigger)
      return recoil(amountIn(c, { value: 1 / 3, of: 'dealt' }) as Amount);
    const amount = amountIn(c, ofMaxHp(1 / 8));
    if (!amount || (amount.of === 'damage' && side !== 'foe')) return undefined;
    if (amount.of === 'dealt' && side === 'user') return recoil(amount);
    return loss(side, amount.of === 'damage' ? { ...amount, of: 'taken' } : amount, false, {
      hints: { attack: side === 'foe' && !c.context.trigger && !c.context.lasting },
    });
  },
  (c) => {
    const hp = c.take('hp');
    c.take('current');
    const half =
      hp &&
      (c.value('factor') ??
        c.value('number', ({ unit }, { prep }) => unit === 'share' && prep === 'by' && c.find('lower'))?.value);
    c.take('lower');
    const side = sideOf(
      c.value('who', ({ possessive }) => possessive),
      'foe',
    );
    c.agent();
    return (
      half !== undefined &&
      half < 1 &&
      !c.mentions('maximum') &&
      loss(side, { value: c.mentions('factor') ? 1 - half : half, of: 'hp' }, true, {
        hints: { attack: side === 'foe' },
      })
    );
  },
  (c) => {
    const verb = c.take('faint') ?? c.take('knockOut');
    const side = verb && (verb.senses.faint ? undergoer(c, verb) : c.agent() && sideOf(c.object(verb), 'foe'));
    if (!side) return undefined;
    return {
      kind: 'action',
      on: side,
      words: `${NAME[side]} faints`,
      code: () => lines(...sidesOf(side).map((each) => `${SELF[each]}.setHp(0);`)),
      ...(side === 'user' && { phase: 'always' }),
      ...(side === 'foe' && {
        fixedDamage: () => 'this.foe.maxHp',
        hints: { attack: !c.context.trigger, accuracy: 30 },
      }),
    };
  },
  (c) => {
    const verb = c.take('heal');
    const side =
      verb &&
      (c.take('not') ?? c.take('prevent')) &&
      (c.isPassive(c.items.find(({ senses }) => senses.prevent) ?? verb) || !c.mentions('prevent')
        ? undergoer(c, verb, 'foe')
        : c.agent() && undergoer(c, verb, 'foe'));
    c.take('hp');
    return side && forSide(side, `${NAME[side]} cannot heal`, 'getHealing', becomes(0));
  },
  (c) => {
    const verb = c.take('swap');
    const owners = verb && c.take('hp') && [c.value('who'), c.value('who')];
    return (
      owners && {
        kind: 'action',
        on: OTHER.user,
        words: 'the user swaps HP with the target',
        code: () => lines('const { hp } = this.foe;', 'this.foe.setHp(this.hp);', 'this.setHp(hp);'),
      }
    );
  },
];
