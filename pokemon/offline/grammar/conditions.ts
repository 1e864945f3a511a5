// What may follow "if", "while" or "unless". To add a condition, add a reading to CONDITIONS.
import { type Ailment, STAGES, STATS, type Stage, type Stat, type TypeName } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/identifier.ts';
import type { Comparison, Condition, Side, Trigger } from '../tree.ts';
import type { Amount, Item, Sky, Who } from '../words/item.ts';
import { filterCode, filterWords } from '../write/move-filter.ts';
import {
  AILING,
  anyOf,
  COMPARED,
  isOneOf,
  isTerrain,
  joined,
  literals,
  NAME,
  named,
  numberCode,
  OTHER,
  OWNER,
  SELF,
  SKY_NAMES,
  STAT_NAMES,
  shareWords,
} from '../write/phrasing.ts';
import type { Clause, Context, Reading } from './clause.ts';

const LOW_HP = 1 / 3;
const ALWAYS: Condition = { words: '', code: () => '', trivial: true };

export const not = ({ words, code, negated, trivial, onFailure }: Condition): Condition =>
  onFailure ? ALWAYS : { words, code, negated: !negated, onFailure: trivial };

/** A condition that names no one is about the sentence's subject, or the user. */
function about(
  c: Clause,
  who: Who | undefined = c.value('who', ({ types, ailments }) => !types && !ailments),
): Side | undefined {
  const side = who?.side ?? c.context.subject ?? 'user';
  return side === 'both' ? undefined : side;
}

export function ailing(side: Side, ailments: readonly Ailment[] | undefined): Condition {
  const words = ailments
    ? `is ${joined(
        ailments.map((each) => AILING[each]),
        'or',
      )}`
    : 'has a status condition';
  return {
    words: `${NAME[side]} ${words}`,
    code: () => anyOf((ailments?.map(quote) ?? ['']).map((each) => `${SELF[side]}.hasStatus(${each})`)),
  };
}

export function typed(side: Side, types: readonly TypeName[]): Condition {
  return {
    words: `${NAME[side]} is ${joined(
      types.map((type) => `${type}-type`),
      'or',
    )}`,
    code: () => anyOf(types.map((type) => `${SELF[side]}.hasType('${type}')`)),
  };
}

export function underSkies(given: readonly Sky[], { earlierSkies = [] }: Context): Condition {
  const others = (['sun', 'rain', 'sand', 'snow'] as const).filter((sky) => !earlierSkies.includes(sky));
  const skies = [...new Set(given.flatMap<Sky>((sky) => (sky === 'other' ? others : [sky])))];
  const weathers = skies.filter((sky) => !isTerrain(sky) && sky !== 'clear');
  const terrains = skies.filter(isTerrain);
  const tests = [
    weathers.length > 0 && isOneOf('this.field.weather', weathers),
    terrains.length > 0 && isOneOf('this.field.terrain', terrains),
    skies.includes('clear') && '!this.field.weather',
  ].filter((test) => test !== false);
  return {
    words: `${joined(
      skies.map((sky) => SKY_NAMES[sky]),
      'or',
    )} is active`,
    code: () => anyOf(tests),
  };
}

export function hpLevel(side: Side, comparison: Comparison, { value, of }: Amount): Condition | undefined {
  if (of !== 'maxHp' && of !== 'points') return undefined;
  const [hp, level] =
    of === 'points' ? ['hp', `${value} HP`] : ['hpFraction', `${shareWords(value)} of ${OWNER[side]} max HP`];
  const test = (now: string): string => `${now} ${comparison} ${numberCode(value)}`;
  const condition = {
    words: `${NAME[side]} is ${COMPARED[comparison]} ${level}`,
    code: () => test(`${SELF[side]}.${hp}`),
  };
  if (side === 'foe' || !comparison.startsWith('<')) return condition;
  const before = of === 'points' ? 'this.hp + amount' : '(this.hp + amount) / this.maxHp';
  const event: Trigger = {
    words: `when the user drops ${comparison === '<' ? 'below' : 'to at most'} ${level}`,
    hook: 'onDamaged',
    test: () => `${condition.code()} && ${before} ${comparison === '<' ? '>=' : '>'} ${numberCode(value)}`,
    standing: condition,
  };
  return { ...condition, event };
}

/** "its HP is below half", "it has 1/3 or less of its max HP", "at full HP". */
export function readHpLevel(c: Clause): Condition | undefined {
  const measured = c.take('amount');
  const hp = c.take('hp');
  if (!measured && !hp) return undefined;
  if (!measured) c.take('maximum');
  const number = measured ? undefined : c.value('number', ({ most }) => !most);
  const vague = measured || number ? undefined : c.word('low', 'full');
  const level = number?.value ?? (vague?.text === 'low' ? LOW_HP : c.mentions('all') ? 1 : undefined);
  const amount =
    measured?.senses.amount ??
    (level === undefined ? undefined : ({ value: level, of: number?.unit === 'plain' ? 'points' : 'maxHp' } as Amount));
  if (!amount) return undefined;
  c.word('remaining', 'left');
  c.take('current');
  const comparison =
    measured?.senses.comparison ??
    c.value('comparison') ??
    (vague?.text === 'low' ? '<=' : amount.value === 1 ? '===' : c.mentions('reach') ? '<=' : undefined);
  const owner = c.value('who', ({ types }) => !types);
  const side = about(c, owner ?? amount.whose ?? {});
  return side && comparison && hpLevel(side, comparison, amount);
}

export function inState(name: string, { states }: Context, side?: Side): Condition | undefined {
  const key = name.toLowerCase();
  const isNamed = (full: string): boolean =>
    [full, `${full}s`].some((each) => each === key || each.endsWith(` ${key}`));
  const state = states.get(key) ?? [...states].find(([full]) => isNamed(full))?.[1];
  if (!state) return undefined;
  const holder = side ?? state.holder;
  return {
    words: `${NAME[holder]} has the state ${named(state.name)}`,
    code: () => `${SELF[holder]}.hasMark(${quote(state.name)})`,
    state: holder === state.holder ? state.name : undefined,
  };
}

export const THE_EFFECT: Condition = { words: '', code: () => '', state: '' };

const thisTurn = (c: Clause): unknown => c.value('duration', ({ turns, next }) => turns === 1 && !next);
const lastTurn = (c: Clause): unknown => (c.word('last', 'previous') && c.take('turn')) || false;
const isStat = (stage: Stage | 'unclear' | undefined): stage is Stat => STATS.includes(stage as Stat);
const hasBegun = (item: Item): boolean => /^(become|get|got|fall)/.test(item.text);

export const CONDITIONS: readonly Reading<Condition>[] = [
  (c) => {
    const list = c.value('ailments', (_list, item) => !hasBegun(item));
    if (!(list ?? c.take('status')) || c.find('be', hasBegun)) return undefined;
    const who = c.value('who', ({ possessive }) => !possessive);
    // "double damage if poisoned" could be either fighter.
    if (!who && c.isMove && !c.context.subject) return undefined;
    c.take('affect');
    c.word('under', 'suffering');
    const side = about(c, who ?? {});
    return side && (!list || list.either || list.members.length === 1) && ailing(side, list?.members);
  },
  readHpLevel,
  (c) => {
    const skies = c.value('skies');
    if (!skies) return c.take('anyWeather') && [c.take('active')] && not(underSkies(['clear'], c.context));
    c.take('current');
    c.any('anyWeather', 'anyTerrain');
    c.take('active');
    c.word('it', 'its', 'used', 'under');
    return underSkies(skies.members, c.context);
  },
  (c) => {
    const types = c.value('types');
    const who = types && c.value('who');
    c.word('purely');
    const side = who && about(c, who);
    return side && typed(side, types.members);
  },
  (c) => {
    const verb = c.any('grounded', 'airborne');
    const side = verb && about(c);
    const grounded = side && { words: `${NAME[side]} is grounded`, code: () => `${SELF[side]}.grounded` };
    return grounded && (verb.senses.grounded ? grounded : not(grounded));
  },
  (c) => {
    const thing = c.value('thing') ?? (c.find('moveName') && { name: c.value('moveName') ?? '' });
    if (!thing) return undefined;
    const owner = c.value('who');
    c.take('active');
    c.word('under', 'affected');
    c.take('state');
    return inState(thing.name, c.context, owner?.side === 'both' ? undefined : owner?.side);
  },
  (c) => {
    const tag = c.take('decoy') ? 'decoy' : undefined;
    const side = tag && about(c);
    return side && { words: `${NAME[side]} has a substitute`, code: () => `${SELF[side]}.hasMark('decoy')` };
  },
  (c) => {
    const order = c.any('first', 'last');
    if (!order) return undefined;
    c.take('act');
    c.value('filter', ({ self }) => self);
    thisTurn(c);
    const side = about(c, c.value('who') ?? { side: 'user' });
    const userFirst = (side === 'user') === (order.senses.first === true);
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
    const first = c.take('statList');
    const comparison = c.value('comparison') ?? (c.take('less') ? '<' : c.take('more') ? '>' : undefined);
    const owner = c.ownerOf(first);
    const second = c.take('statList');
    const [stat, otherStat = stat] = [first, second].map((item) =>
      item?.senses.statList?.members.length === 1 ? item.senses.statList.members[0] : undefined,
    );
    const side = about(c, owner ?? {});
    const other = c.value('who')?.side;
    if (!comparison || !side || !isStat(stat) || !isStat(otherStat) || other === 'both' || !(other ?? second))
      return undefined;
    return compared(side, stat, comparison, other ?? side, otherStat);
  },
  (c) => {
    const comparative =
      c.value('comparative', (each, { text }) => each.startsWith('speed') && text.endsWith('er')) ??
      (c.word('outspeed', 'outspeeds') && 'speed 1');
    const side = comparative && about(c);
    if (c.take('than') || c.mentions('unknown')) c.value('who');
    return side && compared(side, 'speed', comparative === 'speed 1' ? '>' : '<', OTHER[side], 'speed');
  },
  (c) => {
    const noun = c.any('boosts', 'drops');
    const side = noun && about(c);
    if (!side) return undefined;
    const [words, sign] = noun.senses.boosts ? ['boosts', '>'] : ['stat drops', '<'];
    return {
      words: `${NAME[side]} has ${words}`,
      code: () => `(${literals(STAGES.slice(0, -1))} as const).some((stage) => ${SELF[side]}.stageOf(stage) ${sign} 0)`,
    };
  },
  (c) => {
    if (!thisTurn(c)) return undefined;
    const verb = c.take('hit') ?? (c.any('take', 'lose') && c.any('damage', 'hp')) ?? c.any('taken', 'hurt');
    const moves = c.moves();
    if (!verb || (verb.senses.hit && !c.isPassive(verb))) return undefined;
    c.value('who', ({ side }, { prep }) => side === 'foe' && prep === 'by');
    const side = about(c);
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
    const names = c.take('use', ({ text }) => text === 'using' || text === 'used') && c.value('filter')?.names;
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
      (who || fell.senses.knockOut) &&
      !c.find('be') === !c.isPassive(fell) && { words: 'the target faints', code: () => 'this.foe.hp === 0' }
    );
  },
  (c) => {
    if (!c.isMove || c.context.lasting) return undefined;
    c.agent();
    const verb =
      c.any('succeed', 'miss', 'fail') ??
      c.take('hit', (item) => !c.isPassive(item)) ??
      (c.take('lose') && c.take('hp'));
    const foe = c.value(
      'who',
      ({ side }, item) => side === 'foe' && verb && item.start < verb.start === (verb.senses.hp === true),
    );
    if (!verb || (verb.senses.hp && !foe)) return undefined;
    return verb.senses.miss || verb.senses.fail ? not(ALWAYS) : ALWAYS;
  },
  (c) => c.take('active') && about(c) === 'user' && c.mentions('who') && ALWAYS,
];

export function withinFirst(turns: number): Condition {
  return {
    words: turns === 1 ? 'it is the first turn' : `it is the first ${turns} turns`,
    code: () => `this.field.turn <= ${turns}`,
  };
}

function compared(side: Side, stat: Stat, comparison: Comparison, other: Side, otherStat: Stat): Condition {
  return {
    words: `${OWNER[side]} ${STAT_NAMES[stat]} is ${COMPARED[comparison]} ${OWNER[other]} ${STAT_NAMES[otherStat]}`,
    code: () => `${SELF[side]}.stat('${stat}') ${comparison} ${SELF[other]}.stat('${otherStat}')`,
  };
}
