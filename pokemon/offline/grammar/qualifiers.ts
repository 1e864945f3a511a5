// The parts of a sentence that say when, whether, how likely and how long, as opposed to what.

import {
  ailing,
  inLaterState,
  inState,
  not,
  REGARDLESS,
  readHpLevel,
  THE_EFFECT,
  typed,
  underSkies,
  withinFirst,
} from '../conditions/common.ts';
import { CONDITIONS } from '../conditions/index.ts';
import type { Condition, Duration, Trigger } from '../tree.ts';
import type { Item, Senses } from '../words/item.ts';
import { negated } from '../write/phrasing.ts';
import { Clause, type Context, firstReading } from './clause.ts';
import {
  attacking,
  EACH_HIT,
  ENTRY,
  hitting,
  stageMoved,
  struck,
  TRIGGERS,
  TURN_END,
  TURN_START,
  using,
} from './triggers.ts';

export interface Qualifier {
  readonly trigger?: Trigger;
  readonly condition?: Condition;
  readonly chance?: number;
  readonly duration?: Duration;
  readonly delay?: number;
  readonly once?: boolean;
  /** `otherwise` holds where the rule before does not, and `instead` takes its place. */
  readonly relation?: 'otherwise' | 'instead';
  /** The trigger follows "if", which in a move more often asks about the past. */
  readonly doubtful?: boolean;
  /** Where it stands in the wish. */
  readonly at: number;
}

type Meaning = Omit<Qualifier, 'at'>;

function momentOf(moment: Senses['moment'], text: string, { kind, lasting }: Context): Meaning {
  const isPlainMove = kind === 'move' && !lasting;
  if (moment === 'entry') return { trigger: ENTRY };
  if (moment === 'turnEnd') return { trigger: TURN_END };
  if (moment === 'turnStart') return { trigger: TURN_START };
  if (moment === 'thisTurnEnd') return { delay: 0 };
  if (moment === 'nextTurnEnd') return { delay: 1 };
  if (moment === 'statLowered') return { trigger: stageMoved('lowered', true) };
  if (moment === 'regardless') return { condition: REGARDLESS };
  if (moment === 'beforeHit')
    return isPlainMove
      ? { condition: { words: 'before this move hits', code: () => '', phase: 'before', bare: true } }
      : { trigger: using('user', { attacks: true }, true) };
  if (moment === 'eachHit' && isPlainMove) return { trigger: EACH_HIT };
  if (moment === 'contact') return isPlainMove ? {} : { trigger: struck({ tags: ['contact'] }) };
  if (isPlainMove) return {};
  return { trigger: /hit|land|success/.test(text) ? hitting({}) : attacking('user', {}) };
}

const isDuring = ({ prep }: Item): boolean => prep === 'in' || prep === 'on';

function meaningOf(
  item: Item,
  [before, earlier]: readonly Item[],
  next: Item | undefined,
  context: Context,
): Meaning | undefined {
  const { senses, prep } = item;
  if (senses.odds !== undefined) return { chance: senses.odds };
  // In an ability, "afterwards" may follow anything.
  if (context.kind === 'ability' && /^after(ward| that)/.test(item.text)) return undefined;
  // One move cannot speak of every attack.
  if (
    context.kind === 'move' &&
    !context.lasting &&
    /^per |my (attacks|hits)$|time i attack/.test(item.text) &&
    senses.moment === 'onHit'
  )
    return undefined;
  if (senses.moment) return momentOf(senses.moment, item.text, context);
  if (senses.duration) return { duration: senses.duration };
  if (senses.delay) return { delay: senses.delay };
  if (senses.cycle)
    return {
      condition: {
        words: `every ${senses.cycle} turns`,
        code: () => `this.field.turn % ${senses.cycle} === 0`,
        bare: true,
        event: TURN_END,
        recurs: true,
      },
    };
  if (senses.firstTurns) return { condition: withinFirst(senses.firstTurns) };
  if (senses.once && !senses.when) return { once: true };
  if (senses.otherwise) return { relation: 'otherwise' };
  if (senses.instead) return { relation: 'instead' };
  const during = isDuring(item) || before?.text === 'under';
  // "Rain makes me faster".
  const isCause =
    !before && (next?.senses.make ?? next?.senses.heal ?? next?.senses.raise) && context.kind === 'ability';
  const isWith = prep === 'with' && !before && next?.senses.who;
  if (senses.skies && (during || isCause || isWith)) return { condition: underSkies(senses.skies.members, context) };
  if (senses.state && during) return { condition: THE_EFFECT };
  const state = during && senses.thing && (inState(senses.thing.name, context) ?? inLaterState(senses.thing, context));
  if (state) return { condition: state };
  if (senses.amount?.of === 'maxHp' && (prep === 'at' || (before?.senses.comparison && !earlier?.senses.damage))) {
    const condition = firstReading(
      new Clause(before?.senses.comparison ? [before, item] : [item], { ...context, subject: 'user' }),
      [readHpLevel],
    );
    return condition && { condition };
  }
  return undefined;
}

/** "Water-type foes" and "whoever touches me" name the foe and set a condition at once. */
function narrowing({ senses: { who } }: Item): Meaning | undefined {
  if (who?.types) return { condition: typed('foe', who.types) };
  if (who?.ailments) return { condition: ailing('foe', who.ailments) };
  return who?.hitsWith && { trigger: struck(who.hitsWith) };
}

/** Takes the qualifiers out from among a clause's items, wherever they stand. */
export function extractQualifiers(
  items: readonly Item[],
  context: Context,
  wanted: (meaning: Meaning) => unknown = () => true,
): { rest: Item[]; qualifiers: Qualifier[] } {
  const rest: Item[] = [];
  const qualifiers: Qualifier[] = [];
  for (const [index, item] of items.entries()) {
    const before = items[index - 1];
    const isAimed =
      item.prep === 'against' ||
      ((item.prep === 'to' || item.prep === 'on') &&
        items.some(({ senses }) => senses.damage ?? senses.deal ?? senses.power));
    const asFoes = isAimed &&
      item.senses.types && { ...item, senses: { who: { side: 'foe', types: item.senses.types.members } } as const };
    // In "a shield that hurts attackers", they must attack first.
    const isAwaited =
      item.senses.who?.attacker &&
      !item.senses.who.possessive &&
      ((context.kind === 'move' && context.lasting) ||
        (item.text === 'attackers' && !/Shield|Barrier/.test(context.previous?.hints?.name ?? ''))) &&
      !context.trigger &&
      !items.some(({ senses }) => senses.moment);
    const narrowed = narrowing(asFoes || item) ?? (isAwaited ? { trigger: struck({}) } : undefined);
    const meaning = narrowed ?? meaningOf(item, items.slice(0, index).reverse(), items[index + 1], context);
    if (!meaning || !wanted(meaning)) rest.push(item);
    else {
      qualifiers.push({ ...meaning, at: item.start });
      if (narrowed) rest.push({ ...item, senses: { who: { side: 'foe' } } });
      else if (meaning.condition && before?.senses.comparison && rest.at(-1) === before) rest.pop();
    }
  }
  return { rest, qualifiers };
}

export const conditionCode = ({ code, negated: isNegated }: Condition): Condition['code'] =>
  isNegated ? (scope) => negated(code(scope)) : code;
const NEGATIONS: Readonly<Record<string, string>> = { is: 'is not', was: 'was not', selected: 'did not select' };

function conditionWords({ words, negated: isNegated }: Condition): string {
  if (!isNegated) return words;
  const denied = words.replace(
    /^(the user|the target) (is|was|selected) /,
    (_whole, who: string, verb: string) => `${who} ${NEGATIONS[verb]} `,
  );
  return denied === words ? `it is not true that ${words}` : denied;
}

export function combined(conditions: readonly Condition[], joint: 'and' | 'or'): Condition {
  const [only, another] = conditions;
  if (only && !another) return only;
  return {
    words: conditions.map(conditionWords).join(` ${joint} `),
    code: (scope) => {
      const tests = conditions.map((each) => conditionCode(each)(scope));
      return joint === 'and' ? tests.join(' && ') : `(${tests.join(' || ')})`;
    },
  };
}

const subjectOf = (items: readonly Item[]): Context['subject'] =>
  items.find(({ senses }) => senses.who)?.senses.who?.side;

/** The past tense has a place in a condition, and none in an effect: "that burn was nasty" is no wish. */
const inPresent = (items: readonly Item[]): Item[] =>
  items.map((item) => (item.senses.was ? { ...item, senses: { be: true } } : item));

function simpleCondition(items: readonly Item[], context: Context): Condition | undefined {
  const negations = items.filter(({ senses }) => senses.not);
  const plain = inPresent(items.filter(({ senses }) => !senses.not));
  const clause = new Clause(plain, context);
  const condition = negations.length < 2 && plain.length > 0 ? firstReading(clause, CONDITIONS) : undefined;
  return condition && negations.length > 0 ? not(condition) : condition;
}

const MOST_JOINED = 4;

/** One condition, or several joined by "and" or by "or", but not by both. */
function conditionsOf(
  items: readonly Item[],
  context: Context,
  depth = 1,
): { parts: Condition[]; joint?: 'and' | 'or' } | undefined {
  const whole = simpleCondition(items, context);
  if (whole) return { parts: [whole] };
  for (const [index, { senses, text }] of items.entries()) {
    if (depth === MOST_JOINED || !(senses.and || senses.or || senses.comma) || text.includes('then')) continue;
    const first = simpleCondition(items.slice(0, index), context);
    if (!first) continue;
    const after = items.slice(index + 1);
    const opening = after.findIndex((item) => !(item.senses.and || item.senses.or || item.senses.if));
    const joints = [items[index] as Item, ...after.slice(0, opening)];
    const others = conditionsOf(
      after.slice(opening),
      { ...context, subject: subjectOf(items) ?? context.subject },
      depth + 1,
    );
    const own = joints.some((each) => each.senses.or)
      ? 'or'
      : joints.some((each) => each.senses.and)
        ? 'and'
        : undefined;
    // In "if A, if B or C" the second "if" begins anew.
    const joint = own ?? (joints.some((each) => each.senses.if) ? undefined : others?.joint);
    if (others && joint && (others.joint ?? joint) === joint) return { parts: [first, ...others.parts], joint };
  }
  return undefined;
}

/** A clause that opens with "if", "when" or "unless". */
export function readCircumstance([opener, ...items]: readonly Item[], context: Context): Qualifier[] | undefined {
  if (!opener || items.length === 0) return undefined;
  const at = opener.start;
  // "Its moves may paralyze the target if hit" adds nothing to the hit that it already speaks of.
  if (items.length === 1 && items[0]?.text === 'hit' && context.trigger?.hook === 'onHit') return [];
  const { parts, joint = 'and' } =
    conditionsOf(items, opener.text === 'while' ? { ...context, subject: context.subject ?? 'user' } : context) ?? {};
  if (parts) {
    const isSimple = (each: Condition): boolean => !each.trivial && !each.onFailure;
    if (joint === 'and' && !opener.senses.unless) return parts.map((condition) => ({ condition, at }));
    if (parts.length > 1 && !parts.every(isSimple)) return undefined;
    const condition = combined(parts, joint);
    return [{ condition: opener.senses.unless ? not(condition) : condition, at }];
  }
  if (opener.senses.unless) return undefined;
  const { rest, qualifiers } = extractQualifiers(items, context, ({ condition }) => condition);
  const read = (some: readonly Item[]): Trigger | undefined =>
    firstReading(new Clause(inPresent(some), context), TRIGGERS);
  const whole = read(items);
  const trigger = whole ?? read(rest);
  return (
    trigger && [
      { trigger, at, doubtful: opener.senses.if },
      ...(whole ? [] : qualifiers),
      ...(opener.senses.firstTime ? [{ once: true, at }] : []),
    ]
  );
}
