// How a talent looks, as opposed to what it does. Mostly for the lenient reading.
import type { Clause, Reading } from '../grammar/clause.ts';
import type { Effect, Hints } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { sensesOf } from '../words/lexicon.ts';
import { has } from '../words/mechanics.ts';

export const isScenery = (effect: Effect): boolean =>
  effect.kind === 'trait' && !effect.hints?.attack && Object.keys(effect.stats).length === 0;

/** These could open a condition: "at night", "against giants". */
const isCircumstantial = ({ prep }: Item): boolean => /^(in|at|on|against|by|from|for)$/.test(prep ?? '');

/** The word for the thing is a word of the rules as well: "slow", "shield". */
export function isLoaded({ text }: Item): boolean {
  const { comparative, guard, decoy, trap } = sensesOf(text.split(' ').at(-1) ?? '') ?? {};
  return Boolean(comparative ?? guard ?? decoy ?? trap);
}

/** "At night" is a condition, and "makes the target soggy" an effect, though neither is one that is known. */
export function isMoreThanLooks(c: Clause): boolean {
  const [first] = c.items;
  const [last, holder] = [c.items.at(-1), c.items.at(-2)];
  const isSaidOfFoe =
    c.mentions('make', 'be', 'have') &&
    holder?.senses.who?.side === 'foe' &&
    !holder.senses.who.possessive &&
    last?.senses.thing &&
    !last.prep &&
    !last.senses.thing.hints.attack;
  return (
    Boolean(isSaidOfFoe) ||
    (has(first, 'thing') && isCircumstantial(first as Item) && !c.context.previous?.hints?.attack)
  );
}

/** "Dragons" are someone to fight, and no type for a move. */
export const namesFoes = ({ senses, text }: Item): boolean => Boolean(senses.types) && /(?<!rock|gras)s$/.test(text);

/** What the things in a clause suggest, taken together. */
function hintsIn(items: readonly Item[]): Hints {
  const things = items.flatMap(({ senses }) => senses.thing ?? []);
  const type = items.find(({ senses }) => senses.types)?.senses.types?.members[0];
  const name = things
    .slice(-2)
    .map((thing) => thing.name)
    .join(' ');
  return Object.assign({}, ...things.map(({ hints }) => hints), type && { type }, name && { name });
}

/** Whether an item that no reading took leaves this effect as it is. */
export function isIdle(item: Item, effect: Effect, c: Clause): boolean {
  const { senses, prep } = item;
  const next = c.items[c.items.indexOf(item) + 1];
  if (senses.thing) {
    const { name, proper, hints } = senses.thing;
    const describes = has(next, 'filter', 'who', 'damage', 'statList') && !next?.prep;
    const isState = proper || c.context.states.has(name.toLowerCase());
    const matters = hints.priority ?? hints.accuracy ?? (hints.attack && !c.isMove);
    // "Sweeps down with crushing force" lowers nothing.
    const isThin =
      effect.kind === 'modifier' &&
      !c.mentions(
        'filter',
        'number',
        'factor',
        'more',
        'less',
        'immune',
        'guard',
        'sureHit',
        'dodge',
        'critical',
        'criticalRate',
        'first',
        'last',
        'priority',
        'repeats',
        'resist',
        'ignore',
        'survive',
        'not',
      );
    // In "freeze the floor", it is not the target that is frozen.
    const isObject = !prep && has(c.items[c.items.indexOf(item) - 1], 'ailments') && !c.mentions('who');
    return (
      !isThin &&
      !isObject &&
      !isLoaded(item) &&
      !isState &&
      !matters &&
      !describes &&
      (!prep || prep === 'with' || prep === 'of')
    );
  }
  if (senses.who?.possessive) return has(next, 'thing') && !next?.prep;
  if (effect.kind !== 'action') return has(item, 'always') && !c.context.chancy;
  if (senses.who)
    return senses.who.side === effect.on && !senses.who.types && !senses.who.ailments && item !== c.items[0];
  if (senses.types) return c.isMove && effect.on === 'foe' && (prep === 'with' || prep === 'in') && !senses.ailments;
  if (senses.degree)
    return (
      /^the target (becomes|falls|flinches)|substitute$| begins /.test(effect.words) && !/poison/.test(effect.words)
    );
  return (
    has(item, 'always', 'unleash') ||
    (has(item, 'field') && prep !== undefined) ||
    /^(all|up|around|effect|completely|fully)$/.test(item.text)
  );
}

/** The effect, with what the idle words beside it suggest. */
export function withColour(effect: Effect, idle: readonly Item[]): Effect {
  const given = Object.entries(effect.hints ?? {}).filter(([, value]) => value);
  const { type, ...others } = hintsIn(idle);
  return { ...effect, hints: { ...others, ...Object.fromEntries(given), ...(type && { type }) } };
}

/** "Wave my arms about", "cover them in syrup", "bend spoons at them". */
export const scenery: Reading<Effect> = (c) => {
  const [first] = c.items;
  const things = c.items.filter(({ senses }) => senses.thing ?? senses.types);
  const isGesture = c.isMove && c.mentions('unleash') && c.find('who', ({ senses }) => senses.who?.side === 'foe');
  if (!first || (things.length === 0 && !isGesture) || isMoreThanLooks(c)) return undefined;
  if (things.some(({ senses }) => senses.thing?.proper || senses.ailments || (senses.types?.members.length ?? 1) > 1))
    return undefined;
  if (isCircumstantial(first) || things.some((thing) => namesFoes(thing) || isLoaded(thing))) return undefined;
  // In "weak to fire", the type belongs to what came before.
  if (first.prep === 'to' && c.context.previous && c.context.previous.kind !== 'trait') return undefined;
  // In "Fighting, Normal moves hit Ghost", a bare type is part of a list.
  if (!c.isMove && things.some(({ senses }) => senses.types && !senses.thing)) return undefined;
  // What the foe does, or what is done to the user, is an event to wait for.
  if (first.senses.who?.side === 'foe' && !first.senses.who.possessive && !c.context.previous) return undefined;
  if (c.items.some(({ text, prep }) => text === 'me' && !prep) && !c.mentions('make') && first.text !== 'me')
    return undefined;
  const isAimed = c.find(
    'who',
    (item) => item.senses.who?.side === 'foe' && !item.senses.who.possessive && item !== first,
  );
  const verb = c.take('unleash') ?? c.take('hit', ({ senses }) => !senses.filter);
  for (const sense of ['thing', 'types', 'create', 'use', 'active', 'field', 'all', 'degree', 'unleash'] as const)
    c.takeAll(sense);
  c.takeAll('who', ({ senses }) => !senses.who?.types && !senses.who?.ailments && !senses.who?.hitsWith);
  while (
    c.word(
      'grabs',
      'hugs',
      'around',
      'about',
      'down',
      'go',
      'goes',
      'take',
      'of',
      'in',
      'on',
      'at',
      'with',
      'to',
      'mode',
    )
  );
  const noun = c.take('move') ?? c.take('attack');
  const hints = hintsIn(things);
  const attack = Boolean(
    hints.attack ??
      noun?.senses.attack ??
      (verb && (verb.senses.hit ?? (things.length === 0 || undefined) ?? (hints.type && (isAimed ?? c.context.alone)))),
  );
  return { kind: 'trait', words: '', stats: {}, hints: { ...hints, attack, move: noun !== undefined } };
};
