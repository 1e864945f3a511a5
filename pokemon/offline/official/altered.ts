// An official move with a change: "Water Gun but it burns".
import { effectsOf } from '../compose/index.ts';
import { quoted, refuse } from '../refusal.ts';
import type { Request } from '../request.ts';
import type { Effect, Talent } from '../tree.ts';

const COMPARATIVE =
  /^(?:it is |it'?s )?((?:way |much |a bit |a lot )?(?:\w+er|more \w+|less \w+))(?=$|,| and )(?<!never)/i;
const REPLACES = /,? instead$/i;
const ADDS = /\b(?:also|too|as well)\b/i;

/** Of two effects of one sort, the second may be meant in place of the first. */
function sortOf({ words, key }: Effect): string {
  if (/^the target (becomes|falls asleep|flinches)/.test(words)) return 'ailment';
  return key?.split(' ').slice(0, 2).join(' ') ?? words;
}

const deedsOf = ({ rules }: Talent): Effect[] => effectsOf(rules).filter(({ kind }) => kind !== 'trait');

export function alteredTalent(official: Request, change: string, read: (request: Request) => Talent): Talent {
  const text = change
    .replace(REPLACES, '')
    .replace(COMPARATIVE, 'this move is $1')
    .replace(/^(?:it is|it'?s|make it|as) (?:an? )?/i, '');
  const withText = (...parts: string[]): Talent => read({ ...official, isAltered: true, text: parts.join(' ').trim() });
  const alone = withText(text);
  const original = read(official);
  const [old, added] = [deedsOf(original), deedsOf(alone)];
  const isRestated = Object.entries(alone.move ?? {}).every(
    ([key, value]) => String(value) === String(original.move?.[key as 'type']),
  );
  if (added.length === 0 && isRestated) refuse(`I could not tell what ${quoted(change)} changes.`, change);
  // "But tougher" is said of the move, and changes no one's stats.
  if (COMPARATIVE.test(change) && added[0]?.kind === 'action')
    refuse(`I could not tell what ${quoted(change)} changes.`, change);
  const isReplacing = added.length > 0 && REPLACES.test(change);
  const rivals = ADDS.test(change) ? [] : old.filter((effect) => added.some((each) => sortOf(each) === sortOf(effect)));
  if (rivals.length === 0 && !isReplacing) return withText(official.text, text);
  if (old.length === 1 && (isReplacing || added.some(({ words }) => words === old[0]?.words))) return alone;
  return refuse(
    `I could not tell whether ${quoted(change)} adds to the official move. Say "also", or "instead".`,
    change,
  );
}
