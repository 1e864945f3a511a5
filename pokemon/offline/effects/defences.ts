// Guards, immunities and staying on one's feet.
import type { Ailment, DamageCause } from '../../../battle/vocabulary.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Effect, Modifier, MoveFilter, Side } from '../tree.ts';
import { filterCode, filterWords, isSelective, needsHit } from '../write/move-filter.ts';
import { isOneOf, joined, NAME, negated, OWNER, STAT_NAMES, tidy } from '../write/phrasing.ts';
import { becomes, factorOf, forSide, receiver, times, undergoer } from './reading.ts';
import { stagesIn } from './stages.ts';
import { taking } from './strength.ts';

const THIS_TURN = { turns: 1 };
const GUARD_PRIORITY = 4;
const BARRIER_FACTOR = 0.5;
const AILMENT_NAMES: Partial<Record<Ailment, string>> = { toxic: 'bad poison', flinch: 'flinching' };

/** Takes whatever says "this does not happen", and returns whom it does not happen to. */
function spared(c: Clause): Side | 'both' | undefined {
  const nobody = c.take('nobody');
  const verb = c.any('immune', 'prevent', 'not') ?? c.take('guard', ({ text }) => text.startsWith('protect')) ?? nobody;
  // After an attack, "nobody sleeps" only says what it does not do.
  if (!verb || (nobody && c.context.previous?.hints?.attack)) return undefined;
  c.take('all');
  c.take('affect');
  const [first, second] = [
    c.value('who', ({ possessive }, { prep }) => !possessive && prep !== 'by'),
    c.value('who', ({ possessive }, { prep }) => !possessive && prep !== 'by'),
  ];
  // "Burn them, not me" asks for no immunity.
  if (second && verb.senses.not && c.items.some(({ senses, start }) => senses.ailments && start < verb.start))
    return undefined;
  // "They cannot burn me": the first does it, and the second is spared.
  if (second)
    return first?.side === 'foe' || verb.senses.prevent || verb.senses.guard || verb.senses.immune
      ? sideOf(second, 'user')
      : undefined;
  // "Do not burn the enemy" asks for no immunity.
  const isPassive =
    c.mentions('be', 'take', 'immune', 'prevent', 'guard', 'have', 'nobody') ||
    // "Paralysis does not work on me".
    (first?.side === 'user' && c.mentions('hurt', 'succeed', 'affect') && !c.items[0]?.senses.who) ||
    (c.mentions('filter', 'types') && !c.mentions('ailments', 'critical'));
  if (!isPassive && !(c.items.some(({ text }) => /^(flinch|fall)/.test(text)) && first?.side !== 'foe' && !c.isMove))
    return undefined;
  return first?.side ?? (nobody ? 'both' : (c.context.subject ?? 'user'));
}

export function blocking(side: Side | 'both', moves: MoveFilter, isGuard: boolean): Modifier {
  const words = `${NAME[side]} is ${isGuard ? 'protected from' : 'immune to'} ${filterWords(moves).replace(/^moves$/, 'all moves')}`;
  const extras = { tests: [filterCode(moves)], moves, blocks: moves };
  if (needsHit(moves))
    return forSide(side, words, 'getIncomingEffectiveness', becomes(0), { tests: extras.tests, moves });
  return forSide(
    side,
    words,
    'blocksMove',
    becomes(true),
    isGuard
      ? {
          ...extras,
          markTag: 'guard',
          usualDuration: THIS_TURN,
          hints: { name: 'Guard', priority: moves.next ? undefined : GUARD_PRIORITY },
        }
      : { ...extras, hints: { name: `${moves.types?.[0] ?? 'Move'} Ward` } },
  );
}

function causesIn(c: Clause): { words: string; test?: string } | undefined {
  if (c.take('indirect')) return { words: 'indirect damage', test: "cause !== 'confusion'" };
  if (c.take('recoil')) return { words: 'recoil damage', test: "cause === 'recoil'" };
  if (!c.take('damage')) return undefined;
  const sand =
    c.value('skies', ({ members }) => members.every((sky) => sky === 'sand' || sky === 'snow')) ?? c.take('anyWeather');
  const ailments = sand
    ? undefined
    : c.value('ailments', ({ members }) => members.every((each) => ['burn', 'poison', 'confusion'].includes(each)))
        ?.members;
  const causes = (sand ? ['weather'] : ailments) as DamageCause[] | undefined;
  return causes && { words: `damage from ${joined(causes, 'or')}`, test: isOneOf('cause', causes) };
}

export const DEFENCES: readonly Reading<Effect>[] = [
  (c) => {
    const list = c.value('ailments');
    const isAny = c.take('status') ?? (list && c.take('etcetera'));
    const side = (list ?? isAny) && spared(c);
    if (!side) return undefined;
    if (c.mentions('not')) c.any('hurt', 'succeed');
    if (list && isAny) c.any('or', 'and');
    const byFoe = c.value('who', (who, { prep }) => who.side === 'foe' && prep === 'by');
    const listed = (list?.members ?? []).filter((each) => !isAny || each === 'confusion' || each === 'flinch');
    const covered = listed.includes('poison') ? [...new Set([...listed, 'toxic'])] : listed;
    const test = isAny
      ? (['confusion', 'flinch'] as const)
          .filter((each) => !listed.includes(each))
          .map((each) => `status !== '${each}'`)
          .join(' && ')
      : isOneOf('status', covered);
    const what = [
      isAny && 'status conditions',
      listed.length > 0 &&
        joined(
          listed.map((each) => AILMENT_NAMES[each] ?? each),
          'and',
        ),
    ]
      .filter(Boolean)
      .join(' and ');
    return forSide(
      side,
      `${NAME[side]} is immune to ${what}${byFoe ? ' by the target' : ''}`,
      'acceptsStatus',
      becomes(false),
      { tests: [byFoe && (() => 'byFoe'), () => test], hints: { name: 'Immunity' } },
    );
  },
  (c) => {
    const side = c.take('critical') && spared(c);
    c.any('hit', 'take', 'hurt');
    return (
      side &&
      forSide(side, `${NAME[side]} is immune to critical hits`, 'acceptsCritical', becomes(false), {
        hints: { name: 'Hard Shell' },
      })
    );
  },
  (c) => {
    const noun = c.take('secondary');
    const side = noun && c.mentions('immune', 'affect', 'prevent') && spared(c);
    c.value('filter', (filter) => !isSelective(filter) && filter.owner !== 'user');
    return side && forSide(side, `${NAME[side]} is immune to secondary effects`, 'acceptsSecondary', becomes(false));
  },
  (c) => {
    const noun = c.take('drops') ?? (c.take('lower') && c.any('statList', 'stats'));
    const denial = noun && c.any('not', 'prevent', 'immune', 'nobody');
    // "Lower their Attack, not mine" asks for no immunity.
    if (
      !denial ||
      (denial.senses.not &&
        denial.start > (c.items.find(({ senses }) => senses.lower) ?? noun).start &&
        !noun.senses.drops)
    )
      return undefined;
    const owner = c.ownerOf(noun);
    const byFoe =
      c.value('who', ({ side, possessive }) => side === 'foe' && !possessive && owner?.side !== 'foe') ??
      c.mentions('nobody');
    const side = owner?.side ?? c.value('who')?.side ?? 'user';
    c.agent();
    const stages = stagesIn(noun);
    const what = stages
      ? joined(
          stages.map((stage) => STAT_NAMES[stage]),
          'and',
        )
      : 'stats';
    const tests = [
      byFoe ? () => 'change.byFoe' : undefined,
      () => 'change.delta < 0',
      stages && (() => isOneOf('change.stage', stages)),
    ];
    return forSide(
      side,
      `${OWNER[side]} ${what} cannot be lowered${byFoe ? ' by the target' : ''}`,
      'getStageChange',
      becomes(0),
      { tests, hints: { name: 'Steadfast Will' } },
    );
  },
  (c) => {
    const cause = causesIn(c);
    // Said of a move, "no recoil" asks for nothing.
    if (!cause || (c.isMove && !c.context.lasting)) return undefined;
    const isNone = c.any('not', 'immune', 'prevent');
    c.take('take');
    c.word('usual');
    if (isNone && c.any('affect', 'hurt')) c.value('who', ({ side }) => side === 'user');
    const factor = isNone ? 0 : factorOf(c, 0.5);
    // "Double poison damage" may as well be the foe's.
    if (factor !== undefined && factor > 1 && !c.mentions('take')) return undefined;
    const side = undergoer(c, undefined);
    const words = `${NAME[side]} takes ${factor === 0 ? 'no' : `${tidy(factor ?? 0)}x`} ${cause.words}`;
    return (
      factor !== undefined &&
      forSide(side, words, 'getIndirectDamage', times(factor), { tests: [() => cause.test ?? ''] })
    );
  },
  (c) => {
    const takes = c.take('take');
    const moves = c.take('only') && c.any('hurt', 'hit') && c.moves();
    if (!moves || undergoer(c, undefined) !== 'user' || !(takes ?? c.mentions('be'))) return undefined;
    if (c.take('and') && !c.take('indirect')) return undefined;
    if (!isSelective(moves))
      return forSide('user', 'the user takes no indirect damage', 'getIndirectDamage', becomes(0), {
        tests: [() => "cause !== 'confusion'"],
      });
    return forSide(
      'user',
      `the user can only be damaged by ${filterWords(moves)}`,
      'getIncomingEffectiveness',
      becomes(0),
      { tests: [(scope) => negated(filterCode(moves)(scope))] },
    );
  },
  (c) => {
    const verb =
      c.take('guard') ??
      c.take('thing', ({ text }) => / (shield|barrier)$/.test(text)) ??
      (c.isMove && c.mentions('filter', 'damage', 'types')
        ? c.take('prevent', ({ text }) => /^(stop|negat)/.test(text))
        : undefined);
    if (!verb || (c.context.described && verb.senses.thing)) return undefined;
    c.take('create');
    const deed = c.take('that')
      ? (c.take('guard') ?? c.take('prevent', ({ text }) => /^(stop|negat)/.test(text)))
      : verb;
    if (!deed) return undefined;
    const isBarrier = /shield|barrier|field|guard|defend|protection/.test(deed.text);
    c.take('all');
    const moves =
      c.moves((filter) => !filter.self) ?? ((c.take('damage') ?? c.take('attacks')) && { attacks: true }) ?? {};
    c.value('move');
    const side = receiver(c, verb, 'user');
    return (
      side === 'user' &&
      (c.isMove || isSelective(moves) || moves.next || c.context.trigger || c.context.lasting || c.context.chancy) && {
        ...blocking(side, moves, true),
        ...(isBarrier && !moves.categories?.includes('Status') && { endless: taking(side, moves, BARRIER_FACTOR) }),
      }
    );
  },
  (c) => {
    if (!c.find('filter') && !c.find('types') && !c.find('immune')) return undefined;
    if (c.find('prevent', ({ text }) => /^(disabl|ban|seal)/.test(text))) return undefined;
    const hurts = c.any('hurt', 'hit', 'succeed');
    c.take('take');
    const side = spared(c);
    const moves = c.moves() ?? (c.isMove && !hurts ? {} : undefined);
    if (!c.mentions('who', 'be', 'immune', 'prevent')) return undefined;
    if (!side || !moves || moves.self || moves.owner === side || !(c.mentions('immune', 'affect', 'prevent') || hurts))
      return undefined;
    // "The target is unaffected" says that this move fails.
    if (side === 'foe' && c.isMove && !isSelective(moves)) return undefined;
    return blocking(side, moves, !isSelective(moves) && c.isMove);
  },
  (c) => {
    const moves = !c.isMove && c.take('drain', ({ text }) => text.startsWith('absorb')) && c.moves(isSelective);
    return moves && c.agent() && blocking('user', moves, false);
  },
  (c) => {
    const verb = c.take('airborne');
    if (!verb) return undefined;
    const side = undergoer(c, verb);
    return forSide(side, `${NAME[side]} is airborne`, 'isAirborne', becomes(true), { hints: { name: 'Hover' } });
  },
  (c) => {
    const verb = c.take('grounded') ?? c.word('grounds');
    const side = verb && receiver(c, verb, 'foe');
    return (
      side &&
      forSide(side, `${NAME[side]} is grounded`, 'isAirborne', becomes(false), { usualDuration: { turns: Infinity } })
    );
  },
  (c) => {
    const verb = c.take('survive') ?? (c.take('not') && c.any('knockOut', 'faint'));
    if (!verb) return undefined;
    const left = c.value('amount', ({ of, value }) => of === 'points' && value === 1);
    if (left) c.value('comparison', (comparison) => comparison === '>=');
    c.word('left', 'remaining');
    const isLethal = c.take('lethal');
    const isOne = c.value('number', ({ value }) => value === 1);
    const blow =
      c.value('filter', (filter) => !isSelective(filter) && !filter.self) ??
      c.any('hit', 'attacks', 'knockOut') ??
      c.word('blow');
    if (undergoer(c, verb) !== 'user' || !(left ?? isLethal ?? blow) || (verb.text.startsWith('tank') && !left))
      return undefined;
    const tests = [() => "cause === 'strike'"];
    return forSide('user', 'the user survives lethal attacks with 1 HP', 'survivesLethal', becomes(true), {
      tests,
      usualDuration: THIS_TURN,
      needsLimit: true,
      hints: { name: 'Last Stand', priority: isOne ? undefined : GUARD_PRIORITY },
    });
  },
  (c) => {
    const list = c.take('ignore') && c.value('ailments');
    const noun = list && c.take('kind');
    c.ownerOf(noun);
    c.value('who', ({ side }) => side === 'foe');
    c.agent();
    const covered = list?.members.includes('poison') ? [...new Set([...list.members, 'toxic'])] : list?.members;
    return (
      noun &&
      covered &&
      !c.isMove &&
      forSide(
        'user',
        `the user can inflict ${joined(
          list.members.map((each) => AILMENT_NAMES[each] ?? each),
          'or',
        )} regardless of type`,
        'ignoresStatusImmunity',
        becomes(true),
        { tests: [() => isOneOf('status', covered)] },
      )
    );
  },
  (c) => {
    const noun = c.any('not', 'prevent') && c.take('raise') && c.take('stats');
    const owner = c.ownerOf(noun);
    const [first, second] = [c.value('who'), c.value('who')];
    const side = (second ?? first ?? owner)?.side;
    return (
      noun &&
      side &&
      forSide(side, `${OWNER[side]} stats cannot be raised`, 'getStageChange', becomes(0), {
        tests: [() => 'change.delta > 0'],
      })
    );
  },
];
