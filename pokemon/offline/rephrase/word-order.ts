// Turns of chat that put the parts of a rule in another order than the grammar reads.
import { TYPES } from '../../../battle/vocabulary.ts';
import { pattern, type Rewrite, SIZE } from './rewrite.ts';

const DOES =
  '(?:should |will |can )?(?:boosts?|raises?|lowers?|makes?|gives?|heals?|restores?|increases?|doubles?|ups|drops?|burns?|poisons?|paralyzes?|slows?|hurts?|cures?|summons?|starts?|powers?|adds?|grants?|builds?|resets?|removes?|causes?)';
const AILING = '(?:burned|burnt|poisoned|paralyzed|paralysed|asleep|frozen|confused|statused)';

export const WORD_ORDER: readonly Rewrite[] = [
  [pattern(String.raw`(?<=\w )there (?=\w)(?!is|are|was|will|should|and|so|when|if|to|for|in|on|a\b)`), 'their '],
  // What follows "I want": "them to take damage".
  [
    pattern(`^(them|em|the (?:foe|enemy|target|opponent)|enemies) to (?!sleep|death|bed)(?=[a-z])`),
    (_whole, who = '') => `${/^(th)?em$/i.test(who) ? 'they' : who} `,
  ],
  [pattern(String.raw`\btank (\w+(?: type)?) (?:moves|attacks|hits|damage) better`), 'take less damage from $1 moves'],
  [
    pattern(
      String.raw`^(\w+ (?:moves|attacks)) (?:to |should )?(\w+ me(?: up)?(?: \w+er)?) instead of (?:hurting|damaging)(?: me)?$(?<!heals? me.*)`,
    ),
    'i am immune to $1. when i am hit by $1, $2',
  ],
  [
    pattern(
      `^(?:an? )?(?:heal|healing move) that (?:works|is|heals) (?:better|stronger|more) ((?:in|when|if|while) .*)`,
    ),
    'heal me, or 2/3 of my max hp $1',
  ],
  [pattern(String.raw`\brandomly (?=(?:burn|poison|paraly|freez|confus|flinch)\w*(?!.*\bor\b))`), 'sometimes '],
  [
    pattern(
      String.raw`\bkeeps? (?:on )?(?=\w+ing\b.*\b(?:longer|each|every|over time|the more)\b)(?!hurting|using|attacking|going)`,
    ),
    '',
  ],
  [
    pattern(
      String.raw`(?<=\b(?:so|where|that) )(?:punching|hitting|attacking|biting|kicking|touching|grabbing) me (?=hurts)`,
    ),
    (whole) => (/^(hit|att)/i.test(whole) ? 'hitting me ' : 'touching me '),
  ],
  [pattern(String.raw`\b(?:with |and )?(?:zero|no|0%?) chance (?:of|to) `), ', no '],
  [
    pattern(
      String.raw`(?<=\b(?:me|myself)) (?:instead of|rather than) (?:them|em|the (?:target|foe|enemy|opponent))\b`,
    ),
    '',
  ],
  [pattern(`\\b(${AILING}) (?=${AILING} or )`), '$1 or '],
  // The event is the subject: "getting hit by a Dark move boosts my Speed".
  [
    pattern(`^being (burned|burnt|poisoned) heals me instead(?: of hurting(?: me)?)?`),
    (_whole, ailing = '') =>
      `while i am ${ailing}, heal me. i take no ${/^b/i.test(ailing) ? 'burn' : 'poison'} damage`,
  ],
  [
    pattern(
      String.raw`^(?:(?:an? )?(?:\w+ )?where )?(poison|burns?) (?:should )?heals? me(?: instead(?: of hurting(?: me)?)?)?$`,
    ),
    (_whole, ailment = '') =>
      `while i am ${/^b/i.test(ailment) ? 'burned' : 'poisoned'}, heal me. i take no ${ailment} damage`,
  ],
  [
    pattern(
      String.raw`\b(while|when|if) ((?:i am |i'?m )?)(poisoned|burned),? (.{0,50}?) ?instead of (?:taking|losing) (?:damage|hp|health)`,
    ),
    (_whole, when, who, ailing = '', deed) =>
      `${when} ${who}${ailing} ${deed}. i take no ${ailing.slice(0, -2)} damage`,
  ],
  [
    pattern(`^(?:my )?(?:crits|critical hits) (?=${DOES} |(?:should )?refunds? )(?!(?:should )?(?:doubles?|hurts?) )`),
    'when i hit with a critical hit, ',
  ],
  [
    pattern(
      String.raw`\b(?:against|to|on|vs) (?:any\w+|foes|targets|enemies|things|opponents|a target|a foe) (?:that (?:is|are) )?(under|below|above|over|at) `,
    ),
    'if the target is $1 ',
  ],
  [pattern(String.raw`\bat the (?:cost|price|expense) of (?=[^,.]*\b(?:hp|health|life)\b)`), 'and the user loses '],
  [pattern(`^being (${AILING}|at .{3,20}?|below .{3,20}?) (${DOES} )`), 'while i am $1, $2'],
  [pattern(`^(?:getting|being) (.{3,70}?) (${DOES} )`), 'when i get $1, $2'],
  [pattern(`(?<=^|\\. )(taking|landing|using|missing|dodging)((?: [^.]{3,40}?)??) (${DOES} )`), 'when $1$2, $3'],
  [
    pattern(`^(?:touching|hitting|attacking) me (?=${DOES} )`),
    (whole) => `when they ${/^t/i.test(whole) ? 'touch' : 'hit'} me, `,
  ],
  [
    pattern(
      String.raw`\b(?:keeps?|slowly|gradually) ((?:los|drain|heal|regain|recover|regen|restor|sap|tak)\w*(?: (?:my|their|some))?(?: (?:hp|health|life|damage|me|them|em))?)(?=$|[,.!]| (?:and|for|in|when|while)\b)`,
    ),
    '$1 each turn',
  ],
  [
    pattern(String.raw`\b(?:but |and )?leave (?:my |their )?([a-z ]{3,16}?) (?:alone|out|as it is|as is)\b`),
    'except $1',
  ],
  [
    pattern(
      `^(?:i )?(?:never|do not|don'?t) (?:ever )?(?:want to |wanna )?(?:be|get) (${AILING}(?: or ${AILING})*)(?: (?:ever )?again| anymore)?$`,
    ),
    'i cannot be $1',
  ],
  [pattern(String.raw`^(.{0,30}\b(?:moves|attacks)) of mine\b`), 'my $1'],
  [pattern(String.raw`^(half the time|sometimes) (?=\w+ .{0,24}\b(?:hits|touches) me,)`), '$1, when '],
  [
    pattern(
      `(?<=^|, |so )(?:the )?([a-z]+)(?: (?:stuff|moves|attacks|things))? (?:barely|hardly) (?:hurts?|scratch(?:es)?|does anything|tickles?)(?: me)?`,
    ),
    (_whole, type = '') => `i resist ${/^cold$/i.test(type) ? 'ice' : /^heat$/i.test(type) ? 'fire' : type} moves`,
  ],
  [pattern(String.raw`\bso (?:there|their) (?=\w+$)`), 'so they are '],
  [
    pattern(`^(moving (?:first|last)) (${DOES} )`),
    (_whole, order = '', deed = '') => `if i move ${order.slice(7)}, ${deed}`,
  ],
  [
    pattern(String.raw`^(\w+)(?: moves| attacks)? (${DOES} me .{3,30}?) when (?:it|they) hits? me`),
    'when i am hit by a $1 move, $2',
  ],
  [pattern(String.raw`\bwhen one (?:hits me|hits it)`), 'when hit by one'],
  [
    pattern(String.raw`\b(so )?(${TYPES.join('|')})(?: moves| attacks)? (?:does|do) nothing(?=$|[,.!])`),
    '$1i am immune to $2 moves',
  ],
  [pattern(String.raw`\b(when|if|while) (?:the )?(enemy|foe|target|opponent) sleeps\b`), '$1 the $2 is asleep'],
  [pattern(String.raw`\b(${SIZE}),? (?:but|and|yet) (?:really |very |super )?(${SIZE})\b(?= \w)`), '$1 $2'],
  [
    pattern(String.raw` (?:but|and) (?:it )?is (?:really |very |kinda |pretty )?(weak|strong|powerful|inaccurate)\b`),
    ', $1',
  ],
  [
    pattern(String.raw`^(?:start|begin) (?:every|each|the|a) (?:fight|battle|match) with (?=\+|more |extra )`),
    'on entry ',
  ],
  [
    pattern(
      String.raw`^add (burn|poison|paralysis|confusion|freeze|flinch) to (?:all )?(my (?:\w+ )?(?:attacks|moves|hits|punches|bites|kicks))`,
    ),
    '$2 might $1',
  ],
  // The complaint names what should stop.
  [
    pattern(
      `^(?:i keep|i'?m (?:so )?(?:sick|tired) of|i hate) (?:getting|being) (${AILING}|put to sleep|flinched|crit)[,.!]* (?:make it stop|make me immune|protect me|save me|help(?: me)?|fix (?:it|that|this)|stop (?:it|that)|no more)`,
    ),
    'i cannot be $1',
  ],
  [
    pattern(
      String.raw`^(?:trade|swap|sacrifice|give up|exchange) (?:some of |some )?(?:my )?([a-z ]{3,20}?) for (?:more |extra )?((?:a (?:ton|lot) of )?(?:attack|atk|offense|speed|defen[sc]es?|sp\w*|bulk|evasion)\b[a-z ]*)$`,
    ),
    'lower my $1 and raise $2',
  ],
];
