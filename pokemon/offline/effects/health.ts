// Healing, draining, recoil and damage outside the formula.
import { type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Effect } from '../tree.ts';
import type { Amount } from '../words/item.ts';
import { lines } from '../write/layout.ts';
import { filterWords } from '../write/move-filter.ts';
import { NAME, OTHER, SELF, sidesOf } from '../write/phrasing.ts';
import { blocking } from './defences.ts';
import {
  amountIn,
  HALF_DEALT,
  healing,
  isRepeated,
  leeching,
  loss,
  lossPer,
  ofMaxHp,
  recoil,
  takeHp,
} from './hp-actions.ts';
import { tallyIn } from './power.ts';
import { becomes, forSide, receiver, undergoer } from './reading.ts';
import { isScenery } from './scenery.ts';

export const HEALTH: readonly Reading<Effect>[] = [
  (c) => {
    const verb =
      c.take('heal') ??
      (c.find('have', ({ text }) => /^g/.test(text)) && c.take('back')) ??
      // "Gives back half of the damage as health", "a tenth of my health back".
      (c.find(
        'amount',
        ({ senses }) =>
          senses.amount?.of !== 'taken' && (senses.amount?.of !== 'damage' || c.context.previous?.hints?.attack),
      ) &&
        !c.mentions('deal') &&
        !c.find('who', ({ senses }) => senses.who?.side === 'foe') &&
        (c.take('back') ?? c.take('reflect', ({ text }) => text.startsWith('return')))) ??
      (c.find('amount') && (c.word('gain', 'gains') ?? c.take('cure')));
    if (!verb) return undefined;
    c.take('back');
    // "A healing light".
    if (verb.text === 'healing' && c.context.alone) c.value('thing', ({ hints, proper }) => !hints.attack && !proper);
    const isRegeneration = /^regen(eration)?$/.test(verb.text) && !c.isMove && !c.context.trigger;
    const isAttack =
      c.context.previous?.hints?.attack && !c.context.lasting && !c.context.trigger && !c.mentions('number');
    const amount = amountIn(
      c,
      isAttack ? HALF_DEALT : ofMaxHp(isRepeated(c) || isRegeneration ? 1 / 16 : c.isMove ? 1 / 2 : 1 / 4),
    );
    c.take('than');
    const owner = c.ownerOf(c.take('hp'));
    const side = owner ? c.agent() && sideOf(owner, 'user') : receiver(c, verb, 'user');
    // "Restores half of the target's HP" does not say who gets it.
    if (amount?.whose?.side === 'foe' && !amount.whose.pronoun && !c.mentions('who')) return undefined;
    const ongoing = c.mentions('amount', 'number', 'all') ? undefined : healing(side, ofMaxHp(1 / 16));
    return amount && { ...healing(side, amount), ongoing, ...(isRegeneration && { usualTrigger: 'turnEnd' as const }) };
  },
  (c) => {
    const verb = c.take('drain');
    if (!verb) return undefined;
    // "A seed that drains them" goes on doing so.
    const isParasite = c.context.previous?.kind === 'state' && !c.context.trigger;
    const amount = amountIn(
      c,
      isRepeated(c) || isParasite || (c.find('hp') && c.find('number')) ? ofMaxHp(1 / 8) : HALF_DEALT,
    );
    const weapon = c.isMove ? c.value('thing', ({ hints }) => hints.attack) : undefined;
    if (weapon && amount?.of === 'dealt')
      return { ...healing('user', amount), hints: { ...weapon.hints, name: `Draining ${weapon.name}` } };
    const isLife = takeHp(c) ?? c.mentions('hp', 'amount') ?? false;
    c.value(
      'who',
      ({ side }, { prep }) => side === 'foe' && (prep === 'from' || !prep) && c.items[0]?.senses.who?.side !== 'foe',
    );
    c.agent();
    if (!amount || (!isLife && /^(steal|absorb)/.test(verb.text))) return undefined;
    if (amount.of === 'dealt' || amount.of === 'damage')
      return !c.context.trigger || c.context.trigger.hook === 'onHit' ? healing('user', amount) : undefined;
    if (amount.of !== 'maxHp' && amount.of !== 'points' && amount.of !== 'hp') return undefined;
    return { ...leeching(amount), usualTrigger: isParasite ? 'turnEnd' : undefined };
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
    c.take('than');
    // "I take 10% of the damage back".
    if (verb.senses.take && c.context.previous?.hints?.attack && c.take('back')) {
      const share = c.value('amount', ({ of }) => of === 'damage' || of === 'dealt');
      return share && undergoer(c, verb) === 'user' && recoil({ ...share, of: 'dealt' });
    }
    const isVague = !c.mentions('amount', 'number', 'equal');
    // "takes half damage" is a multiplier.
    if (
      (isVague && !noun) ||
      (verb.senses.take &&
        noun &&
        (c.find('number', ({ start, senses }) => start < noun.start && senses.number?.unit !== 'plain') ||
          c.find('amount', ({ senses }) => senses.amount?.of === 'damage')))
    )
      return undefined;
    // "Take 50 HP off them".
    const robbed =
      verb.senses.take &&
      c.value('who', ({ side }, { prep }) => side === 'foe' && prep === 'from' && !c.mentions('damage'));
    const payer = robbed ? 'foe' : verb.text.startsWith('cost') ? c.object(verb)?.side : undefined;
    if (payer) c.agent();
    const side = payer ?? undergoer(c, verb);
    const amount = amountIn(c, ofMaxHp(1 / 8));
    const per = amount && side !== 'both' && c.mentions('thing', 'state') ? tallyIn(c) : undefined;
    if (per && amount && side !== 'both') return lossPer(side, amount, per);
    if (amount?.of === 'damage') return side === 'foe' && loss(side, { ...amount, of: 'taken' }, true);
    if (amount?.of === 'taken' && side === 'user') return undefined;
    return amount && (amount.of === 'dealt' && side === 'user' ? recoil(amount) : loss(side, amount, true));
  },
  (c) => {
    const verb = c.take('reflect') ?? (c.find('deal') && c.take('back'));
    if (c.find('amount', ({ senses }) => senses.amount?.of === 'dealt')) return undefined;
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
    const verb =
      c.take('hurt') ??
      c.take('damage') ??
      (c.find('amount') &&
        (c.take('deal') ??
          c.take('lower', ({ text }) => /^(take|knock|shave|subtract|lop|tear|rip)/.test(text)) ??
          c.take('make', ({ text }) => text.startsWith('caus'))));
    if (!verb) return undefined;
    c.take('damage');
    if (c.find('amount')) c.any('always', 'unleash');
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
    if (isVague && side === 'foe' && c.isMove && !c.context.trigger && !c.context.lasting) return undefined;
    if (isVague && side === 'user' && c.isMove && !c.context.trigger)
      return recoil(amountIn(c, { value: 1 / 3, of: 'dealt' }) as Amount);
    const amount = amountIn(c, ofMaxHp(1 / 8));
    if (amount?.of === 'damage' && side === 'user' && c.context.previous?.hints?.attack)
      return recoil({ ...amount, of: 'dealt' });
    if (!amount || (amount.of === 'damage' && side !== 'foe')) return undefined;
    if (amount.of === 'dealt' && side === 'user') return recoil(amount);
    return loss(side, amount.of === 'damage' ? { ...amount, of: 'taken' } : amount, false, {
      hints: { attack: c.isMove && side === 'foe' && !c.context.trigger && !c.context.lasting },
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
    // Spores that "knock them out" put them to sleep.
    const { previous } = c.context;
    if (side === 'foe' && previous && isScenery(previous) && /^knock/.test(verb?.text ?? '')) return undefined;
    // "Would it kill you" and "that killed me" ask for no fainting.
    if (!side || (side === 'user' && !verb.senses.faint && !c.items.some(({ text }) => text.endsWith('self'))))
      return undefined;
    return {
      kind: 'action',
      on: side,
      words: `${NAME[side]} faints`,
      code: () => lines(...sidesOf(side).map((each) => `${SELF[each]}.setHp(0);`)),
      ...(side === 'user' && { phase: 'always' }),
      ...(side === 'foe' && {
        fixedDamage: () => 'this.foe.maxHp',
        hints: c.context.trigger ? {} : { attack: true, accuracy: 30 },
      }),
    };
  },
  (c) => {
    const verb = c.take('heal');
    // "It does not heal" is said of the move.
    if (
      c.find('not', ({ text }) => /^(doesnt|not|dont|no)$/.test(text)) &&
      !c.find('who', ({ senses, prep }) => senses.who?.side === 'foe' || prep === 'for')
    )
      return undefined;
    const barred = verb && c.value('who', (_who, { prep }) => prep === 'for')?.side;
    const side =
      verb &&
      (c.take('not') ?? c.take('prevent')) &&
      (c.isPassive(c.items.find(({ senses }) => senses.prevent) ?? verb) || !c.mentions('prevent')
        ? undergoer(c, verb, 'foe')
        : c.agent() && undergoer(c, verb, 'foe'));
    c.take('hp');
    return side && forSide(barred ?? side, `${NAME[barred ?? side]} cannot heal`, 'getHealing', becomes(0));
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
  (c) => {
    const verb = c.take('thatAmount') && c.take('and') && c.any('drain', 'heal') && c.any('lose', 'take');
    const amount =
      verb && c.subject(verb)?.side === 'foe'
        ? c.value('amount', ({ of }) => of === 'maxHp' || of === 'points')
        : undefined;
    c.value('who', ({ side }) => side === 'user');
    return amount && leeching(amount);
  },
  (c) => {
    const formula = c.any('damage', 'lose') && c.value('formula');
    const side = formula && c.value('who', (who) => who.side === 'foe');
    c.agent();
    if (!formula || (c.mentions('lose') && !side)) return undefined;
    const code: Action['code'] = (scope) => `Math.max(0, ${formula.code(scope)})`;
    return {
      kind: 'action',
      on: 'foe',
      words: `the target loses ${formula.words}`,
      code: (scope) => `this.foe.damage(${code(scope)});`,
      fixedDamage: code,
      usualTrigger: c.mentions('also') ? 'hitting' : undefined,
      hints: { attack: true },
    };
  },
  (c) => {
    const moves = c.isMove && c.context.alone && c.value('filter', ({ single, tags }) => single && tags?.length === 1);
    const tag = moves && filterWords({ ...moves, attacks: false });
    if (tag === 'recoil moves') return recoil({ value: 1 / 3, of: 'dealt' });
    return tag === 'healing moves'
      ? healing('user', ofMaxHp(1 / 2))
      : tag === 'draining moves' && healing('user', HALF_DEALT);
  },
  (c) => {
    const spikes =
      c.context.alone &&
      c.value(
        'thing',
        ({ name, hints }) =>
          !/Poison|Fire|Electric|Ice/.test(hints.type ?? '') &&
          /(Thorn|Spike|Barb|Spine|Quill)s$|^(Thorny|Spiky|Rough|Prickly) (Skin|Body|Armou?r|Hide|Shell)$/.test(name),
      );
    return spikes && { ...loss('foe', ofMaxHp(1 / 8), true), usualTrigger: 'touched', hints: { name: spikes.name } };
  },
  (c) => {
    if (c.isMove || c.context.trigger) return undefined;
    const moves = c.moves(({ owner }, item) => !owner && item === c.items[0] && !item.senses.ailments);
    const verb = moves?.types && c.take('heal');
    if (!moves || !verb || c.object(verb)?.side !== 'user') return undefined;
    if (c.take('insteadOf') && c.any('hurt', 'damaging')) c.value('who');
    const amount = amountIn(c, ofMaxHp(1 / 4));
    return amount && { ...healing('user', amount), along: blocking('user', moves, false) };
  },
  (c) => {
    // "A hug that squeezes them every turn".
    const blow =
      c.isMove &&
      isRepeated(c) &&
      (c.take('thing', ({ senses }) => senses.thing?.hints.attack) ?? c.any('unleash', 'hit'));
    return blow && c.object(blow)?.side === 'foe' && c.agent() && loss('foe', ofMaxHp(1 / 8), true);
  },
  (c) => {
    if (!c.take('shareHp')) return undefined;
    c.value('who');
    return {
      kind: 'action',
      on: 'foe',
      words: 'the user shares HP with the target equally',
      code: () =>
        lines(
          'const average = Math.floor((this.hp + this.foe.hp) / 2);',
          'this.foe.setHp(average);',
          'this.setHp(average);',
        ),
      hints: { name: 'Even Split' },
    };
  },
];
