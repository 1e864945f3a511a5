// What surrounds the effect in a wish: "let me learn a move called X that …", or a role script's name and stats.
import { CATEGORIES, TYPES } from '../../battle/vocabulary.ts';
import { GRATITUDE, withoutChatter } from './chat/chatter.ts';
import { withoutRestatements } from './official/applicable.ts';
import { quoted, refuse } from './refusal.ts';
import type { MoveStats, TalentKind } from './tree.ts';
import { REVISION_NOTE } from './write/wording.ts';

export interface Request {
  readonly kind?: TalentKind;
  readonly name?: string;
  /** A move's printed stats. Where they are given, nothing is filled in. */
  readonly stats?: MoveStats;
  /** The text may overrule those stats. */
  readonly isAltered?: boolean;
  readonly text: string;
  /** It is one talent of a role script, and others may follow. */
  readonly scripted?: boolean;
  /** The strict reading has failed, so words that cannot change the meaning may be passed over. */
  readonly isLenient?: boolean;
  /** False where a thing that is made or given, as in "lets out a cry", is only scenery. */
  readonly hasStates?: boolean;
}

const NAME_IN_QUOTES = String.raw`"(?:[^"\\]|\\.)*"`;
const SCRIPT = new RegExp(String.raw`^New (move|ability) (${NAME_IN_QUOTES})(?: \(([^()]*)\))?:(.*)$`, 's');
const PRINTED = new RegExp(
  String.raw`^((?:${TYPES.join('|')}), (?:${CATEGORIES.join('|')}), (?:power [\d.]+, )?(?:accuracy [\d.]*\d|never misses)(?:, priority -?[\d.]*\d)?(?:, tags: [^.]*)?)\.(?:\s|$)`,
);

const SMALL_TALK = String.raw`(?:hey|hi(?! crit)|hello|wait|k(?= )|basically|anyway|fine(?=[.,])|y'?all|jus|ideally|yo|ok|okay|so(?! long as)|perhaps(?= an? )|um+|uh+|hm+|well|maybe|please|plz|pls|bruh|bro|dude|just|now|also|honestly|actually|ugh|omg|lol|ooh|oh|alright|right(?=,)|hiya|heya|sup|dear \w+|excuse me|sorry|good (?:morning|evening|day)|kindly|next up|tbh|ngl|yeah|pretty please)\b[\s,!.]*`;
const ASKING = [
  '(?:can|could|may|might) (?:i|we) (?:please )?(?:get|have|learn|gain)?|(?:can|could) (?:he|she|it) (?:learn|have|get)',
  "i(?:'?d|'?ll) (?:go with|take|pick|choose|have)|i (?:choose|pick)|i like(?= an? )|let'?s (?:go with|do|try|have|get)|gotta (?:have|get)|i think(?= i (?:want|need))|time for|my wish is(?: to| for)?|(?:he|she|it) (?:needs|wants|should (?:learn|have|know))",
  String.raw`my (?:son|daughter|kid|brother|sister|friend) (?:would like|wants)(?: (?:his|her|their) \w+ to(?: have| learn)?)?`,
  '(?:can|could|would|will) (?:you|u) (?:please )?',
  "(?:it would|it'?d|would|wouldn'?t it) be (?:so |really |super )?(?:lovely|nice|cool|great|awesome|fun|sick|sweet|neat|amazing|wonderful|dope|funny) (?:if(?: i (?:had|could))?|to(?: have)?)",
  "(?:is it|is|would it be) possible (?:to(?: have| get)?|for me to)|any chance (?:of|i (?:can|could)(?: get| have)?)|is there (?:a way to|any way to)|do (?:you|u) have|(?:i'?m |i am )?(?:looking|hoping) for|i was (?:thinking|hoping for)|hook me up with|how bout|howbout",
  '(?:create|make|add|design)(?= ["“])|can(?= \\w+ (?:moves|attacks)\\b)|(?:can|could|may|might|would)(?= my )|could (?:do with|use)|would it kill you to|(?:do |try |got |have )?(?:one|anything|any move)(?= (?:that|where|which) )|let me see|i reckon|reckon|(?:kind|sort) of want(?: to)?|i (?:kind|sort) of want(?: to)?|i mean|you know|like(?= an? )',
  '(?:can|could) me(?: have| get| learn)?|me (?:wants|needs|should have|should learn|should(?= (?:get|be) ))(?: to)?|(?:need|want|wann?a)(?: to)?|wish(?= (?:my|i) )(?: i (?:had|could))?|not an? \\w+, (?=an? (?:move|passive|ability))|teach (?:it|him|her)(?: how to| to)?|give (?:it|him|her)(?= an? )',
  "i(?:'?d| would)? (?:really |just |kinda )?(?:want that|want|wann?a|(?:rather )?fancy|rather (?:have|get)|should like|need|(?<=d (?:really )?)(?:like|love)|wish(?: for| that)?(?: i (?:had|could|knew|can|was|were))?)(?: to)?",
  '(?:let|help|allow) me(?: to)?|lemme|gimm?i?e|(?:give|grant|get|teach|show) me(?: how to| to)?|how about|what about|what if',
  String.raw`learn|unlock|acquire|be able to|make it so(?: that)?|(?:have|get|gain|add|create|make|design|invent)(?= (?:an?|the) (?:new )?(?:move|ability|talent|passive|skill)\b)`,
].join('|');
const OPENING = new RegExp(String.raw`^(?:${SMALL_TALK}|(?:${ASKING})(?:\s+|\b))`, 'i');
const NOUN =
  /^(?:(?:an?|the|my|this) )?(?:new |official |passive (?=ability|talent|skill))*(move|ability|passive|talent|skill|trait)\b(?!['’]| (?:first|last|faster|deals?|has|have|is|does|hits|always|never|cannot)\b)(?:[\s:,]|-(?!\d))*/i;
const PASSIVE =
  /(?:,? (?:as an? |\(|that'?s (?:the|my) |(?:sort|kind) of )|, |(?<=^\S+(?: \S+){0,4})(?<!their|'s|the) (?=(?:passive|trait)\b|ability (?:that|which|where)))(passive|ability|trait)\)?(?=[.!]*$|[:,] | (?:that|which|where) )/i;
const QUOTED_NAME = new RegExp(
  String.raw`^(?:(?:called|named) )?(${NAME_IN_QUOTES}|“[^”]*”|'[^']+'(?![a-z]))[\s:,.–—-]*`,
  'i',
);
const CAPITALS = String.raw`[\p{Lu}\p{Lo}][\p{L}\p{M}\p{N}'’-]*(?: [\p{Lu}\p{Lo}\p{N}][\p{L}\p{M}\p{N}'’-]*){0,4}`;
const CAPITALISED_NAME = new RegExp(
  String.raw`^(${CAPITALS})(?:\s*[:,–—]\s*|\s+-\s+|\. |\s+(?=(?:that|which|where|to|with)\b|\())`,
  'u',
);
const LABEL = new RegExp(String.raw`^(${CAPITALS})(?::|\s[-–—])\s+`, 'u');
const CALLED = new RegExp(
  String.raw`[,.]?\s*\b(?:(?:and |please |i |let'?s |i'?ll )?(?:call|name) it|(?:its |the )?name is|(?:it'?s |it is )?(?:called|named)) (${NAME_IN_QUOTES}|“[^”]*”|'[^']+'|[\p{L}\p{N}'’-]+(?: [\p{L}\p{N}'’-]+){0,3}?)(?=\s*(?:[,.:;!(]|$)|\s+(?:that|which|where|with|to|and|but|it|-)(?:\s|$))`,
  'iu',
);
const LINK = /^(?:(?:that|which|where|so that|so|to|for)\s+)?(?:(?:lets|allows|helps) me (?:to )?)?/i;
const PRAISE = /^(?:nice|good|cool|sick|sweet|awesome|epic|nasty|brutal|you|u) \w+[\s!.]*$/i;
const BANTER =
  /\b(?:a?(?:ha|he){2,}h?|lo+l|lmf?ao|rofl|xd|gg|wow|whoa|omg|damn|o+h|ok|okay|yo|hey|dude|bro|bruh|man|mate|buddy|there|tho|though|ngl|tbh)\b|[^\w\s]/gi;
const COMPLIMENT = /^(?:nice|good|great|lucky) \w+(?: \w+)?$/i;
const QUESTION =
  /^(?:is|are|does(?! (?:\d|double|triple|half|twice|more|less|extra|no|not|damage|fixed|heavy))|do(?! (?:\d|an? |some|more|extra|double|damage|make|raise|lower|give|let|not|the same))|did|was|were|what|whats|what's|how|why|who|which|should(?! (?:this pok|the (?:user|target)))|when (?:is|does|do|did)|where (?:is|do))\b/i;

function nameFrom(written: string): string {
  if (!written.startsWith('"'))
    return /^[“']/.test(written)
      ? written.slice(1, -1)
      : written.replace(/(^| )\p{Ll}/gu, (first) => first.toUpperCase());
  try {
    return JSON.parse(written) as string;
  } catch {
    return written.slice(1, -1);
  }
}

/** "Fire, Special, power 90, accuracy 100, priority 1, tags: contact, punch". */
function printedStats(text: string): MoveStats {
  const [list = '', tags] = text.split(/,\s*tags:\s*/);
  const stats: { -readonly [Key in keyof MoveStats]: MoveStats[Key] } = {};
  for (const part of list.split(/,\s*/)) {
    const isPart = (word: string): boolean => word.toLowerCase() === part.trim().toLowerCase();
    const [, key, number] = /^(power|accuracy|priority) (-?\d+(?:\.\d+)?)$/.exec(part) ?? [];
    if (key) stats[key as 'power'] = Number(number);
    else if (isPart('never misses')) stats.accuracy = Infinity;
    else if (TYPES.some(isPart)) stats.type = TYPES.find(isPart);
    else
      stats.category =
        CATEGORIES.find(isPart) ?? refuse(`I did not understand ${quoted(part)} among the move's stats.`);
  }
  return {
    ...stats,
    tags: tags
      ?.split(/,\s*/)
      .map((tag) => tag.trim().toLowerCase())
      .filter(Boolean),
  };
}

/** Our own effect texts open with the move's stats, and may close with a note. */
function withoutPrint(request: Request): Request {
  const text = request.text.replace(REVISION_NOTE, '').trim();
  const [whole, stats] = PRINTED.exec(text) ?? [];
  if (!whole || !stats) return { ...request, text: /^(none|n\/a|-)?\.?$/i.test(text) ? '' : text };
  return { ...request, kind: 'move', stats: request.stats ?? printedStats(stats), text: text.slice(whole.length) };
}

/** "Name: Ember Step. Type: Fire. Power: 45." is a form that was filled in. */
function withoutLabels(text: string): string {
  return text
    .replace(/^name: ?([^.,;"]{1,40})[.,;]/i, '"$1"')
    .replace(/\btype: ?(\w+)/i, '$1 type')
    .replace(
      /\b(?:category|class|effect|rider|payoff|secondary|bonus|trigger|result|debuff|buff|upside|downside|drawback): ?/gi,
      '',
    )
    .replace(/\bcost: ?/i, 'costs ')
    .replace(/\bcondition: ?(?:if |when |while )?([^.;]+)[.;]/i, 'if $1,')
    .replace(/\bduration:? (?=\d)/i, 'for ')
    .replace(/\b(priority): ?/i, '$1 ');
}

/** "Haha nice crit dude" is praise, however much laughter surrounds it. */
function isBanter(chat: string): boolean {
  const bare = chat.replace(BANTER, ' ').replace(/\s+/g, ' ').trim();
  return bare !== chat && (PRAISE.test(bare) || COMPLIMENT.test(bare));
}

export function withoutOpening(wish: string): string {
  let text = wish.trim();
  for (let opening = OPENING.exec(text); opening?.[0]; opening = OPENING.exec(text))
    text = text.slice(opening[0].length).trimStart();
  return text;
}

export function readRequest(given: string): Request {
  const wish = given.replace(/\s+/g, ' ').trim();
  const [, scripted, scriptedName = '', stats, effect = ''] = SCRIPT.exec(wish) ?? [];
  if (
    scripted &&
    (scripted === 'ability' ||
      !stats ||
      TYPES.some((type) => stats.toLowerCase().startsWith(`${type.toLowerCase()}, `)))
  ) {
    return withoutPrint({
      scripted: true,
      kind: scripted as TalentKind,
      name: nameFrom(scriptedName),
      stats: stats === undefined ? undefined : printedStats(stats),
      text: withoutRestatements(effect),
    });
  }
  // "Grass / special / 85" is a list.
  const chat = withoutChatter(
    wish.replaceAll('’', "'").replace(/(?<=[\w%]) [/|] (?=.* [/|] )|(?<= [/|] .*[\w%]) [/|] /g, ', '),
  );
  let text = withoutOpening(chat);
  if (text === chat && QUESTION.test(text)) refuse('That reads as a question, not as a wish.');
  // "I wish my attacks were stronger" is in the past tense only for politeness.
  if (/\b(?:wish|if)\b/i.test(chat.slice(0, chat.length - text.length)))
    text = text
      .replace(/\b(?:was|were)\b/g, 'is')
      .replace(/\bhad\b/g, 'has')
      .replace(/\bdid\b/g, 'does')
      .replace(/\bgot\b/g, 'gets')
      .replace(/\bcould\b/g, 'will');
  if ((text === chat && PRAISE.test(text)) || isBanter(chat) || GRATITUDE.test(wish))
    refuse('That reads as a remark, not as a wish.');
  const cut = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(text);
    if (match) text = `${text.slice(0, match.index)}${text.slice(match.index + match[0].length)}`.trim();
    return match?.[1];
  };
  text = withoutLabels(text);
  const noun = (cut(NOUN) ?? cut(PASSIVE))?.toLowerCase();
  const written = cut(QUOTED_NAME) ?? cut(CALLED) ?? cut(noun ? CAPITALISED_NAME : LABEL);
  text = text.replace(/^[\s:,.–—]+|^- /, '');
  // "Call it Poison Hug, but it only heals me".
  if (written)
    text = text.replace(/^(?:but|though) (?:(?:it'?s|it is|is) )?(?:(?:only|just|really|actually) )?|^it'?s /i, '');
  const later = written && !noun ? cut(NOUN)?.toLowerCase() : undefined;
  // "A move that is stronger in rain" raises no stat.
  if (noun === 'move')
    text = text.replace(
      /^(?:that'?s|(?:that|which) (?:is|gets)) (?=(?:\w+ ){0,2}(?:stronger|weaker|more powerful)\b)/i,
      'this move is ',
    );
  if (noun ?? written) cut(LINK);
  // "One that takes half their health" is a move.
  else if (text !== chat) text = text.replace(/^(?:that|which|where) /i, 'something that ');
  const kind = { move: 'move', ability: 'ability', passive: 'ability', trait: 'ability' }[noun ?? later ?? ''] as
    | TalentKind
    | undefined;
  return withoutPrint({ kind, name: written && nameFrom(written), text });
}
