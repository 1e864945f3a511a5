// Turns of chat that put the parts of a rule in another order than the grammar reads.
import { TYPES } from '../../battle/vocabulary.ts';

const DOES =
  '(?:should |will |can )?(?:boosts?|raises?|lowers?|makes?|gives?|heals?|restores?|increases?|doubles?|ups|drops?|burns?|poisons?|paralyzes?|slows?|hurts?|cures?|summons?|starts?|powers?)';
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
  // The event is the subject: "getting hit by a Dark move boosts my Speed".
  [
    pattern(`^being (burned|burnt|poisoned) heals me instead(?: of hurting(?: me)?)?`),
    (_whole, ailing = '') =>
      `while i am ${ailing}, heal me. i take no ${/^b/i.test(ailing) ? 'burn' : 'poison'} damage`,
  ],
  [pattern(`^being (${AILING}|at .{3,20}?|below .{3,20}?) (${DOES} )`), 'while i am $1, $2'],
  [pattern(`^(?:getting|being) (.{3,40}?) (${DOES} )`), 'when i get $1, $2'],
  [pattern(`^(taking|landing|using|missing) (.{3,40}?) (${DOES} )`), 'when $1 $2, $3'],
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
  // HP that changes slowly changes each turn.
  [
    pattern(
      String.raw`\b(?:slowly|gradually|keeps?) ((?:los|drain|heal|regain|recover|regen|restor|sap|tak)\w*(?: (?:my|their|some))?(?: (?:hp|health|life|damage|me|them|em))?)(?=$|[,.!]| (?:and|for|in|when|while)\b)`,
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
  [pattern(`^contact with (this pokemon|me) has`), 'when $1 is hit by a contact move, it has'],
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
  [
    pattern(
      String.raw`^((?:drain|sap|heal|suck|steal)\w* (?:their|my|me|them|myself)(?: (?:hp|health|life))?) (?:slowly|gradually)\b`,
    ),
    '$1 each turn',
  ],
  // These go on to say what they do anyway.
  [
    pattern(
      String.raw`\b(burn|poison)(?: them)? (?:that|so it|which) (?:hurts|damages|chips)(?: them)? (?:(?:every|each) turn|over time)`,
    ),
    '$1',
  ],
  [
    pattern(
      `(their (?:defen[sc]e|def|armou?r)|my (?:attack|atk)) so (?:that )?(?:i (?:can )?(?:hit(?: them)? harder|(?:do|deal) more (?:damage|dmg))|they take more (?:damage|dmg))`,
    ),
    '$1',
  ],
  [
    pattern(
      `(their (?:attack|atk)|my (?:defen[sc]e|def)) so (?:that )?(?:i (?:can )?take less (?:damage|dmg)|they (?:hurt me|do|deal) less(?: damage)?)`,
    ),
    '$1',
  ],
  [
    pattern(
      `(their speed|my speed|me faster|slow (?:them|em)(?: down)?) so (?:that )?i (?:can )?(?:go|move|attack|hit) first`,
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
  [
    pattern(
      '^(?:trade|sacrifice|give up) (?:some |my |some of my )?(attack|defen[sc]e|speed) for (?:more |extra )?(attack|defen[sc]e|speed)$',
    ),
    'lower my $1 and raise my $2',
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
  // It is the target that gets sleepy, and a powder works at once.
  [pattern(String.raw`\b(?:sleepy|drowsy) (?=(?:dust|powder|pollen|spores?)\b)`), 'sleep '],
];

export function rephrased(text: string): string {
  return REWRITES.reduce((rest, [from, plain]) => rest.replace(from, plain as string), text);
}
