// Conditions on what has happened: this turn, last turn, and to this move.
import { quote } from '../../../engine/kit.ts';
import type { Clause, Reading } from '../grammar/clause.ts';
import type { Condition } from '../tree.ts';
import { filterCode, filterWords } from '../write/move-filter.ts';
import { anyOf, isOneOf, joined, NAME, named, OWNER, SELF } from '../write/phrasing.ts';
import { about, ailing, CHARGING, namesIn, not, SUCCESS, withinFirst } from './common.ts';

const thisTurn = (c: Clause): unknown => c.value('duration', ({ turns, next }) => turns === 1 && !next);

const lastTurn = (c: Clause): unknown => (c.word('last', 'previous') && c.take('turn')) || false;

export const EVENTS: readonly Reading<Condition>[] = [
  (c) => {
    const order = c.any('first', 'last') ?? c.word('before the user', 'before me');
    if (!order) return undefined;
    c.take('act');
    c.value('filter', ({ self }) => self);
    thisTurn(c);
    const side = about(c, c.value('who') ?? { side: 'user' });
    const userFirst = (side === 'user') === !order.senses.last;
    return {
      words: `the user moves ${userFirst ? 'first' : 'last'}`,
      code: () => (userFirst ? 'this.foe.history.pendingMove !== undefined' : '!this.foe.history.pendingMove'),
    };
  },
  (c) => {
    const turns = c.value('firstTurns');
    c.word('it');
    return turns !== undefined && withinFirst(turns);
  },
  (c) => {
    // A move that asks whether the user "was hit" means this turn.
    if (!thisTurn(c) && !(c.isMove && !c.context.lasting && c.items.some(({ text }) => text === 'was')))
      return undefined;
    const verb = c.take('hit') ?? (c.any('take', 'lose') && c.any('damage', 'hp')) ?? c.any('taken', 'hurt');
    const moves = c.moves();
    if (!verb || (verb.senses.hit && !c.isPassive(verb))) return undefined;
    c.value('who', ({ side }, { prep }) => side === 'foe' && prep === 'by');
    const side = about(
      c,
      c.value('who', ({ possessive }) => !possessive),
    );
    c.value('who', ({ side: whose }) => whose === 'foe');
    if (!side) return undefined;
    if (!verb.senses.hit && !moves)
      return { words: `${NAME[side]} took damage this turn`, code: () => `${SELF[side]}.history.damageThisTurn > 0` };
    const hit = `${SELF[side]}.history.hitThisTurn`;
    return {
      words: `${NAME[side]} was hit by ${filterWords({ ...moves, attacks: true })} this turn`,
      code: (scope) =>
        [`${hit} !== undefined`, filterCode(moves ?? {})(scope.about(`${hit}.move`, 'onStruck'))]
          .filter(Boolean)
          .join(' && '),
    };
  },
  (c) => {
    const moves = c.take('use') && thisTurn(c) && c.moves();
    c.word('use');
    if (!moves || about(c) !== 'foe') return undefined;
    const pending = 'this.foe.history.pendingMove';
    return {
      words: `the target selected ${filterWords(moves)} this turn`,
      code: (scope) =>
        [`${pending} !== undefined`, filterCode(moves)(scope.about(pending, 'move'))].filter(Boolean).join(' && '),
    };
  },
  (c) => {
    const failed = c.take('lastMove') && c.any('fail', 'miss');
    const side = failed && about(c);
    return side && { words: `${OWNER[side]} last move failed`, code: () => `${SELF[side]}.history.lastMoveFailed` };
  },
  (c) => {
    const repeated = c.isMove && c.take('use') && (lastTurn(c) || c.take('repeated'));
    c.agent();
    return (
      repeated && {
        words: 'the user used this move last turn',
        code: ({ name }) => `this.history.streak > 0 && this.history.lastMove?.name === ${quote(name)}`,
      }
    );
  },
  (c) => {
    const names = c.take('use', ({ text }) => text === 'using' || text === 'used') && namesIn(c);
    const side = names && about(c);
    if (side !== 'foe' || !names) return undefined;
    const listed = joined(names.map(named), 'or');
    if (c.mentions('be'))
      return {
        words: `the target is using ${listed}`,
        code: () => anyOf(names.map((name) => `this.foe.hasMark(${quote(name)})`)),
      };
    return (
      c.mentions('have') && {
        words: `the target has used ${listed}`,
        code: () => `this.foe.history.movesUsed.some(({ name }) => ${isOneOf('name', names)})`,
      }
    );
  },
  (c) => {
    const trait =
      c.value('trait', (each) => each === 'superEffective' || each === 'resisted') ??
      (c.take('critical') && 'critical');
    if (!trait) return undefined;
    c.agent();
    c.value('filter', ({ self }) => self);
    c.word('land', 'lands', 'score', 'scores');
    c.value('who', ({ side }, { prep }) => side === 'foe' && prep);
    const words =
      trait === 'critical'
        ? 'is a critical hit'
        : trait === 'resisted'
          ? 'is not very effective'
          : 'is super effective';
    return (
      (c.isMove || trait !== 'critical' || c.mentions('filter')) && {
        words: `the move ${words}`,
        code: filterCode({ trait }),
      }
    );
  },
  (c) => {
    const fell = c.isMove && !c.context.lasting && c.any('knockOut', 'faint');
    c.agent();
    const who = c.value('who', ({ side }) => side === 'foe');
    return (
      fell &&
      (who || (fell.senses.knockOut && !c.isPassive(fell))) &&
      !c.find('be') === !c.isPassive(fell) && { words: 'the target faints', code: () => 'this.foe.hp === 0' }
    );
  },
  (c) => {
    if (!c.isMove || c.context.lasting) return undefined;
    c.agent();
    const verb =
      c.any('succeed', 'miss', 'fail', 'sureHit') ??
      c.take(
        'hit',
        (item) =>
          !c.isPassive(item) && !(c.items.length === 1 && item.text === 'hit' && !c.context.previous?.hints?.attack),
      ) ??
      (c.take('lose') && c.take('hp'));
    const foe = c.value(
      'who',
      ({ side }, item) => side === 'foe' && verb && item.start < verb.start === (verb.senses.hp === true),
    );
    if (!verb || (verb.senses.hp && !foe)) return undefined;
    // "When I attack" does not ask whether the attack lands.
    if (/^attacks?$/.test(verb.text) && c.items[0]?.senses.who?.side === 'user') return undefined;
    // In "if the target is burned and did not hit", it is not this move that hits.
    if (c.context.subject === 'foe' && !c.mentions('who', 'filter') && (verb.senses.hit ?? verb.senses.miss))
      return undefined;
    return verb.senses.miss || verb.senses.fail ? not(SUCCESS) : SUCCESS;
  },
  (c) =>
    c.isMove && c.take('inEffect') && { words: 'this move is already in effect', code: ({ inEffect }) => inEffect },
  (c) => {
    const cure = c.context.previous ?? c.context.before;
    if (!c.isMove || cure?.key !== 'cure user' || !c.mentions('be') || !c.any('cure', 'remove')) return undefined;
    if (!c.any('status', 'state') && !c.word('one')) c.word('anything');
    // The cure comes after whatever is done before the strike.
    return (
      /status conditions$/.test(cure.words) && {
        ...ailing('user', undefined),
        words: 'a status condition is cured',
        phase: 'before',
      }
    );
  },
  (c) => c.isMove && c.word('charging') && about(c) === 'user' && CHARGING,
];
