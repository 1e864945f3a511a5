// Conditions that several readings, triggers and phrases share.
import type { Ailment, TypeName } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/kit.ts';
import type { Clause, Context } from '../grammar/clause.ts';
import type { Code, Comparison, Condition, Side, Trigger } from '../tree.ts';
import type { Amount, Sky, Thing, Who } from '../words/item.ts';
import {
  AILING,
  anyOf,
  COMPARED,
  isTerrain,
  joined,
  NAME,
  named,
  numberCode,
  OWNER,
  SELF,
  SKY_NAMES,
  shareWords,
} from '../write/phrasing.ts';

const LOW_HP = 1 / 3;

export const SUCCESS: Condition = { words: '', code: () => '', trivial: true };

export const CHARGING: Condition = {
  words: 'the user is charging',
  code: () => 'this.lockMove(2) === 1',
  phase: 'before',
};

export const LANDED: Condition = { words: 'this move is successful', code: ({ hit }) => `${hit}.landed` };

export const REGARDLESS: Condition = {
  words: 'whether or not this move is successful',
  code: () => '',
  phase: 'always',
  bare: true,
};

export const THE_EFFECT: Condition = { words: '', code: () => '', state: '' };

export const not = ({ words, code, negated, trivial, onFailure }: Condition): Condition =>
  onFailure ? SUCCESS : { words, code, negated: !negated, onFailure: trivial };

/** A condition that names no one is about the sentence's subject, or the user. */
export function about(
  c: Clause,
  who: Who | undefined = c.value('who', ({ types, ailments }) => !types && !ailments),
): Side | undefined {
  // In "the user hits the target harder if it is poisoned", it could be either.
  if (who?.torn && c.context.previous) return undefined;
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
    weathers.length > 0 && weathers.map((sky) => `this.field.weather === '${sky}'`).join(' || '),
    terrains.length > 0 && terrains.map((sky) => `this.field.terrain === '${sky}'`).join(' || '),
    skies.includes('clear') && '!this.field.weather',
  ].filter((test) => test !== false);
  return {
    words: `${joined(
      skies.map((sky) => SKY_NAMES[sky]),
      'or',
    )} is active`,
    code: () => anyOf(tests.flatMap((test) => test.split(' || '))),
  };
}

function hpBefore(side: Side, lost: string, of: Amount['of']): string {
  return of === 'points' ? `${SELF[side]}.hp + ${lost}` : `(${SELF[side]}.hp + ${lost}) / ${SELF[side]}.maxHp`;
}

export function hpLevel(side: Side, comparison: Comparison, { value, of }: Amount): Condition | undefined {
  if (of !== 'maxHp' && of !== 'points') return undefined;
  const [hp, level] =
    of === 'points' ? ['hp', `${value} HP`] : ['hpFraction', `${shareWords(value)} of ${OWNER[side]} max HP`];
  const test = (now: string): string => `${now} ${comparison} ${numberCode(value)}`;
  const code: Code = ({ hook }) => {
    // "Hit at full HP" is about the moment before the hit.
    const isBefore = !comparison.startsWith('<') && hook === (side === 'user' ? 'onStruck' : 'onHit');
    return test(isBefore ? hpBefore(side, 'hit.damage', of) : `${SELF[side]}.${hp}`);
  };
  const condition = {
    words: `${NAME[side]} is ${value === 1 && comparison === '===' && of === 'maxHp' ? 'at full HP' : `${COMPARED[comparison]} ${level}`}`,
    code,
  };
  if (!comparison.startsWith('<')) return condition;
  const before = hpBefore(side, 'amount', of);
  const event: Trigger = {
    words: `when ${NAME[side]} drops ${comparison === '<' ? 'below' : 'to at most'} ${level}`,
    hook: 'onDamaged',
    holder: side,
    test: (scope) => `${code(scope)} && ${before} ${comparison === '<' ? '>=' : '>'} ${numberCode(value)}`,
    standing: condition,
  };
  return { ...condition, event };
}

/** "its HP is below half", "it has 1/3 or less of its max HP", "at full HP". */
export function readHpLevel(c: Clause): Condition | undefined {
  const measured = c.take('amount');
  const hp = c.take('hp');
  // In "when I drop under half" it can only be HP.
  const isImplied = c.mentions('comparison') && c.find('number', ({ senses }) => senses.number?.unit === 'share');
  if (!measured && !hp && !isImplied) return undefined;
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
    [full, `${full}s`, full.replace(/s$/, '')].some((each) => each === key || each.endsWith(` ${key}`));
  const state = states.get(key) ?? [...states].find(([full]) => isNamed(full))?.[1];
  if (!state) return undefined;
  const holder = side ?? state.holder;
  return {
    words: `${NAME[holder]} has the state ${named(state.name)}`,
    code: () => `${SELF[holder]}.hasMark(${quote(state.name)})`,
    state: holder === state.holder ? state.name : undefined,
  };
}

/** A script lists its abilities first, so one may speak of a state that a move will bring. */
export function inLaterState({ name, proper }: Thing, context: Context, holder: Side = 'user'): Condition | undefined {
  if (!proper || !context.looksAhead) return undefined;
  const condition = inState(name, { ...context, states: new Map([[name.toLowerCase(), { name, holder }]]) });
  return condition && { ...condition, state: undefined };
}

export function withinFirst(turns: number): Condition {
  return {
    words: turns === 1 ? 'it is the first turn' : `it is the first ${turns} turns`,
    code: () => `this.field.turn <= ${turns}`,
  };
}

/** A move's name may be one that the role does not know. */
export function namesIn(c: Clause): readonly string[] | undefined {
  const thing = c.value('thing', ({ proper }) => proper);
  return thing ? [thing.name] : c.value('filter', ({ names }) => names)?.names;
}
