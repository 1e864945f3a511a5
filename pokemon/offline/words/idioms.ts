// Turns of rule-book prose, each with the plainer words that are read in its place. Written as in vocabulary.ts.
export const IDIOMS: Readonly<Record<string, string>> = {
  'has a high crit chance':
    '(is|are|) more likely to (land|score|be|result in|get|deal|cause) (a|) (crit|critical|critical hit)~, ' +
    '(is|are|) more likely to crit, ' +
    '(lands|land|scores|score) (crits|critical hits) more (easily|readily|frequently), ' +
    'critical hits land more easily',
  '1 stage': '(a|one single|a single) (stage|notch|rank|tier|step)',
  'when the user is hit by a critical hit': '(on|upon|after) (taking|receiving|suffering) a (crit|critical hit)',
  'when the user is hit by an attack': '(on|upon) (being hit|taking a hit)',
  'when the user hits with an attack':
    '(each|every) (hit|attack) (that|) (this pokemon|the user) lands, ' +
    '(each time|every time|whenever|when) (it|this pokemon) (damages|hurts) (a|the|an) (foe|target|opponent)',
  'do not affect the user':
    '(do not|dont|does not|doesnt|cannot) (occur|activate|trigger|happen|apply) against this pokemon',
  'this pokemon is immune to secondary effects':
    '(the|) (secondary|additional|added|side) effects of (moves|attacks) (used against|that hit|aimed at|targeting) (this pokemon|me) (do not|dont|never|cannot) (occur|activate|trigger|happen|apply|work)',
  'this pokemon is immune to critical hits':
    '(critical hits|crits) (against|on) (this pokemon|me) (deal|do) (only|) (normal|regular|ordinary|no extra) damage',
  'with the target': 'with (those|that) of the (target|foe|opponent), with (theirs|the targets own)',
  'during the effect the target': '(a|the|) (marked|affected|afflicted|branded|tagged) (target|pokemon|foe|opponent)',
  'during the effect':
    '(while|as long as|so long as) (it|this) (lasts|persists|holds), (while|as long as|so long as) (the effect|this effect|the state|the mark) (lasts|persists|remains|holds|is active|is in effect), ' +
    'for (the|its) duration, (in|during) (this|that) (time|period), while (marked|affected|so affected), ' +
    'meanwhile',
  'gives the target':
    '(mark~|brand~|tag~|label~|afflict~|infect~|stick~|curse~) the (target|foe|opponent|enemy) (as|with), ' +
    '(cover~|coat~|douse~|soak~|drench|drenches|smear~|shroud~|encase~) the (target|foe|opponent) (in|with)',
  'charges on the first turn. on the first turn the user avoids all attacks':
    '(vanish|vanishes|disappear~|dive~|dig~|burrow~|hide~|fly|flies|soar~|leap~|submerge~|sink~) (up|down|high|underwater|under water|underground|into the (sky|air|shadows|ground)|) (on|in|at) (the first turn|turn (one|1)) (,|) (avoiding (all|most|) (attacks|moves)|becoming (invulnerable|untargetable)|) (,|) (and|then|and then) (attack~|strike~|hit~) (on|in|at) (the (second|next) (turn|)|turn (two|2))',
  attacks:
    '(attack~|strike~|hit~|fire~|release~ it|unleash it|unleashes it) (on|at|in) (the|) (second turn|turn (two|2)), ' +
    '(attack~|strike~|fire~) on the (next|second)',
  all: 'every one of',
  'took damage this turn':
    '(takes|took|has taken|have taken) damage (earlier|already|previously|) (in|during|) (the same|this|that) (turn|round), ' +
    '(was|am|is|got) (just|) (damaged|hurt) (earlier|already) (in|) (the same|this) (turn|round)',
  'was hit this turn':
    '(was|got|has been|have been) (just|already) (hit|struck|attacked) (this turn|), ' +
    '(was|got|has been|have been) (hit|struck) (earlier|already) (in|) (the same|this) (turn|round), ' +
    'is (hit|damaged|struck) before (moving|it moves|it acts|acting|it can (move|act|attack)) (this turn|)',
  on: '(when|if) used on',
  in: '(when|if) used (in|during|under)',
  against: '(when|if) used against',
  '1.5x': 'half as (high|much|strong|big|fast) again, half again as (high|much|strong|fast), one and a half times',
  'super effective moves': '(any|a|) (move|moves|attack|attacks) that would be super effective',
  "this pokemon's": '(each|every one|any|all) of this pokemons',
  hp: 'points of (damage|dmg), damage points',
  'when the user uses an attack': '(per|for each|with each) attack (used|it uses|it makes)',
  'next turn': '(on|during) the turn after (using this move|this move is used|use|using it)',
  'this move may': 'this (may|might|can) (also|)',
  'this move also': 'this also',
  'inflicts the target with': '(leave~|leaving) the (target|foe|opponent) with a',
  'hits the target with':
    'the (target|foe|opponent) is (struck|hit|attacked|blasted|slashed|bitten|jabbed|stabbed|slapped|pelted|showered|engulfed|assaulted|bombarded|kicked|punched|rammed|slammed) (with|by)',
  "the user's critical hits": '(critical hits|crits) (from|by|landed by|dealt by) (this pokemon|the user|me)',
  'the target does not select an attack this turn':
    'the (target|foe|opponent) is not (about to attack|readying an attack|attacking (this turn|))',
  'the target selected an attack this turn':
    'the (target|foe|opponent) is (about to attack|readying an attack|preparing (an attack|to attack))',
  'secondary effect chance': 'the chance of this pokemons (moves|attacks|) (secondary|additional|added) effects',
};
