// Slang and idioms, each with the plainer words that are read in its place. Entries are written as in vocabulary.ts.
export const PARAPHRASES: Readonly<Record<string, string>> = {
  'fails unless': '(only works|works only|can only be used|only usable|only hits|only lands) (if|when|while)',
  'fails unless in': '(only works|works only|can only be used|only usable) (on|against|in|during)',
  'is locked into this move for': 'attacks (repeatedly|continuously|) for, keeps (attacking|going) for',
  'unless in': 'except (in|during|under)',
  'at low hp':
    '(almost|nearly) (dead|down|fainted|beaten|knocked out), about to (die|faint|lose), in (a pinch|trouble|danger), ' +
    'on (my|its) last legs, close to (death|dying|fainting), near death, (badly|really) (hurt|injured|wounded), (at|on) deaths door',
  'the target faints':
    '(take|takes|drag|drags|bring|brings) (them|em|the (foe|enemy|target|opponent|attacker)) (down|) with (me|it), they go down (with me|too)',
  'a 250 power attack, then the user faints': 'explode, explodes, blow (myself|) up, kamikaze',
  'raise attack and special attack':
    '(power|powers|pump|pumps|buff|buffs|hype) (myself|itself) up, powerup, buff myself',
  'deal back half of the damage taken':
    'counterattack~, counter attack, (hit|hits|strike|strikes|fight) back, retaliate~',
  'badly poison the target': 'poison~ (them|em|the (target|foe|enemy|opponent)) (really|) (badly|bad)',
  'fall asleep': 'take~ a nap, go~ to bed',
  recharge:
    '(i|) (have|has|need|needs|gotta|got) (to|) (rest|recover|cool down|sit out) (a turn|for a turn|), (needs|with|has|requires) a (recharge|rest|cooldown) (turn|), (a|) recharge turn',
  'be tankier': 'be a (tank|wall)',
  'the target cannot act':
    '(they|the (target|foe|enemy|opponent)) (miss|misses) (a|their|its|their next|its next) turn',
  'whoever touches me':
    'contact attackers, (anyone|anything|whoever|those|foes|enemies|people) (who|that|) (hits|hit) me with (a|) contact (move|moves|attack|attacks)',
  'removes the weather': '(clear|clears|calm|calms) the (sky|skies)',
  'summons sun': '(bring|brings|call|calls) out the sun',
};
