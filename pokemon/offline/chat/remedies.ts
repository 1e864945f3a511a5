// A complaint may hold half of the wish: "I keep getting burned, make me immune", "I am too slow, help".
import type { Item } from '../words/item.ts';

/** What is asked for by whoever complains of this and only asks for help. */
const REMEDIES: readonly (readonly [complaint: RegExp, wish: string])[] = [
  [/\b(?:they|enem\w+|foes?|opponents?|everyone|everything)\b.*\b(?:too|so) (?:fast|quick)/i, 'lower their speed'],
  [/\b(?:they|enem\w+|foes?|opponents?)\b.*\b(?:too|so) (?:strong|hard)/i, 'lower their attack and special attack'],
  [/\b(?:they|enem\w+|foes?|opponents?)\b.*\b(?:too|so) (?:tanky|bulky|tough)/i, 'lower their defenses'],
  [/\b(?:they|enem\w+|foes?|opponents?)\b.*\bheal/i, 'they cannot heal'],
  [/\b(?:they|enem\w+|foes?|opponents?)\b.*\b(?:boost|buff|setting up|powering)/i, "reset the target's boosts"],
  [/\b(?:i|i'?m|me)\b.*\b(?:slow|going (?:last|second)|outsped)\b|outspeed\w* me/i, 'make me faster'],
  [/\b(?:i|i'?m|me)\b.*\b(?:squishy|frail|fragile|dying|die)\b/i, 'make me tougher'],
  [/\b(?:i|i'?m|me|my)\b.*\b(?:weak|no damage)\b/i, 'make me stronger'],
  [/\b(?:i|my)\b.*\bmiss(?:ing)?\b/i, 'raise my accuracy'],
];

const HELP =
  /\b(?:help|fix(?: it| that| this)?|make it stop|stop (?:it|that)|save me|never again|no more|do something)\b/i;
const SUFFERING = /^i(?:'?m| am)? (?:really |so )?(?:hate|keep|sick of|tired of) (?:getting|being) /i;
const ONLY_HELP = new RegExp(
  `^(?:(?:please|pls|plz|can you|could you) )?(?:${HELP.source})?(?: me)?(?: please| pls| plz)?$`,
  'i',
);
const DEFENCE =
  /\b(immun\w+|resist\w*|protect\w*(?: me)?|less(?: damage| dmg)?)(?: (?:to|from|against))?(?: (?:it|that|those|these|them|em))?(?=$|[,.!?]| (?:would|please|pls))/i;

function topicOf(remarks: readonly Item[]): string | undefined {
  const topics = remarks.flatMap(({ senses: { ailment, type, critical, category, specialAttack } }) => {
    const sort = type ?? category ?? (specialAttack && 'special');
    return critical ? 'critical hits' : (ailment ?? (sort ? `${sort} moves` : []));
  });
  return new Set(topics).size === 1 ? topics[0] : undefined;
}

/** What is left of a wish, with what it borrows from the remarks that were left out. */
export function remedied(rest: string, remarks: readonly Item[], wish: string): string | undefined {
  if (remarks.length === 0) return rest;
  const topic = topicOf(remarks);
  const hasTopic = remarks.some(
    ({ senses }) =>
      senses.ailment ?? senses.type ?? senses.critical ?? senses.sky ?? senses.category ?? senses.specialAttack,
  );
  if (ONLY_HELP.test(rest)) {
    if (!HELP.test(wish) && !SUFFERING.test(wish)) return undefined;
    if (!hasTopic) return REMEDIES.find(([complaint]) => complaint.test(wish))?.[1];
    return topic && (topic.endsWith('moves') ? `i resist ${topic}` : `i am immune to ${topic}`);
  }
  if (!hasTopic || !DEFENCE.test(rest)) return rest;
  return (
    topic &&
    rest.replace(DEFENCE, (_whole, how: string) => `${how} ${/^(imm|resistan)/i.test(how) ? 'to' : 'from'} ${topic}`)
  );
}
