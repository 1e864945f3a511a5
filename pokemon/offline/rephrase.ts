// Turns of chat that put the parts of a rule in another order than the grammar reads.
import { TYPES } from '../../battle/vocabulary.ts';

const DOES =
  '(?:should |will |can )?(?:boosts?|raises?|lowers?|makes?|gives?|heals?|restores?|increases?|doubles?|ups|drops?|burns?|poisons?|paralyzes?|slows?|hurts?|cures?|summons?|starts?|powers?|adds?|grants?|builds?|resets?|removes?|causes?)';
const AILING = '(?:burned|burnt|poisoned|paralyzed|paralysed|asleep|frozen|confused|statused)';
const SIZE = 'weak|slow|strong|fast|quick|big|small|heavy|powerful|inaccurate';
const OF_TOUCH: Readonly<Record<string, string>> = {
  poisonous: 'poisoned',
  toxic: 'poisoned',
  venomous: 'poisoned',
  hot: 'burned',
  electric: 'paralyzed',
  staticky: 'paralyzed',
  spiky: 'hurt',
  prickly: 'hurt',
  sharp: 'hurt',
  thorny: 'hurt',
  sticky: 'slower',
  gooey: 'slower',
};

const MAKES: Readonly<Record<string, string>> = {
  speed: 'makes # faster',
  patch: 'heals #',
  top: 'heals #',
  fix: 'heals #',
  heal: 'heals #',
  toughen: 'makes # tougher',
  harden: 'makes # tougher',
  beef: 'makes # stronger',
  pump: 'makes # stronger',
  power: 'makes # stronger',
  buff: 'makes # stronger',
  fire: 'makes # stronger',
  hype: 'makes # stronger',
  amp: 'makes # stronger',
  juice: 'makes # stronger',
};

type Rewrite = readonly [pattern: RegExp, plain: string | ((whole: string, ...parts: string[]) => string)];
const pattern = (source: string): RegExp => new RegExp(source, 'i');

const REWRITES: readonly Rewrite[] = [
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
  [
    pattern(
      String.raw`^(two|three|four|five|[2-5]) (?:(?:quick|fast|little|lil|small|big|rapid) )*(kicks|punches|bites|slashes)\b`,
    ),
    'hits $1 times with $2',
  ],
  [pattern(String.raw`\brandomly (?=(?:burn|poison|paraly|freez|confus|flinch)\w*(?!.*\bor\b))`), 'sometimes '],
  // "Look so cute they hit softer".
  [
    pattern(
      String.raw`\b(?:so|such an?) (?!that|they|their|it|the|my|me|i\b|much|many|long|hard\b|\w+ing\b)([a-z]+(?<!s)) (?:that )?(?=(?:they|their|it|the (?:foe|enemy|target))\b)`,
    ),
    '$1 so ',
  ],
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
  [
    pattern(
      String.raw`\b(\d+(?: base)? (?:power|bp|pwr)),? (?:or |but )?(\d{2,3}) (?=(?:if|when|in|against|on|while)\b)`,
    ),
    '$1, $2 power ',
  ],
  [pattern(`\\b(${AILING}) (?=${AILING} or )`), '$1 or '],
  [pattern(String.raw`\b(\d+%) accurate (?=\w+ (?:status )?(?:move|attack))`), '$1 accuracy, '],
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
  [pattern(String.raw`\b(?:damage|dmg) only(?=$|[,.])`), ', no extras'],
  [
    pattern(`^(?:my )?(?:crits|critical hits) (?=${DOES} |(?:should )?refunds? )(?!(?:should )?(?:doubles?|hurts?) )`),
    'when i hit with a critical hit, ',
  ],
  [pattern(',? (?:chosen |picked |selected )?at random,'), ' at random'],
  [
    pattern(
      String.raw`^(?:upon|when|on|if) (?:it |this pok[eé]mon |i )?(?:would )?faint(?:s|ing)?(?: for the first time)?,? (?:it|this pok[eé]mon|i) (?:revives?|comes? back|is revived|returns)(?: once)? (?:with|at) ([^,.]{3,30})(?:,? once(?: per battle)?)?\.?$`,
    ),
    'once per battle survive lethal hits. when the user would faint, heal $1',
  ],
  // Among a move's stats, "Poison" is its type.
  [
    pattern(
      String.raw`(?<=^|[:,(] ?|\b(?:power|bp|pwr|physical|special|phys) )poison(?=,? (?:\d+ ?(?:power|bp|pwr|base|,)|power|physical|special|phys)\b)|(?<=\b(?:power|bp|pwr),? )poison(?=$|,| and| that| with)`,
    ),
    'poison type',
  ],
  [
    pattern(String.raw`\b(starts?|sets?|summons?|creates?) (.{3,40}?) after dealing damage`),
    'after dealing damage, $1 $2',
  ],
  [
    pattern(String.raw`(?<=\d(?:%| hp)|half|third|quarter|eighth|sixteenth|tenth|hp|health) a (turn|round)\b`),
    ' per $1',
  ],
  [
    pattern(
      String.raw`\b(?:against|to|on|vs) (?:any\w+|foes|targets|enemies|things|opponents|a target|a foe) (?:that (?:is|are) )?(under|below|above|over|at) `,
    ),
    'if the target is $1 ',
  ],
  [
    pattern(
      String.raw`\b(\d+|two|three|four|five) (?:hits|strikes|attacks|blows),? (?:of |at |for )?(\d+|\w+ty(?:-\w+)?)(?: power)?(?: apiece| each| ea)?(?=$|[,.]| [a-z]+(?:$|[,.]| type))(?! (?:acc|turn|hp|dam|dmg))`,
    ),
    'hits $1 times, $2 power',
  ],
  [
    pattern(String.raw`\b(?:goes |is )?times (two|three|\d(?:\.\d+)?)\b(?! (?:power|turns?))`),
    (whole, count, at, all) =>
      /(\d|two|three|four|five|multiple|many|several|few) $/.test(String(all).slice(0, Number(at)))
        ? whole
        : `is multiplied by ${count}`,
  ],
  [
    pattern(
      `(?<=, | and )(?:it's|it is|its(?! special attack)) (?=(?:an? )?(?:${TYPES.join('|')}|physical|special)(?:[ -]type)?(?: (?:move|attack))?(?:$|[,.]| and| with))`,
    ),
    '',
  ],
  [pattern(String.raw`\b(flinch|burn|freeze|para\w*|confus\w+|poison|sleep) (\d+%)(?=$|[,.])`), ', $2 $1'],
  [pattern(String.raw`(?<=\w) (?:atk|attacks?)(?<=(?:type|${TYPES.join('|')}) atk)\b`), ' attack'],
  [pattern(String.raw`^make it (?=(?:an? )?(?:\d|hundred|\w+ty\b))`), ''],
  [pattern(String.raw`\b(?:but )?only (?=\S+ (?:acc|accuracy|power|bp)\b)`), ', '],
  [pattern(String.raw`\bat the (?:cost|price|expense) of (?=[^,.]*\b(?:hp|health|life)\b)`), 'and the user loses '],
  [pattern(`^being (${AILING}|at .{3,20}?|below .{3,20}?) (${DOES} )`), 'while i am $1, $2'],
  [pattern(`^(?:getting|being) (.{3,70}?) (${DOES} )`), 'when i get $1, $2'],
  [pattern(`(?<=^|\\. )(taking|landing|using|missing|dodging)((?: [^.]{3,40}?)??) (${DOES} )`), 'when $1$2, $3'],
  [
    pattern(`^(?:touching|hitting|attacking) me (?=${DOES} )`),
    (whole) => `when they ${/^t/i.test(whole) ? 'touch' : 'hit'} me, `,
  ],
  // "Poisonous to the touch".
  [
    pattern(
      `^(?:(?:i am|i'?m|me is|be|make me|my (?:skin|body) is) )?(?:so |too )?(${Object.keys(OF_TOUCH).join('|')}) (?:to (?:the )?touch|(?:if|when) (?:you|u|they|someone|people) touch(?:es)? (?:it|me))`,
    ),
    (_whole, quality = '') => `whoever touches me gets ${OF_TOUCH[quality.toLowerCase()]}`,
  ],
  [
    pattern(
      String.raw`\b(?:keeps?|slowly|gradually) ((?:los|drain|heal|regain|recover|regen|restor|sap|tak)\w*(?: (?:my|their|some))?(?: (?:hp|health|life|damage|me|them|em))?)(?=$|[,.!]| (?:and|for|in|when|while)\b)`,
    ),
    '$1 each turn',
  ],
  // The object stands inside the verb: "speeds me up".
  [
    pattern(String.raw`\b(?:keeps )?(${Object.keys(MAKES).join('|')})(?:e?s|p?ing|ed)? (me|myself) up\b`),
    (_whole, verb = '', who = '') => MAKES[verb.toLowerCase()]?.replace('#', who) ?? '',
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
  [
    pattern(
      String.raw`(?<=^|\. )(?:this move )?(?:does not|doesn'?t) (?:affect|work on) (\w+)[ -]type(?:s| targets| foes| pokemon)`,
    ),
    'Fails if the target is $1 type',
  ],
  [pattern(`^contact with (th(?:is|e) pok[eé]mon|me) (has|may|can|might)`), 'when $1 is hit by a contact move, it $2'],
  [pattern(String.raw`^(.{0,30}\b(?:moves|attacks)) of (this pokemon|the user)\b(?!')`), "$2's $1"],
  [pattern(String.raw`\bcovers (the target) (?:in|with) (?=")`), 'gives $1 '],
  [pattern(String.raw`\bhit by (physical|special) attack\b`), 'hit by a $1 move'],
  [
    pattern(`^(.{5,80}?) on the first turn and (?:attacks|strikes|hits) on the second(?: turn)?`),
    (whole, deed = '') => (/charg/i.test(deed) ? whole : `Charges on the first turn. ${deed} on the first turn`),
  ],
  [
    pattern(
      `^(?:the )?user (?:soars|flies|dives|digs|hides|burrows|vanishes)(?: up| down| underground)? on the first turn, avoiding all attacks, and (?:attacks|strikes|hits) on the second(?: turn)?`,
    ),
    'Charges on the first turn. On the first turn, the user avoids all attacks',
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
  [pattern(String.raw`\b(\d+) (?:power|bp) (?:plus|\+) ?(\d+)(?: more)? (for|per) `), '$1 power, +$2 power $3 '],
  [pattern(String.raw`\b(?:hits|lands|works|connects) (\d+%) of the time`), '$1 accuracy'],
  [
    pattern(String.raw`\b(\d+%) (\w+) chance (?:on|to|for|against) (?:any|who)(?:thing|one|ever)`),
    '$1 chance to $2 whoever',
  ],
  [
    pattern(
      String.raw`\b(?:a )?(?:lil|little|small|slight|tiny) (burn|poison|freeze|flinch|paralysis|para|confusion|sleep) chance`,
    ),
    'a small chance to $1',
  ],
  [pattern(String.raw`\b(?:with )?(?:zero|0%?) (\w+) chance`), ', no $1'],
  [pattern(String.raw`\beach (sunny|rainy|snowy) turn`), 'each turn while it is $1'],
  [pattern(String.raw`^(\w+ (?:moves|attacks)) (\+\d+%|x[\d.]+)$`), '$1 have $2 power'],
  [
    pattern(
      String.raw`\bcharges (?:on )?turn (?:1|one),? (?:and )?(?:hits|fires|attacks|strikes) (?:on )?turn (?:2|two)(?: for (\d+)(?: (\w+))? damage)?`,
    ),
    (_whole, power, type = '') => `charges${power ? `, ${power} power ${type}` : ''}`,
  ],
  [
    pattern(String.raw`\b(so )?(${TYPES.join('|')})(?: moves| attacks)? (?:does|do) nothing(?=$|[,.!])`),
    '$1i am immune to $2 moves',
  ],
  [pattern(String.raw`\b(when|if|while) (?:the )?(enemy|foe|target|opponent) sleeps\b`), '$1 the $2 is asleep'],
  [pattern(`^(?:a )?(?:setup|set up|buff|boosting) move[,:]? (?=(?:atk|attack|def|sp|speed))`), 'a move that raises '],
  // These go on to say what they do anyway.
  [
    pattern(
      String.raw`\b(burn|poison)(?: them)? (?:that|so it|which) (?:hurts|damages|chips)(?: them)? (?:(?:every|each) turn|over time)`,
    ),
    '$1',
  ],
  // How it looks comes first, and what it is for comes after.
  [
    pattern(
      String.raw`^(?:turn (?:in)?to|(?:cover|wrap|coat|surround) myself (?:in|with)|eat|drink|grow(?= \w+ (?:to|so))) (?:an? |some )?(?!${TYPES.join('|')}|their|them|my)[a-z]+ (?:to|so(?: that)?) (?!them|me\b)`,
    ),
    '',
  ],
  [
    pattern(
      '^(?:shrink|grow)(?: (?:down|up|tiny|small|huge|big|bigger|smaller))? (?:to|so(?: that)?|and(?= stronger| tougher)) ',
    ),
    '',
  ],
  [
    pattern(
      String.raw`^(?:summon|send|call|conjure) ([a-z ]{3,24}?) (?:at|on|to (?:strike|hit|attack|crush|smash|sting)) (them|em|the (?:foe|enemy|target|opponent))\b`,
    ),
    'hurl $1 at $2',
  ],
  [
    pattern(String.raw`^(?:shoot|throw|fire|spit|launch|hurl) (?:lots|a lot|a bunch|tons|loads) of (\w+s)\b`),
    'hits 2 to 5 times with $1',
  ],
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
  // "For me" is mostly politeness, but here it says whose stat falls.
  [pattern(String.raw`(?:-|minus )(\d|one|two|three) ([a-z ]{3,16}?) for (?:me|myself)\b`), 'lower my $2 by $1'],
  // The complaint names what should stop.
  [
    pattern(
      `^(?:i keep|i'?m (?:so )?(?:sick|tired) of|i hate) (?:getting|being) (${AILING}|put to sleep|flinched|crit)[,.!]* (?:make it stop|make me immune|protect me|save me|help(?: me)?|fix (?:it|that|this)|stop (?:it|that)|no more)`,
    ),
    'i cannot be $1',
  ],
  [
    pattern(
      String.raw`\b(?:an?) (\d+|two|three|four|five|six|seven|eight)[ -]turn (sandstorm|rain|sun|snow\w*|\w+ terrain)`,
    ),
    '$2 for $1 turns',
  ],
  [pattern(String.raw`\b(?:the )?chance (to \w+(?: the target)?) is (\d+%)`), 'has a $2 chance $1'],
  // This counts the hits of one use, and does not limit the uses.
  [
    pattern(
      String.raw`\b(?:in|during|within|per|on|(?<=(?:times|twice|thrice) )(?:with|from)) (?:(?:a|one|the|each) )?single use\b`,
    ),
    '',
  ],
  // The blow has not landed yet.
  [
    pattern(
      String.raw`\b(?:if|when|whenever) an? (?:attack|move|hit) would (?:knock out|ko|kill|defeat) (this pokemon|the user|me)\b`,
    ),
    'when $1 would faint',
  ],
  // One move is described, not every move of its type.
  [
    pattern(
      String.raw`^(?:an? )?((?:(?:${SIZE}|physical|special|${TYPES.join('|')})(?:[ -]type)? )+(?:move|attack)) (?=\w+ing\b(?! (?:me|it|this|the user)\b)|hits (?:twice|\S+ times))`,
    ),
    'a $1 that ',
  ],
  [pattern(String.raw`^(rain|sun|snow|hail|sand|sandstorm|\w+ terrain) ?(?:=>?|->) ?`), 'in $1, '],
  // "The less HP it has, the greater the power" is one clause.
  [
    pattern(
      String.raw`(?<=^|[.:] )(the (?:less|more|lower|higher|closer|fewer|weaker|healthier) [^,.]{3,40}), (the (?:greater|more|higher|stronger|harder|fiercer|bigger)\b[^,.]*)`,
    ),
    '$2 $1',
  ],
  [pattern(String.raw`(?<=^|\. )should (this pok[eé]mon|the user|the target) (?:be )?`), 'if $1 is '],
  [
    /(?<=^|[.,] )[Aa]t (\d+|two|three|four|five|six) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?|stacks|counters|layers|marks),? /gu,
    'if it has $1 $2, ',
  ],
  [
    /(?<=^|\. )(?:An?|Any) Pok[eé]mon (?:with|under|affected by) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?) /u,
    'During $1, the target ',
  ],
  [pattern(String.raw`\b(\d+|one|two|three|four|five)[ -]turn cooldown\b`), 'cooldown $1 turns'],
  // "80/100" is power and accuracy.
  [
    /(?<![\d/])\b([2-9]\d|1\d\d) ?\/ ?(100|[5-9][05])\b(?! ?(?:of|chance|hp|max|%|\/))(?<!50 ?\/ ?50)/,
    '$1 power $2 accuracy',
  ],
  [pattern(String.raw`\b(\d+) ?(?:bp|power) ?x ?(\d(?:-\d)?)(?: hits)?`), '$1 power, $2 hits'],
  [/(?<=\bx\d),(?=\d\b)|(?<=\b\d),(?=\dx)/, '.'],
  // Beside Speed in another spelling, "spd" can only be Special Defense.
  [pattern(String.raw`(?<=\b(?:spe|speed)\b.*)\bspd\b|\bspd\b(?=.*\b(?:spe|speed)\b)`), 'spdef'],
  [
    pattern(
      String.raw`^(?:trade|swap|sacrifice|give up|exchange) (?:some of |some )?(?:my )?([a-z ]{3,20}?) for (?:more |extra )?((?:a (?:ton|lot) of )?(?:attack|atk|offense|speed|defen[sc]es?|sp\w*|bulk|evasion)\b[a-z ]*)$`,
    ),
    'lower my $1 and raise $2',
  ],
  // It is the target that gets sleepy, and a powder works at once.
  [pattern(String.raw`\b(?:sleepy|drowsy) (?=(?:dust|powder|pollen|spores?)\b)`), 'sleep '],
];

export function rephrased(text: string): string {
  return REWRITES.reduce((rest, [from, plain]) => rest.replace(from, plain as string), text);
}
