// Stats and numbers as players jot them down: "80/100", "25 bp x3", "burn 30%".
import { TYPES } from '../../../battle/vocabulary.ts';
import { pattern, type Rewrite, SIZE } from './rewrite.ts';

export const SHORTHAND: readonly Rewrite[] = [
  [
    pattern(
      String.raw`\b(\d+(?: base)? (?:power|bp|pwr)),? (?:or |but )?(\d{2,3}) (?=(?:if|when|in|against|on|while)\b)`,
    ),
    '$1, $2 power ',
  ],
  [pattern(String.raw`\b(\d+%) accurate (?=\w+ (?:status )?(?:move|attack))`), '$1 accuracy, '],
  [pattern(String.raw`\b(?:damage|dmg) only(?=$|[,.])`), ', no extras'],
  // Among a move's stats, "Poison" is its type.
  [
    pattern(
      String.raw`(?<=^|[:,(] ?|\b(?:power|bp|pwr|physical|special|phys) )poison(?=,? (?:\d+ ?(?:power|bp|pwr|base|,)|power|physical|special|phys)\b)|(?<=\b(?:power|bp|pwr),? )poison(?=$|,| and| that| with)`,
    ),
    'poison type',
  ],
  [
    pattern(String.raw`(?<=\d(?:%| hp)|half|third|quarter|eighth|sixteenth|tenth|hp|health) a (turn|round)\b`),
    ' per $1',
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
  [pattern(`^(?:a )?(?:setup|set up|buff|boosting) move[,:]? (?=(?:atk|attack|def|sp|speed))`), 'a move that raises '],
  // "For me" is mostly politeness, but here it says whose stat falls.
  [pattern(String.raw`(?:-|minus )(\d|one|two|three) ([a-z ]{3,16}?) for (?:me|myself)\b`), 'lower my $2 by $1'],
  [
    pattern(
      String.raw`\b(?:an?) (\d+|two|three|four|five|six|seven|eight)[ -]turn (sandstorm|rain|sun|snow\w*|\w+ terrain)`,
    ),
    '$2 for $1 turns',
  ],
  // One move is described, not every move of its type.
  [
    pattern(
      String.raw`^(?:an? )?((?:(?:${SIZE}|physical|special|${TYPES.join('|')})(?:[ -]type)? )+(?:move|attack)) (?=\w+ing\b(?! (?:me|it|this|the user)\b)|hits (?:twice|\S+ times))`,
    ),
    'a $1 that ',
  ],
  [pattern(String.raw`^(rain|sun|snow|hail|sand|sandstorm|\w+ terrain) ?(?:=>?|->) ?`), 'in $1, '],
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
];
