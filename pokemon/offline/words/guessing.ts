// The lenient reading of words that the vocabulary lacks: by their word class and their place, some can only be colour.
import { classesOf } from './dictionary.ts';
import type { Item } from './item.ts';
import { has, isMechanic } from './mechanics.ts';

const CONCRETE = /^noun\.(animal|artifact|body|food|object|person|plant|substance|phenomenon|shape|location)/;
/** Verbs for what a body does. Those of change, possession and state say what happens in the battle. */
const GESTURE = /^verb\.(contact|motion|body|communication|consumption|perception|weather|creation|emotion)/;

const endsClause = (item: Item): boolean =>
  has(item, 'stop', 'comma', 'and', 'but', 'that', 'if', 'when', 'unless', 'or');
const isPredicate = (item: Item): boolean =>
  has(
    item,
    'raise',
    'lower',
    'heal',
    'cure',
    'immune',
    'resist',
    'sureHit',
    'comparative',
    'factor',
    'survive',
    'drain',
  ) || /^(being|getting|more|less)$/.test(item.text);

/** Whether the words before it have only set the scene, or it tells what the effect is for. */
function isAside(before: readonly Item[]): boolean {
  const start = before.findLastIndex((item) => has(item, 'stop'));
  const sentence = before.slice(start + 1);
  const setsScene = (item: Item): boolean =>
    has(item, 'unknown', 'flavour', 'type', 'article', 'party', 'owner', 'filler', 'prep', 'unleash', 'create', 'and');
  const isOpening = start < 0 && sentence.every((item) => setsScene(item) || has(item, 'active', 'comma', 'particle'));
  return isOpening || /^so( that)?$/.test(sentence.findLast((item) => has(item, 'that', 'comma'))?.text ?? '');
}

function guessed(item: Item, before: readonly Item[], after: readonly Item[]): Item | undefined {
  const [next] = after;
  // "Spin them until they are dizzy".
  if (item.text === 'until' && before.length > 0 && isAside(before))
    return { ...item, text: 'so', senses: { that: true } };
  // What follows says what happens, so the opening words need not.
  const isExplained = /^(so|that|which|until|to|into|:)/.test(
    after.find((each) => has(each, 'that', 'and', 'but', 'comma', 'stop') || /^(to|into|until)$/.test(each.text))
      ?.text ?? '',
  );
  const classes = /^[a-z]{3,20}$/.test(item.text) && !isMechanic(item.text) ? classesOf(item.text) : [];
  const is = (pattern: RegExp): boolean => classes.some((each) => pattern.test(each));
  if (classes.length === 0) return item;
  if (classes.every((each) => each === 'adv.all')) return undefined;
  const colour = { ...item, senses: { flavour: {} } };
  const previous = before.findLast((each) => !has(each, 'filler'));
  const isHead = !previous || isAside(before);
  const isBeforeNoun = has(next, 'flavour', 'type', 'move', 'attack', 'unknown', 'category');
  const isAfterDeterminer = has(
    previous,
    'article',
    'owner',
    'flavour',
    'type',
    'prep',
    'unleash',
    'create',
    'unknown',
  );
  // "Quell the rain" must not summon it.
  const object = after.find((each) => !has(each, 'article', 'filler', 'all'));
  if (
    is(/^verb/) &&
    !isAfterDeterminer &&
    has(object, 'ailment', 'sky', 'guard', 'decoy') &&
    !has(object, 'flavour', 'move', 'type')
  )
    return item;
  // In "knocks their Defense down" and "the foe to experience being burned", another word says what happens.
  const clause = [
    ...before.slice(before.findLastIndex(endsClause) + 1),
    ...after.slice(0, after.findIndex(endsClause) >>> 0),
  ];
  if (!isHead && !isBeforeNoun && !isAfterDeterminer && clause.some(isPredicate)) return undefined;
  if (
    is(/^verb/) &&
    has(next, 'owner') &&
    after.some((each) => /^(up|down)$/.test(each.text)) &&
    clause.some(isPredicate)
  )
    return undefined;
  const isVerb = has(next, 'party', 'owner') || (previous?.text === 'to' && is(/^verb/));
  if (isVerb) return isHead && (isExplained || is(GESTURE)) ? colour : item;
  // "A petrifying stare" does more than a stare.
  if (/(ing|ed)$/.test(item.text) && is(/^verb/) && !is(GESTURE) && !is(CONCRETE)) return item;
  if (isHead) return isExplained || is(/^(noun|adj)/) || is(GESTURE) ? colour : item;
  const isMeans = /^(with|of|like)$/.test(previous?.text ?? '') && has(before.at(-2), 'ailment', 'flavour', 'party');
  return isAfterDeterminer && (is(CONCRETE) || ((isBeforeNoun || isMeans) && is(/^(noun|adj)/))) ? colour : item;
}

export function withGuessedColour(items: readonly Item[]): Item[] {
  return items.flatMap((item, index) =>
    has(item, 'unknown') ? (guessed(item, items.slice(0, index), items.slice(index + 1)) ?? []) : item,
  );
}
