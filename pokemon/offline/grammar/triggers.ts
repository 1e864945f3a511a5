// What may follow "when". To add an event, add a reading to TRIGGERS.
import type { Stage } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/kit.ts';
import { ailing, inState, namesIn, readHpLevel, SUCCESS, underSkies } from '../conditions/common.ts';
import type { MoveFilter, Side, Trigger } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { filterCode, filterWords, isSelective, needsHit } from '../write/move-filter.ts';
import { AILING, isOneOf, joined, NAME, named, OWNER, STAT_NAMES } from '../write/phrasing.ts';
import type { Clause, Reading } from './clause.ts';

export const ENTRY: Trigger = { words: 'on entry', hook: 'onEntry' };
export const TURN_END: Trigger = { words: 'at the end of each turn', hook: 'onTurnEnd' };
export const TURN_START: Trigger = { words: 'at the start of each turn', hook: 'onTurnStart' };

function byMove(hook: Trigger['hook'], lead: string, moves: MoveFilter): Trigger {
  return { words: `${lead} ${filterWords(moves)}`, hook, moves, test: filterCode(moves) };
}

export const struck = (moves: MoveFilter): Trigger => byMove('onStruck', 'when the user is hit by', moves);
export const hitting = (moves: MoveFilter): Trigger =>
  byMove('onHit', 'when the user hits with', { ...moves, attacks: true });

export function using(side: Side, moves: MoveFilter, before: boolean): Trigger {
  if (needsHit(moves)) return side === 'user' ? hitting(moves) : struck(moves);
  const hook = side === 'user' ? (before ? 'onBeforeMove' : 'onAfterMove') : 'onFoeAfterMove';
  return byMove(hook, `when ${NAME[side]} ${before ? 'is about to use' : 'uses'}`, moves);
}

export function attacking(side: Side, moves: MoveFilter): Trigger {
  const attacks = { ...moves, attacks: true };
  if (side === 'user') return { ...hitting(moves), attempt: using(side, attacks, false) };
  // A move that misses makes no contact.
  return { ...struck(attacks), attempt: moves.tags?.includes('contact') ? undefined : using(side, attacks, false) };
}

export function stageMoved(
  how: 'lowered' | 'raised',
  byFoe: boolean,
  stages?: readonly Stage[],
  holder: Side = 'user',
): Trigger {
  const what = stages
    ? `${joined(
        stages.map((stage) => STAT_NAMES[stage]),
        'or',
      )} is`
    : 'stats are';
  const tests = [
    byFoe && 'change.byFoe',
    `change.delta ${how === 'lowered' ? '<' : '>'} 0`,
    stages && isOneOf('change.stage', stages),
  ];
  return {
    words: `when ${OWNER[holder]} ${what} ${how}${byFoe ? ' by the target' : ''}`,
    hook: 'onStageChanged',
    holder,
    test: () => tests.filter(Boolean).join(' && '),
  };
}

export const EACH_HIT: Trigger = { ...hitting({ self: true }), words: 'on each hit' };
export const BEFORE_ANY_MOVE: Trigger = using('user', {}, true);

/** Who does it to whom, in the active or the passive. */
function doer(c: Clause, verb: Item, moves?: MoveFilter): Side | undefined {
  const subject = c.subject(verb)?.side;
  const object = c.object(verb);
  const by = c.value('who', (_who, { prep }) => prep === 'by' || prep === 'from')?.side;
  const isPassive =
    c.isPassive(verb) ||
    (/ed\b|^hit$|^struck$/.test(verb.text) && !object && (!subject || c.items.some(({ prep }) => prep === 'by')));
  if (subject === 'both' || by === 'both' || object?.side === 'both') return undefined;
  if (isPassive) return object ? undefined : (subject ?? 'user') === 'user' ? 'foe' : 'user';
  const victim = object?.side ?? moves?.target;
  const actor = subject ?? (victim === 'user' ? 'foe' : moves?.owner === 'foe' ? 'foe' : 'user');
  return actor === victim && !object?.pronoun ? undefined : actor;
}

export const TRIGGERS: readonly Reading<Trigger>[] = [
  (c) => c.take('arrive') && c.agent() && ENTRY,
  (c) => {
    const verb =
      c.take('touch') ??
      c.take('hit', ({ senses }) => !senses.filter) ??
      c.take('critical') ??
      c.take('hurt', ({ text }) => text !== 'damage');
    if (!verb) return undefined;
    // "Immune to Fire moves, and heals when hit by one".
    const earlier = c.context.earlierMoves;
    const given =
      c.moves() ?? (earlier && c.value('number', ({ value }, { prep }) => value === 1 && prep === 'by') && earlier);
    c.take('active', ({ text }) => text.endsWith('battle'));
    const critical = verb.senses.critical ?? c.take('critical');
    const moves: MoveFilter = {
      ...given,
      ...(verb.senses.touch && { tags: ['contact'] }),
      ...(critical && { trait: 'critical' }),
    };
    const actor = doer(c, verb, moves);
    if (verb.senses.hurt && actor === 'foe' && !given) return undefined;
    if (actor && /^(attack|sw[iu]ng)/.test(verb.text)) return attacking(actor, moves);
    return (
      actor && (actor === 'user' ? hitting(moves) : struck(verb.senses.hurt ? { ...moves, attacks: true } : moves))
    );
  },
  (c) => {
    const toucher = c.value('who', ({ hitsWith }) => hitsWith)?.hitsWith;
    return toucher && struck({ ...toucher, ...c.moves((_moves, { prep }) => prep === 'with') });
  },
  (c) => {
    const verb =
      c.any('take', 'taken', 'lose') ?? c.take('hurt', (item) => c.isPassive(item) || /ed$|^hurt$/.test(item.text));
    if (!verb || (c.subject(verb)?.side ?? 'user') !== 'user') return undefined;
    const noun = verb.senses.taken || verb.senses.hurt ? verb : c.any('damage', 'hp');
    const critical = c.take('critical') && ({ trait: 'critical' } as const);
    const moves = [c.moves(), c.moves(), critical].filter((each) => each !== undefined);
    if (moves.length > 0) return struck(Object.assign({}, ...moves, { attacks: true }));
    return noun && { words: 'when the user takes damage', hook: 'onDamaged' };
  },
  (c) => {
    const verb = c.take('dealt') ?? (c.find('damage') && c.take('deal') && c.take('damage'));
    const moves = verb && (c.moves() ?? {});
    return verb && doer(c, verb) === 'user' && hitting(moves ?? {});
  },
  (c) => {
    const verb = c.take('use');
    // The move may be one that a later talent brings.
    const names = verb && namesIn(c);
    const moves = verb && (names ? { names } : c.moves());
    const before = c.word('about');
    const side = c.subject(verb)?.side ?? 'user';
    c.value('who', ({ side: target }, { prep }) => target !== side && (prep === 'against' || prep === 'on'));
    return moves && side !== 'both' && !(before && side === 'foe') && using(side, moves, before !== undefined);
  },
  (c) => {
    const verb = c.take('miss');
    const moves = verb && (c.moves() ?? {});
    const holder = c.subject(verb)?.side ?? moves?.owner ?? 'user';
    if (holder === 'foe') c.value('who', ({ side }) => side === 'user');
    return moves && holder !== 'both' && { ...byMove('onMiss', `when ${NAME[holder]} misses with`, moves), holder };
  },
  (c) => {
    const verb = c.any('knockOut', 'faint');
    if (!verb) return undefined;
    const moves = c.moves();
    const faller = verb.senses.faint ? (c.subject(verb)?.side ?? 'user') : doer(c, verb) === 'foe' ? 'user' : 'foe';
    if (faller === 'foe') return !moves && { words: 'when the user knocks out the target', hook: 'onKnockOut' };
    if (!moves) return faller === 'user' && { words: 'when the user faints', hook: 'onFaint' };
    const blow = byMove('onStruck', 'when the user is knocked out by', moves);
    return {
      ...blow,
      moves: undefined,
      test: (scope) => ['this.hp === 0', blow.test?.(scope)].filter(Boolean).join(' && '),
    };
  },
  (c) => {
    const verb = c.any('lower', 'raise');
    const noun = c.any('statList', 'stats');
    if (!verb || !noun) return undefined;
    if (c.word('each of') ?? c.value('number', ({ value }) => value === 1)) c.word('of');
    const stages = noun.senses.statList?.members;
    const owner = c.ownerOf(noun);
    const doing = c.value(
      'who',
      ({ possessive }, { prep }) => !possessive && (prep === 'by' || verb.start < noun.start),
    )?.side;
    // In "when the foe raises its stats", they are the foe's own.
    const holder =
      owner?.pronoun && doing && (verb.senses.raise || !owner.torn) ? doing : (owner?.side ?? doing ?? 'user');
    if (holder === 'both' || doing === 'both' || stages?.includes('unclear') || (holder === 'foe' && doing === 'user'))
      return undefined;
    return stageMoved(
      verb.senses.lower ? 'lowered' : 'raised',
      holder === 'user' && doing === 'foe',
      stages as Stage[] | undefined,
      holder,
    );
  },
  (c) => {
    const verb = c.any('ailments', 'status');
    if (!verb) return undefined;
    const ailments = verb.senses.ailments?.members;
    const subject = c.subject(verb)?.side ?? 'user';
    const object = c.object(verb)?.side;
    const holder = object ?? subject;
    const cause = object ? subject : c.value('who', (_who, { prep }) => prep === 'by')?.side;
    if (holder === 'both' || cause === 'both' || cause === holder) return undefined;
    if (!object && !c.mentions('be', 'have', 'was') && !/flinch|asleep/.test(verb.text)) return undefined;
    const covered = ailments?.includes('poison') ? [...new Set([...ailments, 'toxic'])] : ailments;
    const test = covered ? isOneOf('status', covered) : "status !== 'confusion' && status !== 'flinch'";
    const words = ailments
      ? `becomes ${joined(
          ailments.map((each) => AILING[each]),
          'or',
        )}`
      : 'gets a status condition';
    return {
      words: `when ${NAME[holder]} ${words}${cause ? ` by ${NAME[cause]}` : ''}`,
      hook: 'onStatusGained',
      holder,
      test: () => (cause ? `byFoe && ${test}` : test),
      standing: ailing(holder, ailments),
    };
  },
  (c) => {
    const event = c.take('reach', (item) => !c.isPassive(item)) && readHpLevel(c)?.event;
    if (!event || !c.value('filter', (moves, { prep }) => prep === 'from' && !isSelective(moves))) return event;
    return {
      ...event,
      words: `${event.words} from an attack`,
      test: (scope) => `cause === 'strike' && ${event.test?.(scope)}`,
    };
  },
  (c) => {
    const verb = c.take('heal');
    c.take('hp');
    const holder = c.subject(verb)?.side ?? 'user';
    return verb && holder !== 'both' && { words: `when ${NAME[holder]} heals`, hook: 'onHealed', holder };
  },
  (c) => {
    const thing = c.take('remove') && c.take('thing');
    c.ownerOf(thing);
    const state = thing?.senses.thing && inState(thing.senses.thing.name, c.context, 'user')?.state;
    return (
      state !== undefined && {
        words: `when ${named(state)} ends`,
        hook: 'onMarkEnded',
        test: () => `mark.has(${quote(state)})`,
      }
    );
  },
  (c) =>
    !c.isMove &&
    c.take('wouldFaint') &&
    c.agent() && { words: 'when the user would faint', hook: 'onSurvive', standing: SUCCESS },
  (c) => {
    const skies = c.value('skies')?.members;
    if (!(skies ?? c.take('anyWeather')) || !c.any('create', 'change')) return undefined;
    c.word('it');
    const condition = skies ? underSkies(skies, c.context) : undefined;
    return {
      words: `when ${condition?.words.replace(/ is active$/, '') ?? 'any weather'} begins`,
      hook: 'onFieldChanged',
      test: condition?.code ?? (() => 'this.field.weather !== undefined'),
      standing: condition,
    };
  },
];
