// For the lenient reading: a wish without its small talk, its complaints, and what it says that it does not want.
import type { Item } from '../words/item.ts';
import { bearsRule, bearsRuleSurely, has } from '../words/mechanics.ts';
import { type Names, termsOf } from '../words/scan.ts';
import { GRATITUDE } from './chatter.ts';
import { framings } from './framing.ts';
import { inFirstPerson } from './pronouns.ts';
import { splitPurpose, withoutMeans } from './purposes.ts';
import { remedied } from './remedies.ts';

export interface Gist {
  readonly text: string;
  /** The terms of what the wish rules out. */
  readonly denied: readonly Item[];
  /** The terms of what it says that it is for. */
  readonly purpose?: readonly Item[];
}

/** Each gist is read afresh, so this bounds the time that a refusal takes. */
const MOST_GISTS = 8;

const BREAK =
  /(\s*(?:[,;!?:]|\.(?!\d))+\s+(?!(?:which|that (?!is|seems|would|was|should)|where|during which)\b)|\s+-\s+|(?<!\b(?:but|and|so))\s+(?=(?:but (?:not|no|don'?t|without|i|i'?d|it)|not (?:me|them|theirs|mine)|without|minus the|so (?:i'?d|i'?ll|could|can|may|please|give|make|let|i (?:want|need))|and i(?:'d| would| want| need)|so (?=i want)|(?:pls|plz|please) (?:fix|help)|(?:it'?s|that'?s|they'?re) (?:so |really |super )?(?:annoying|unfair|boring|lame|cool|fun|op)|i (?:just |only )?(?:want|wanna))\b))/i;
/** It asks to be told something, and not to be given anything. */
export const INQUIRY =
  /(?:^|[,.!?] |\b(?:so|but|and|hey|wait) )(?:how (?:do|does|did|to|many|much|long|come|is|are|can|would|often)\b|what(?:'?s(?! it called)| is| are| does| do| did| was| happen| type| kind| move| should)|why (?!not)|who(?:'?s| is| won)|where (?:is|are|do|can)|which (?:is|one|move|type)s? .*\?|does (?:\w+ ){1,3}(?:work|stack|count|do|affect|wear))|\b(?:tell me|explain|remind me|means?\?)/i;
const POLITE =
  /^(?:if|when) (?:it'?s|it is|it isn'?t|that'?s|that is|you|u|at all|i may|possible|not too|nobody|no one)\b(?:(?: (?:no|not|too|much|a|any|would|could|can|be|so|don'?t|do|have|get|all))* (?:trouble|bother|problem|ok|okay|alright|right|allowed|possible|kind|mind|please|time|fine|cool|would|could|can|moment|minute|chance|manage it|objects|minds|like))?[.!]*$/i;
/** These make a part a circumstance of the wish, or a wish of its own. */
const OPENS_RULE =
  /^(?:and |but |so )?(?:if|when\w*|while|unless|except|only|until|once|after|at|in|on|under|below|during|against|each|every|any\w*|who\w*|then)\b/i;
const ASKS =
  /\d|\b(?:want|wanna|need|make|give|gimme|let|should|shall|ought|could|would like|'d like|please|unless|except)\b/i;
const REMARKS = new RegExp(
  [
    String.raw`\bkeeps? (?:on )?\w+ing\b(?! (?:them|em|their|the))|\b(?:was|were|been|used to|tried|lost|died|said|says|told|tells|heard|saw|read|thought|had)\b`,
    String.raw`\b(?:hate|tired|sick of|done with|fed up|love|fond|afraid|sorry|trouble|problem|struggl\w+|annoy\w+|seems?|i gather|usually does|suck|sucks|worst|rubbish)\b`,
    String.raw`\b(?:is|are|am|i'?m|'s|'re|feels?) (?:(?:so|too|way too|just|such|really|very|kinda|a bit|always) )+\w+`,
    String.raw`\b(?:is|are|am|i'?m) (?:dreadful|awful|terrible|bad|good|great|cringe|boring|broken|overrated|useless|trash|garbage|lame|mid|fine|nice|fun|cool|a thing|poor|pathetic|weak|slow|tiny|a joke|unfair|scary)\b`,
    String.raw`^(?:i am|i'?m) an? \w+$|^(?:i|they) always \w+|^(?:\w+ ){0,3}(?:wreck|destroy|kill|own|beat|shred|melt|murder|demolish|outspeed|wall|ruin)s? me$|^my (?:friend|brother|sister|cousin|mate|rival) `,
  ].join('|'),
  'i',
);
const DENIAL =
  /^(?:(?:but|and|though|just|certainly|definitely|nah|no,?|please) )*(?:(not|neither|i (?:don'?t|do not|didn'?t|did not|no) (?:want|wanna|need|mean|ask for|say)|i (?:seek|want|need) no|forget|never mind)|no|zero|without|minus|skip|leave out|hold the|(?:it |that )?(?:doesn'?t|does not|shouldn'?t|should not|must not|never)|don'?t|do not)\b(.*)$/i;
const STAGE_DIRECTION = /\*[a-z ]+\*\s*/gi;
/** Unlike "something like a shield", it follows a whole deed. */
const SIMILE =
  /(?<=\b(?:them|em|me|hp|health|life|up|down|back|hits|attacks|speed|damage|fast|faster|hard)) (?:just |kinda )?like (?:an?|some) (?!few|lot|bunch|ton|third|quarter|hundred|couple|bit|li)[a-z]+(?: [a-z]+)?(?=$|[,.!?])/gi;
const CORRECTION = /^(.*?\w)[,.!]* (?:(?:no|nah|oh|wait|sorry|actually|oops),? ){2,3}(.+)$/i;
const CORRECTS = /\b(?:want|wanna|need|ask\w*|said|meant|just|only|rather|instead|give|make|do)\b/i;
/** Beside one of these, a denial is an exception: "raise all stats, not Speed". */
const SWEEPING =
  /\b(?:all|every\w*|any\w*|stats|status\w*|moves|attacks|hits|immun\w+|resist\w*|damage from|weather)\b/i;

/** No remark holds one of these. */
const limitsRule = (term: Item): boolean =>
  has(term, 'if', 'when', 'unless', 'factor', 'turn', 'span', 'moment', 'once', 'singleUse', 'instead', 'also') &&
  term.text !== 'too';

/** "Make it fire, no wait, make it grass": the second try stands, if it leaves out nothing that the first had. */
function corrected(wish: string, names: Names): string {
  const [, first, second] = CORRECTION.exec(wish) ?? [];
  if (first === undefined || second === undefined) return wish;
  const sortsOf = (text: string): string[] =>
    termsOf(text, names)
      .filter(bearsRule)
      .map(
        ({ senses }) =>
          Object.keys(senses).find((sense) => /^(type|ailment|stat|sky|number)$/.test(sense)) ??
          Object.keys(senses).join(),
      );
  const kept = sortsOf(second);
  return sortsOf(first).every((sort) => kept.includes(sort)) ? second : wish;
}

function isSmallTalk(part: string, terms: readonly Item[], isFirst: boolean): boolean {
  if (POLITE.test(part)) return true;
  if (
    terms.some(bearsRule) ||
    (OPENS_RULE.test(part) &&
      !/^(?:after (?:all|much)|on (?:second thought|reflection)|in (?:that case|short|fact))/i.test(part))
  )
    return false;
  const isWordy = terms.some((term) => has(term, 'unknown', 'flavour'));
  if (terms.some((term) => has(term, 'not')) && !isWordy) return false;
  // After the wish, "and" or "but" brings one more thing that it asks for.
  return isFirst || !isWordy || !has(terms[0], 'prep', 'but', 'and', 'that');
}

function deniedIn(part: string, later: string, kept: string, names: Names): Item[] | undefined {
  const [, opening, what] = DENIAL.exec(part) ?? [];
  if (
    what === undefined ||
    /\b(?:let|if|when|while|unless|for|in|during|against|be|get|more|less|miss\w*|always|every\w*)\b|\d/i.test(
      what.replace(/^ (?:to )?be (?=\w+er\b)/, ''),
    )
  )
    return undefined;
  const isLeading = kept === '';
  if (
    isLeading
      ? !(opening ?? /^don'?t (?:set|summon)/i.test(part)) || !(CORRECTS.test(later) || /^not/i.test(part))
      : SWEEPING.test(kept)
  )
    return undefined;
  const terms = termsOf(what, names);
  return terms.some((term) => bearsRule(term) || has(term, 'party')) ? terms : undefined;
}

/** The ways to read a wish with its asides left out, the most faithful first. */
export function gistsOf(given: string, names: Names): Gist[] {
  if (INQUIRY.test(given) || GRATITUDE.test(given)) return [];
  const wish = corrected(
    inFirstPerson(given.replaceAll('’', "'").replace(STAGE_DIRECTION, '').replace(SIMILE, '')).trim(),
    names,
  );
  const parts = wish.split(BREAK);
  const gists: Gist[] = [];
  for (const isBold of [false, true]) {
    const [denied, remarks]: [Item[], Item[]] = [[], []];
    let kept = '';
    for (let index = 0; index < parts.length; index += 2) {
      const part = (parts[index] ?? '').replace(/[.!?]+$/, '');
      const terms = termsOf(part, names);
      // What is in quotes is a name, and must stay as it is.
      const isQuoted = /["“]/.test(parts.slice(0, index + 1).join('')) && /["”]/.test(parts.slice(index).join(''));
      const ruledOut = isBold && !isQuoted && deniedIn(part, parts.slice(index + 2).join(''), kept, names);
      const isChat =
        (kept === '' || /^(?:i|you|we|that|this|there|how|my \w+)\b\S*(?: \S+){2}/i.test(part)) &&
        !/^(?:no|not|never)\b|n't/i.test(part) &&
        !terms.some(bearsRuleSurely);
      const isRemark =
        isBold &&
        (isChat || REMARKS.test(part)) &&
        !ASKS.test(part) &&
        !OPENS_RULE.test(part) &&
        !terms.some(limitsRule);
      if (ruledOut) denied.push(...ruledOut);
      else if (isRemark && !isQuoted) remarks.push(...terms);
      else if (isQuoted || !isSmallTalk(part, terms, kept === ''))
        kept +=
          kept === ''
            ? part.replace(/^(?:(?:so|but|and|only|just|perhaps|maybe) )+(?!when|if|once|one|long|works|on|in)/i, '')
            : parts[index - 1] + part;
    }
    const text = remedied(kept, remarks, wish);
    if (text) gists.push(...framings(text, names).map((each) => ({ text: each, denied })));
  }
  // Small talk may be all that there is: "sticky goo, please".
  gists.push(...framings(wish, names).map((text) => ({ text, denied: [] })));
  const plain = gists.flatMap(({ text, denied }) => {
    const end = withoutMeans(text, names);
    return end === undefined ? [] : { text: end, denied };
  });
  const purposeful = gists.flatMap(({ text, denied }) => {
    const [bare, purpose] = splitPurpose(text) ?? [];
    return bare === undefined ? [] : { text: bare, denied, purpose: termsOf(purpose ?? '', names) };
  });

  return [gists, plain, purposeful].flatMap((some) =>
    some.filter(({ text }, index) => some.findIndex((other) => other.text === text) === index).slice(0, MOST_GISTS),
  );
}
