// What a player says around a wish: reasons, complaints and comparisons.
import { entryAt } from '../words/lexicon.ts';
import { inFirstPerson } from './pronouns.ts';

/** Thanks, praise or a greeting that asks for nothing. */
export const GRATITUDE =
  /^(?:(?:thanks|thank you|thx|ty|tysm) for|i (?:love|like) (?:the|your|this|that)|let me think about|good (?:morning|night|evening)) [\w ]+[.!]*$(?<!\b(?:want|need|give|make|can|move|please|pls)\b.*)/i;

const I_AM = "(?:i'?m|i am|me is)";
const REMARK = new RegExp(
  `^(?:and |but |lol |ugh |tbh |honestly )?(?:${[
    String.raw`(?:because|cuz|coz|cos|bc|cause(?= i)|since(?= i))\b`,
    String.raw`${I_AM} (?:so |really |kinda |too |way too |just |always )?(?:sick|tired|fed up|unlucky|bad|new|done|losing|dying|slow|weak|squishy|frail|fragile|bored|begging|desperate|a noob|not picky)\b`,
    String.raw`(?:i|me) (?:keeps?|always (?:lose|die)|hate|(?:just )?(?:love|like) (?:the|that|it|how)|dunno|can'?t stand|suck|lose a|die (?:too|so|a lot)|just think|don'?t (?:care|mind|know))\b`,
    String.raw`(?:idc|idk|don'?t care|doesn'?t matter|no matter|you (?:pick|choose|decide)|up to you|your (?:call|choice)|whatever (?:type|power|you)|any type)\b`,
    String.raw`(?:it'?s|it is|that'?s|that is|that'?d be|it'?d be|(?:that|it) would be|this is|so|too) (?:so |really |super |very |kinda )?(?:annoying|unfair|cool|fun|funny|cute|sick|great|awesome|op|lame|boring|all|it$|my \w+)`,
    String.raw`(?:[a-z]+ ){1,3}(?:style|vibes)[\s.!]*$`,
    String.raw`(?:my (?:friend|brother|sister|son|daughter|kid|cousin)|this (?:meta|game|boss|guy)|everyone (?:keeps|spams))\b(?!.* (?:would like|wants))`,
  ].join('|')})`,
  'i',
);
const BREAK =
  /(\s*(?:[,;!?]|\.(?!\d))+\s+|\s+-\s+|\s+(?=(?:because|cuz|coz|bc|idc|cause i|it'?s so|i hate|i'?m (?:so|sick|tired))\b))/i;
/** A remark with one of these in it goes on to ask for something. */
const ASKS = /\d|\b(?:want|wanna|need|make|give|gimme|let|should|unless|only|except|so i|so they|but)\b/i;
const BACKSTORY = new RegExp(
  `^${I_AM} (?:made (?:out )?of|an?|basically an?|covered in) [a-z ]{1,24}?(?:,? so (?:that )?|[.,] )`,
  'i',
);
const SIMILE = /(?<=\w{2} )(?:just |kinda )?like an? ([a-z]+)(?=$|[,.!?]| (?:and|so|when|that|with)\b)/gi;

/** The ailments, types and skies that a text names. */
function topicsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.flatMap((_word, at) => {
    const { ailment, type, sky } = entryAt(words, at)?.[0] ?? {};
    return ailment ?? type ?? sky ?? [];
  });
}

function withoutRemarks(text: string): string {
  const parts = text.split(BREAK);
  const isRemark = (part: string, index: number): boolean => index % 2 === 0 && REMARK.test(part) && !ASKS.test(part);
  const kept = parts.filter(
    (part, index) => !isRemark(part, index - (index % 2)) && !(index % 2 && isRemark(parts[index + 1] ?? '', 0)),
  );
  const rest = kept.join('').replace(/^(?:[\s,;.!?]|-(?!\d))+/, '');
  // In "i keep getting burned, make me immune", the complaint holds half of the wish.
  const topics = topicsOf(rest);
  return /\w/.test(rest) && topicsOf(text).every((topic) => topics.includes(topic)) ? rest : text;
}

/** "Heal like a vampire" says how, but "dodge like a ninja" only praises. */
function withoutSimiles(text: string): string {
  return text.replace(SIMILE, (whole, noun: string, at: number) => {
    const senses = Object.keys(entryAt([noun.toLowerCase()], 0)?.[0] ?? {});
    const isNeeded = /\b(?:hits?|hitting|be|something|smth|move|attack|is|want|get|me|i'?d|would) $/i.test(
      text.slice(0, at),
    );
    return isNeeded || senses.some((sense) => sense !== 'flavour') ? whole : '';
  });
}

export function withoutChatter(text: string): string {
  // What is in quotes is a name, and must stay as it is.
  if (/["“]/.test(text)) return text;
  return withoutSimiles(withoutRemarks(inFirstPerson(text)).replace(BACKSTORY, '')).trim();
}
