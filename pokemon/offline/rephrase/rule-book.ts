// Turns of phrase that rule books use.
import { pattern, type Rewrite } from './rewrite.ts';

export const RULE_BOOK: readonly Rewrite[] = [
  [pattern(',? (?:chosen |picked |selected )?at random,'), ' at random'],
  [
    pattern(
      String.raw`^(?:upon|when|on|if) (?:it |this pok[eé]mon |i )?(?:would )?faint(?:s|ing)?(?: for the first time)?,? (?:it|this pok[eé]mon|i) (?:revives?|comes? back|is revived|returns)(?: once)? (?:with|at) ([^,.]{3,30})(?:,? once(?: per battle)?)?\.?$`,
    ),
    'once per battle survive lethal hits. when the user would faint, heal $1',
  ],
  [
    pattern(String.raw`\b(starts?|sets?|summons?|creates?) (.{3,40}?) after dealing damage`),
    'after dealing damage, $1 $2',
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
  [pattern(String.raw`\b(?:the )?chance (to \w+(?: the target)?) is (\d+%)`), 'has a $2 chance $1'],
  // This counts the hits of one use, and does not limit the uses.
  [
    pattern(
      String.raw`\b(?:in|during|within|per|on|(?<=(?:times|twice|thrice) )(?:with|from)) (?:(?:a|one|the|each) )?single use\b`,
    ),
    '',
  ],
  [
    pattern(
      String.raw`\b(the (?:target|foe|opponent)) ((?:(?!user)[^,.]){3,60} (?:and|or)) (?:has not|hasn'?t) (?:yet )?(?:moved|acted)(?: yet)?`,
    ),
    '$1 $2 $1 has not moved',
  ],
  // The blow has not landed yet.
  [
    pattern(
      String.raw`\b(?:if|when|whenever) an? (?:attack|move|hit) would (?:knock out|ko|kill|defeat) (this pokemon|the user|me)\b`,
    ),
    'when $1 would faint',
  ],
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
];
