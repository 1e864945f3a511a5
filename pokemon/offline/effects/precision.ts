// Accuracy, critical hits, the order of moves, and what a move passes through.
import { type Reading, sideOf } from '../grammar/clause.ts';
import type { Effect, Modifier, Side } from '../tree.ts';
import { filterCode, filterWords, isSelective } from '../write/move-filter.ts';
import { isOneOf, joined, NAME, OWNER, STAT_NAMES, tidy } from '../write/phrasing.ts';
import {
  agreeing,
  becomes,
  factorOf,
  forMoves,
  forSide,
  have,
  movesIn,
  movesOf,
  ownsEarlierMoves,
  plus,
  stepsOf,
  times,
  undergoer,
} from './reading.ts';
import { boostOf, stagesIn } from './stages.ts';
import { aimedAtFoe } from './strength.ts';

const signed = (value: number): string => `${value > 0 ? '+' : ''}${value}`;
const DEFENSIVE = ['defense', 'specialDefense', 'evasion'];
const CERTAIN_CRITICAL = 3;

export const PRECISION: readonly Reading<Effect>[] = [
  (c) => {
    const verb = c.take('sureHit') ?? (c.take('not') && c.any('dodge', 'miss'));
    if (!verb) return undefined;
    c.value(
      'who',
      ({ side }, item) =>
        side === 'foe' && (verb.senses.dodge || verb.text.includes('avoid') || item.start > verb.start),
    );
    const moves = movesIn(c);
    return forMoves(
      moves,
      `${moves.words} never ${agreeing(moves, 'misses', 'miss')}`,
      'getAccuracy',
      becomes(Infinity),
      { stats: { accuracy: Infinity }, hints: { name: 'Sure Aim' } },
    );
  },
  (c) => {
    const sharper = c.find('filter') && c.take('comparative', ({ text }) => text === 'more accurate');
    const share = sharper && (c.value('number', ({ unit }) => unit === 'share')?.value ?? 0.3);
    const noun = c.take('statList', (item) => stagesIn(item)?.join() === 'accuracy');
    const isSet =
      !c.mentions('raise', 'lower', 'more', 'less', 'multiply') || c.items.some(({ prep }) => prep === 'to');
    const stated = isSet
      ? c.value(
          'number',
          ({ unit, value, signed }) => !signed && (unit === 'share' || (unit === 'plain' && value >= 10)),
        )
      : undefined;
    const accuracy =
      c.value('printedAccuracy') ??
      (noun && stated && tidy(stated.unit === 'share' ? stated.value * 100 : stated.value));
    if (accuracy !== undefined) c.any('change', 'raise', 'lower');
    const factor = share
      ? 1 + share
      : accuracy === undefined && noun && (c.find('filter') || ownsEarlierMoves(c))
        ? factorOf(c, 0.3)
        : undefined;
    if (accuracy === undefined && factor === undefined) return undefined;
    const moves = movesIn(c, noun);
    if (accuracy === undefined)
      return forMoves(moves, `${have(moves)} ${tidy(factor ?? 1)}x accuracy`, 'getAccuracy', times(factor ?? 1));
    return forMoves(
      moves,
      `${have(moves)} ${accuracy}% accuracy`,
      'getAccuracy',
      moves.filter.self ? becomes(accuracy) : (soFar) => `${soFar} === Infinity ? ${soFar} : ${accuracy}`,
      { stats: { accuracy } },
    );
  },
  (c) => {
    const isUntouched = c.mentions('be') && c.take('not') && c.take('hit');
    if (c.find('dodge')) c.any('damage', 'all');
    const verb = isUntouched || (c.take('dodge') ?? (c.find('filter') && c.take('miss')));
    if (!verb || (c.mentions('not') && !isUntouched) || (isUntouched && c.find('filter'))) return undefined;
    const moves = c.moves() ?? {};
    if (moves.self || (verb.senses.miss && moves.owner === 'user')) return undefined;
    const side = !verb.senses.miss ? undergoer(c, verb) : sideOf(c.object(verb), 'user');
    if (side === 'both') return undefined;
    return forSide(side, `${NAME[side]} avoids ${filterWords(moves)}`, 'getEvasion', becomes(Infinity), {
      tests: [filterCode(moves)],
      moves,
      usualDuration: { turns: 1 },
      usualChance: isSelective(moves) ? undefined : 0.3,
      hints: { name: 'Sidestep', priority: c.context.lasting ? undefined : 4 },
    });
  },
  (c) => {
    const noun = c.take('criticalRate') ?? (c.mentions('more', 'raise', 'number') ? c.take('critical') : undefined);
    if (!noun || c.mentions('damage')) return undefined;
    c.take('more', ({ text }) => text === 'more often' && c.mentions('raise'));
    const steps = stepsOf(c);
    if (steps === undefined) return undefined;
    const isStage =
      !c.mentions('filter') &&
      c.mentions('raise', 'lower') &&
      (c.context.trigger !== undefined || (c.isMove && c.mentions('who') && !c.context.lasting));
    if (isStage) return boostOf(sideOf(c.ownerOf(noun), 'user'), ['critical'], steps);
    const moves = movesIn(c, noun);
    return forMoves(moves, `${have(moves)} ${signed(steps)} critical hit ratio`, 'getCriticalStage', plus(steps), {
      stats: { critical: steps },
      hints: { attack: moves.filter.self, name: 'Keen Eye' },
    });
  },
  (c) => {
    const noun = c.take('critical');
    if (
      !noun ||
      (!(
        c.take('always') ??
        c.take('sureHit', ({ text }) => text.startsWith('always land')) ??
        c.mentions('be', 'make') ??
        false
      ) &&
        !c.mentions('filter') &&
        c.items.length > 1 &&
        !c.find('hit'))
    )
      return undefined;
    c.take('hit');
    c.word('score', 'scores');
    aimedAtFoe(c);
    c.value('who', ({ side }, item) => side === 'foe' && item.start > noun.start);
    const moves = movesIn(c);
    const words = `${moves.words} ${agreeing(moves, 'is always a critical hit', 'are always critical hits')}`;
    return forMoves(moves, words, 'getCriticalStage', plus(CERTAIN_CRITICAL), {
      stats: { critical: CERTAIN_CRITICAL },
      hints: { attack: moves.filter.self, name: 'Vital Strike' },
    });
  },
  (c) => {
    const noun = c.take('critical');
    const isTotal = c.mentions('insteadOf') || !c.mentions('more', 'raise', 'less', 'lower', 'multiply');
    const factor = noun && c.any('damage', 'power') && factorOf(c, 0.5);
    const owner = c.ownerOf(noun) ?? c.value('who', (_who, { prep }) => prep === 'from' || prep === 'by');
    if (!factor || (isTotal && factor < 1.5) || owner?.side === 'foe') return undefined;
    return forMoves(
      movesOf(c.isMove ? { self: true } : {}, 'user'),
      isTotal
        ? `${OWNER.user} critical hits deal ${tidy(factor)}x damage instead of 1.5x`
        : `the damage of ${OWNER.user} critical hits is multiplied by ${tidy(factor)}`,
      'getCriticalFactor',
      isTotal ? becomes(factor) : times(factor),
    );
  },
  (c) => {
    const order = c.any('first', 'last');
    const noun = c.take('priority');
    if (!order === !noun) return undefined;
    if (
      order &&
      !c.take('act', ({ senses }) => !senses.filter) &&
      !c.word('moves', 'attacks', 'lands', 'land', 'resolves') &&
      !(c.isMove && c.context.previous?.hints?.attack && (order.text.includes(' ') || c.mentions('always'))) &&
      !c.take('sureHit', ({ text }) => text.startsWith('always'))
    )
      return undefined;
    c.take('always');
    if (order) c.take('hit', ({ senses }) => !senses.filter);
    c.word('usually');
    const isWithin = order && c.take('bracket');
    const printed =
      noun && !c.mentions('raise', 'lower', 'more', 'less')
        ? c.value('number', ({ unit, most, value }) => unit === 'plain' && !most && Number.isInteger(value))?.value
        : undefined;
    const steps = order
      ? order.senses.first
        ? 1
        : -1
      : (printed ?? (c.mentions('raise', 'lower', 'more', 'less') ? stepsOf(c) : 1));
    if (steps === undefined) return undefined;
    if (printed) c.take('stage');
    const moves = movesIn(c, noun);
    if (isWithin)
      return forMoves(
        moves,
        `${moves.words} go ${steps > 0 ? 'first' : 'last'} in their priority bracket`,
        'getPriority',
        plus(steps / 10),
      );
    return forMoves(moves, `${have(moves)} ${signed(steps)} priority`, 'getPriority', plus(steps), {
      stats: { priority: steps },
      hints: {
        attack: c.items.some(({ text }) => /hit|strike|attack/.test(text)) && moves.filter.self,
        name: 'Head Start',
        power: steps > 0 ? 40 : undefined,
      },
    });
  },
  (c) => {
    const noun = c.take('ignore') && c.any('statList', 'stats', 'boosts');
    if (!noun) return undefined;
    const listed = stagesIn(noun) ?? stagesIn(c.take('statList', ({ prep }) => prep === 'of'));
    const owner = c.value('who', ({ possessive }, item) => possessive || item.prep === 'of');
    c.any('stats', 'boosts');
    c.take('all');
    if (
      sideOf(owner, 'foe') !== 'foe' ||
      !c.items.some(({ text }) => /stage|change|modifier|boost|buff|evasi/.test(text))
    )
      return undefined;
    const moves = movesIn(c);
    const isBoosts = c.mentions('boosts');
    const what = `the target's ${
      listed
        ? `${joined(
            listed.map((stage) => STAT_NAMES[stage]),
            'and',
          )} `
        : ''
    }${isBoosts ? 'boosts' : 'stat stages'}`;
    const isAlways = filterWords(moves.filter) === 'moves';
    const tests = [
      listed && (() => isOneOf('stage', listed)),
      isBoosts ? () => 'this.foe.stageOf(stage) > 0' : undefined,
    ];
    const sided = (attacker: Side, words: string): Modifier =>
      forMoves(moves, words, 'ignoresFoeStage', becomes(true), {
        tests: [...tests, () => `${attacker === 'user' ? '' : '!'}${isOneOf('stage', DEFENSIVE)}`],
      });
    if (moves.mover !== 'user') return undefined;
    if (!isAlways || c.mentions('filter'))
      return sided('user', `${moves.words} ${agreeing(moves, 'ignores', 'ignore')} ${what}`);
    const whenAttacking = (attacker: Side): Modifier =>
      sided(attacker, attacker === 'user' ? `the user's moves ignore ${what}` : `the user ignores ${what} when hit`);
    return forMoves(moves, `the user ignores ${what}`, 'ignoresFoeStage', becomes(true), { tests, whenAttacking });
  },
  (c) => {
    if (!c.take('ignore') && !(c.find('guard') && c.take('remove'))) return undefined;
    const kinds = [c.take('guard') && 'guard', c.take('screens') && 'screen', c.take('decoy') && 'decoy'].filter(
      (kind) => kind !== undefined,
    );
    if (kinds.length === 0) return undefined;
    if (kinds.length > 1) for (const joint of ['and', 'or', 'comma'] as const) c.takeAll(joint);
    c.value('who', ({ side, possessive }) => side === 'foe' && possessive);
    const moves = movesIn(c);
    const names = { guard: 'protection', screen: 'screens', decoy: 'substitutes' };
    const words = `${moves.words} ${agreeing(moves, 'bypasses', 'bypass')} ${joined(
      kinds.map((kind) => names[kind as 'guard']),
      'and',
    )}`;
    return forMoves(moves, words, 'bypassesMark', becomes(true), {
      tests: [
        () =>
          kinds.length > 1 ? `(${kinds.map((kind) => `mark.has('${kind}')`).join(' || ')})` : `mark.has('${kinds[0]}')`,
      ],
      hints: { attack: moves.filter.self },
    });
  },
  (c) => {
    const noun = c.take('ignore') && c.take('abilities');
    if (!noun || sideOf(c.ownerOf(noun), 'foe') !== 'foe') return undefined;
    const moves = movesIn(c);
    return forMoves(
      moves,
      `${moves.words} ${agreeing(moves, 'ignores', 'ignore')} the target's abilities`,
      'ignoresFoeTalents',
      becomes(true),
    );
  },
  (c) => {
    const noun = c.take('not') && c.take('critical');
    const moves = noun && !c.mentions('be') && !c.find('who', ({ start }) => start > noun.start) && movesIn(c);
    return (
      moves && moves.mover === 'user' && forMoves(moves, `${moves.words} cannot crit`, 'getCriticalStage', becomes(-1))
    );
  },
];
