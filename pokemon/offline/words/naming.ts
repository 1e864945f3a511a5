// Where a word that the vocabulary lacks can only be colour, and so becomes part of the talent's name.
import type { Item } from './item.ts';
import { has, isMechanic } from './mechanics.ts';

/** With no word class to go by, these shapes could be verbs or adverbs. */
const DOUBTFUL =
  /^(?:un|re[^aeiou]|dis|de[^aeiou]|out|over)|(?:ly|ed|est|wards?|ity)$|^(?:because|what|why|how|was|say|friend|time|luck|lucky)s?$/;

const mayBeColour = (item: Item): boolean =>
  has(item, 'unknown') && /^[a-z]{3,20}$/.test(item.text) && !isMechanic(item.text) && !DOUBTFUL.test(item.text);

/** In "a spinny dance that confuses" and "turtle mode: …", what follows says what happens. */
function endOfHead(items: readonly Item[]): number {
  const end = items.findIndex(({ text }) => /^(that|thats|which|so|so that|:|to|,|!|=|where)$/.test(text));
  const isHead = (item: Item): boolean =>
    mayBeColour(item) ||
    /^(of|in|with|my|at|time|hit|strike)$/.test(item.text) ||
    (/^(them|em)$/.test(item.text) && /^so/.test(items[end]?.text ?? '')) ||
    has(item, 'article', 'flavour', 'type', 'filler', 'move', 'attack', 'state', 'unleash', 'create');
  const isNounPhrase = items[end]?.text !== 'to' || (has(items[0], 'article') && !has(items[end + 1], 'party'));
  // "Teleport, then burn them" asks for two things, and "teleport!" for one.
  const next = items.slice(end).find((item) => !has(item, 'stop', 'comma', 'filler'));
  return end > 0 &&
    end < 8 &&
    isNounPhrase &&
    next &&
    !has(next, 'and', 'but', 'or', 'if', 'when') &&
    items.slice(0, end).every(isHead)
    ? end
    : 0;
}

export function withNamingWords(items: readonly Item[]): Item[] {
  const head = endOfHead(items);
  // "A walrus tackle" is a tackle, but "a petrifying tackle" may be more.
  const describesWeapon = (item: Item, index: number): boolean =>
    !/(ing|ive|s)$/.test(item.text) &&
    items[index + 1]?.senses.flavour?.attack === true &&
    (index === 0 || has(items[index - 1], 'article', 'flavour', 'type', 'filler'));
  // "Throw a piano", "a blast of ketchup", "hit them with a pan".
  const isMissile = ({ text }: Item, index: number): boolean => {
    const [before, earlier] = items
      .slice(0, index)
      .filter((item) => !has(item, 'filler') && (!has(item, 'flavour') || item.senses.flavour?.attack))
      .reverse();
    const isThrown = (item: Item | undefined): boolean => has(item, 'unleash') && !has(item, 'create');
    if (/(ing|ion|ness|ity|ment|sis|ism|nce)$/.test(text)) return false;
    if (before?.text === 'of') return earlier?.senses.flavour?.attack === true;
    return /^an?$/.test(before?.text ?? '')
      ? isThrown(earlier) || (earlier?.text === 'with' && has(items[0], 'hit', 'unleash'))
      : isThrown(before) && !has(before, 'flavour');
  };
  return items.flatMap((item, index): Item[] => {
    if (item.text === 'time' && index > 0 && index === head - 1) return [];
    if (!mayBeColour(item)) return [item];
    if (/^(style|vibes?)$/.test(items[index + 1]?.text ?? '')) return [];
    if (isMissile(item, index)) return [{ ...item, senses: { flavour: { attack: true } } }];
    return [index < head || describesWeapon(item, index) ? { ...item, senses: { flavour: {} } } : item];
  });
}
