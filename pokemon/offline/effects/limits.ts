// Effects that set a bound: on damage, on HP, and on how often a move can be used.
import { quote } from '../../../engine/kit.ts';
import type { Reading } from '../grammar/clause.ts';
import type { Effect } from '../tree.ts';
import { amountOf, plural } from '../write/phrasing.ts';
import { agreeing, becomes, forMoves, forSide, movesIn } from './reading.ts';

const LONGEST_COOLDOWN = 20;

export const LIMITS: readonly Reading<Effect>[] = [
  (c) => {
    const isCapped = c.take('capped') ?? (c.any('not') && c.value('comparison', (each) => each === '>'));
    const noun = isCapped && (c.take('taken') ?? (c.any('take', 'lose') && (c.take('damage') ?? c.find('amount'))));
    const cap = noun && c.value('amount', ({ of }) => of === 'maxHp' || of === 'points');
    if (!cap || !c.take('oneHit')) return undefined;
    c.agent();
    const { words, code } = amountOf(cap, 'user');
    return forSide(
      'user',
      `the damage taken from one hit cannot exceed ${words}`,
      'getDamageTaken',
      (soFar, scope) => `Math.min(${soFar}, ${code(scope)})`,
      { hints: { name: 'Unyielding' } },
    );
  },
  (c) =>
    c.isMove &&
    c.take('matchHp') &&
    c.agent() && {
      kind: 'action',
      on: 'foe',
      words: "the target's HP is lowered to the user's HP",
      code: () => 'this.foe.damage(Math.max(0, this.foe.hp - this.hp));',
      fixedDamage: () => 'Math.max(0, this.foe.hp - this.hp)',
      hints: { attack: true, name: 'Leveller' },
    },
  (c) => {
    const time =
      c.isMove && c.take('cooldown') && c.value('duration', ({ turns, most }) => !most && turns <= LONGEST_COOLDOWN);
    if (!time) return undefined;
    c.agent();
    return {
      kind: 'action',
      phase: 'always',
      words: `this move cannot be used again for ${plural(time.turns, 'turn')}`,
      code: ({ name }) =>
        `this.mark(${quote(`${name.slice(0, 60)} (cooldown)`)}, {\n  turns: ${time.turns + 1},\n  hooks: { allowsMove: (allowed, { name }) => allowed && name !== ${quote(name)} },\n});`,
    };
  },
  (c) => {
    const moves = c.take('ignore') && c.take('typeImmunity') && movesIn(c);
    return (
      moves &&
      forMoves(
        moves,
        `${moves.words} ${agreeing(moves, 'ignores', 'ignore')} type immunities`,
        'getEffectiveness',
        (soFar) => `${soFar} || 1`,
        {
          hints: { attack: moves.filter.self },
        },
      )
    );
  },
  (c) => {
    if (!c.take('betterAttack')) return undefined;
    c.take('calculate');
    c.take('damage');
    const moves = movesIn(c);
    return forMoves(
      moves,
      `${moves.words} ${agreeing(moves, 'uses', 'use')} the user's higher attacking stat`,
      'getAttack',
      becomes("Math.max(this.stat('attack'), this.stat('specialAttack'))"),
      { hints: { attack: moves.filter.self } },
    );
  },
  (c) =>
    c.take('slowFirst') &&
    c.agent() &&
    // A tenth of a priority step settles the order within a bracket and no more.
    forSide(
      'user',
      'the slower fighter moves first',
      'getPriority',
      (soFar) => `${soFar} + Math.sign(this.foe.stat('speed') - this.stat('speed')) / 10`,
      { hints: { name: 'Topsy-Turvy' } },
    ),
];
