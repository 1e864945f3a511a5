// Reads the items of one clause as an effect with its qualifiers.
import { inState } from '../conditions/common.ts';
import { EFFECTS } from '../effects/index.ts';
import { isIdle, scenery, withColour } from '../effects/scenery.ts';
import type { Effect } from '../tree.ts';
import type { Item, Sense } from '../words/item.ts';
import { has } from '../words/mechanics.ts';
import { Clause, type Context, firstReading } from './clause.ts';
import { extractQualifiers, type Qualifier } from './qualifiers.ts';
import { hitting, struck, using } from './triggers.ts';

export interface Read {
  readonly qualifiers: readonly Qualifier[];
  /** Absent where the clause only qualifies its neighbours. */
  readonly effect?: Effect;
  readonly verb?: readonly Item[];
}

/** Verbs that a following clause may leave out: "raises its Speed by 2 and its Attack by 1". */
const SHARED_VERBS: readonly Sense[] = ['raise', 'lower', 'heal', 'lose', 'ignore', 'take', 'multiply'];
/** After these, a bare noun continues the list: in "immune to Fire and burns", nothing burns. */
const LISTING_VERBS: readonly Sense[] = ['immune', 'cure', 'prevent', 'remove', 'guard'];

function readEffect(items: readonly Item[], context: Context): Effect | undefined {
  const clause = new Clause(items, context);
  const effect = firstReading(clause, EFFECTS);
  if (effect || !context.isLenient) return effect;
  for (const read of EFFECTS) {
    const found = read(clause.reset());
    const idle = clause.leftOver();
    const isDeed = found && (found.kind === 'action' || found.kind === 'modifier');
    if (isDeed && idle.every((item) => isIdle(item, found, clause))) return withColour(found, idle);
  }
  return firstReading(clause, [scenery]);
}

/** "Its Fire moves burn the target" happens when such a move hits. */
function readByMoves(items: readonly Item[], context: Context): Read | undefined {
  const item = items.find(
    ({ senses, prep }, index) =>
      senses.filter &&
      !senses.filter.self &&
      (index === 0 || (index === 1 && items[0]?.senses.make) || prep === 'with' || prep === 'from'),
  );
  const moves = item?.senses.filter;
  if (!moves || (moves.single && (context.kind === 'move' || !(moves.owner ?? item.prep)))) return undefined;
  const isFoes =
    item.prep === 'from' ||
    moves.owner === 'foe' ||
    moves.target === 'user' ||
    items.some(({ senses }) => senses.who?.attacker);
  // "My attacks are more powerful" raises no stat.
  if (
    items.some((other) => has(other, 'comparative')) &&
    !items.some((other) => other.senses.who?.possessive === undefined && has(other, 'who')) &&
    items.some((other) => has(other, 'be', 'make'))
  )
    return undefined;
  const trigger = isFoes ? struck(moves) : hitting(moves);
  const effect = readEffect(
    items.filter((other) => other !== item),
    { ...context, trigger },
  );
  const isPerMove =
    effect?.kind === 'modifier' && item.prep === 'with' && effect.changes.every(({ perMove }) => perMove);
  if (isPerMove) return { effect, qualifiers: [{ trigger: using('user', moves, false), at: item.start }] };
  if (effect?.kind !== 'action' && effect?.kind !== 'state') return undefined;
  // In "Electric moves raise its Speed" they could be anyone's.
  if (
    !isFoes &&
    !moves.owner &&
    !item.prep &&
    effect.kind === 'action' &&
    effect.on === 'user' &&
    effect.usualTrigger !== 'hitting'
  )
    return undefined;
  // A price is paid for using a move.
  const isPrice = !isFoes && effect.words.startsWith('the user loses');
  const paid = isPrice ? { ...trigger, attempt: using('user', moves, false) } : trigger;
  return {
    effect,
    qualifiers: [{ trigger: paid, at: item.start }, ...(moves.next ? [{ once: true, at: item.start }] : [])],
  };
}

/** "The ice armor freezes …" holds while that state lasts. */
function readByState([first, ...rest]: readonly Item[], context: Context): Read | undefined {
  const condition = first?.senses.thing && !first.prep && inState(first.senses.thing.name, context);
  const effect = condition && readEffect(rest, { ...context, lasting: true });
  return (effect && effect.kind !== 'trait' && { effect, qualifiers: [{ condition, at: first.start }] }) || undefined;
}

/** "This chance is doubled in rain", "…, increased to 70% in sun": the same effect, by other odds. */
function readOtherChance(items: readonly Item[], context: Context): Read | undefined {
  const { previous, before, earlierChance } = context;
  const effect = previous ?? before;
  if (!earlierChance || effect?.kind !== 'action') return undefined;
  const c = new Clause(items, context);
  const noun = c.word('chance');
  c.take('this');
  const factor = noun && c.value('factor');
  const verb = c.any('raise', 'lower', 'change', 'or');
  const stated = c.value(
    'number',
    ({ unit }, { prep }) => unit === 'share' && (prep === 'to' || !verb || verb.senses.or),
  )?.value;
  const chance = factor ? Math.min(1, earlierChance * factor) : (noun ?? verb) && stated;
  if (!chance || !c.isSpent) return undefined;
  const at = items[0]?.start ?? 0;
  return {
    effect,
    qualifiers: [
      { chance, at },
      { relation: 'instead', at },
    ],
  };
}

/** "You burned me" reports what happened. */
const isReport = ([first, verb]: readonly Item[]): boolean =>
  has(first, 'who') &&
  has(verb, 'ailments', 'raise', 'lower', 'heal', 'hurt', 'faint', 'dodge', 'guard') &&
  /ed$/.test(verb?.text ?? '');

export function readClause(given: readonly Item[], outer: Context, sharedVerb: readonly Item[] = []): Read | undefined {
  const [first, ...others] = given;
  // In "heal 50%, or 75% in rain", "or" before a bare amount means "instead".
  if (first?.senses.or && outer.previous && has(others[0], 'number', 'amount')) {
    const read = readClause(others, outer, sharedVerb);
    return read?.effect && read.effect.key === outer.previous.key
      ? { ...read, qualifiers: [...read.qualifiers, { relation: 'instead', at: first.start }] }
      : undefined;
  }
  if (outer.alone && isReport(given)) return undefined;
  // In "Water moves do not hurt me, they heal me", "they" are those moves.
  const items =
    outer.previous?.kind === 'modifier' &&
    outer.previous.blocks &&
    given[0]?.text === 'they' &&
    given.some(({ senses }) => senses.who?.side === 'user')
      ? given.slice(1)
      : given;
  const conditioned = extractQualifiers(items, outer, ({ condition, relation }) => condition ?? relation);
  const otherChance = readOtherChance(conditioned.rest, outer);
  if (otherChance) return { ...otherChance, qualifiers: [...otherChance.qualifiers, ...conditioned.qualifiers] };
  const whole = extractQualifiers(items, outer);
  const lasting =
    outer.lasting || whole.qualifiers.some(({ duration, condition }) => duration ?? condition?.state !== undefined);
  const context = {
    ...outer,
    lasting,
    chancy: outer.chancy || whole.qualifiers.some(({ chance }) => chance),
    trigger: whole.qualifiers.find(({ trigger }) => trigger)?.trigger ?? outer.trigger,
  };
  const bare = new Clause(whole.rest, context);
  bare.agent();
  // "Against a burned target, …".
  if (whole.qualifiers.some(({ condition }) => condition))
    bare.value('who', (_who, { prep }) => prep === 'against' || prep === 'on');
  if (bare.isSpent)
    return whole.qualifiers.length > 0 || items.every(({ senses, text }) => senses.also ?? text === 'self')
      ? { qualifiers: whole.qualifiers }
      : undefined;

  const verb = whole.rest.filter((item) => has(item, ...SHARED_VERBS, ...LISTING_VERBS)).slice(0, 1);
  // So does more damage: in "takes half damage from A but double damage from B", it is all taken.
  const isListed = has(sharedVerb[0], 'take')
    ? !whole.rest.some((item) => has(item, 'deal', 'be', 'have', 'make', 'who'))
    : whole.rest.length <= 2 &&
      (has(sharedVerb[0], ...LISTING_VERBS) || (has(sharedVerb[0], 'heal') && has(whole.rest.at(-1), 'status')));
  const continued = (): Read | undefined => {
    const effect =
      sharedVerb.length > 0 && verb.length === 0
        ? readEffect([...sharedVerb, ...whole.rest], { ...context, isLenient: false })
        : undefined;
    return effect && effect.kind === outer.previous?.kind
      ? { effect, qualifiers: whole.qualifiers, verb: sharedVerb }
      : undefined;
  };
  const listed = isListed ? continued() : undefined;
  if (listed) return listed;
  const effect = readEffect(whole.rest, context);
  if (effect?.kind === 'trait' && whole.qualifiers.some(({ chance }) => chance)) return undefined;
  if (effect) return { effect, qualifiers: whole.qualifiers, verb };
  // Some effects need their own time or place: "charges on the first turn", "super effective against Water types".
  const partly = extractQualifiers(items, outer, ({ chance, trigger }) => chance ?? trigger);
  const idiom =
    partly.rest.length > whole.rest.length || partly.qualifiers.length < whole.qualifiers.length
      ? readEffect(partly.rest, { ...context, lasting: outer.lasting })
      : undefined;
  if (idiom) return { effect: idiom, qualifiers: partly.qualifiers };
  const byMoves = readByMoves(whole.rest, context) ?? readByState(whole.rest, context);
  return byMoves ? { ...byMoves, qualifiers: [...whole.qualifiers, ...byMoves.qualifiers] } : continued();
}
