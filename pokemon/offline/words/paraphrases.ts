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
    '(reflect~|bounce~ back) (their|enemy|incoming) (attacks|hits), counterattack~, counter attack, (hit|hits|strike|strikes|fight) back, retaliate~',
  'badly poison the target': 'poison~ (them|em|the (target|foe|enemy|opponent)) (really|real|) (badly|bad)',
  'fall asleep': 'take~ a nap, go~ to bed',
  recharge:
    '(i|) (have|has|need|needs|gotta|got) (to|) (rest|recover|cool down|sit out) (a turn|for a turn|), (needs|with|has|requires) a (recharge|rest|cooldown) (turn|), (a|) recharge turn',
  'be tankier': 'be a (tank|wall)',
  'the target cannot act':
    '(they|the (target|foe|enemy|opponent)) (miss|misses) (a|their|its|their next|its next) turn',
  'whoever touches me':
    'contact attackers, (anyone|anything|whoever|those|foes|enemies|people) (who|that|) (hits|hit) me with (a|) contact (move|moves|attack|attacks)',
  'removes the weather': '(clear|clears|calm|calms) the (sky|skies)',
  'when i get hit': 'the more (i get|im|i am|i m) (hit|hurt|attacked), the more (hits i take|they hit me)',
  'when i hit': 'the more i (hit|attack) (them|)',
  'immune to': 'no more, never again (get|be), (sick|tired) of (getting|being)',
  'on entry summon':
    'start~ (every|each|the|a) (fight|battle|match|game) (with|in), open~ (every|each|the) (fight|battle) with',
  'rise sharply': '(go|goes) way up, skyrocket~, soar~, shoot~ up, (go|goes) through the roof',
  'fall sharply': '(go|goes) way down, plummet~',
  "lower the target's accuracy":
    'make~ (them|em|their moves|their attacks|the (foe|enemy|target|opponent)) miss (more|) (often|), (throw~|kick~) (sand|dirt|dust) in (their|its) (eyes|face)',
  'dodge all attacks': 'invisible, untouchable, intangible, (turn~|go~|goes) invisible, vanish, vanishes, disappear~',
  'immune to all attacks': 'invincible',
  'a song that puts the target to sleep': 'sing~ (them|em|the (foe|enemy|target|opponent)) to sleep',
  'put the target to sleep':
    '(knock~|lull~) (them|em|the (foe|enemy|target|opponent)) (out cold|to sleep), hypnotize~ (them|em|the (foe|enemy|target|opponent)), hypnotise~ (them|em)',
  'on entry my next attack':
    '(my|its|the users|this pokemons) first (attack|hit|move) (of|in) (the|each|every|a) (battle|fight|match)',
  'more crits': '(be|) (super|more|) lucky with crits, crit (all the time|a lot)',
  'heal to full': '(a|) full (heal|restore|recovery)',
  'heal me': 'patch (myself|me) up, lick my wounds, first aid, catch my breath',
  'the target cannot act next turn': '(freeze~|stop~) (them|em) in (their tracks|place)',
  'cannot be lowered': '(never|cant|cannot|dont|wont) (go down|drop|fall)',
  'burn the target': '(set~|light~) (them|em|the (foe|enemy|target|opponent)) (on fire|ablaze|alight)',
  with: 'w /',
  'drain their hp': '(suck~|drink~|drain~|steal~) (their|its|the (foes|enemys|targets)) (blood|energy|life force|soul)',
  "so lower the target's accuracy": 'so (that|) (they|their moves|their attacks) miss (more|) (often|)',
  'raise my attack': 'sharpen~ my (claws|fangs|blade|blades|teeth)',
  'take less damage from': '(more|) (resilient|tougher|sturdier|tankier|bulkier) (against|to|vs)',
  'once per battle heal half my hp': '(a|) second wind',
  'asleep at the end of the next turn': 'sleepy, drowsy',
  'the user moves last':
    '(the (target|foe|opponent)|they) (has|have|) (already|) (moved|acted) (already|) (this turn|)',
  '100% of the damage taken': 'the same amount of damage',
  'huge damage': '(a ton|a lot|lots|tons|loads|a bunch) of (damage|dmg)',
  'hit harder': 'hit~ (super|really|very|extra|way|) hard',
  'then recharge': 'then (i|) (rest|rests) (a turn|for a turn|)',
  'get hit by a critical hit': '(get~|getting|am|is|be) (crit|critted|crited)',
  'huge attack': 'hit~ like a (truck|train|freight train|meteor)',
  'survive lethal hits': '(be|) unkillable, cheat death, (cant|cannot|never) die, refuse to (die|faint|go down)',
  "lower the target's defense":
    '(break~|crack~|shatter~|melt~|strip~) (their|its|the (foes|enemys|targets)) (armor|armour|shell|guard)',
  "lower the target's attack and special attack":
    'weaken~ (them|em|the (foe|enemy|target|opponent)), weaken~ their (attacks|moves), make~ their (attacks|moves) weaker',
  'the target cannot heal':
    '(shut~ down|block~|stop~|prevent~|disable~) (their|the (foes|enemys|targets)) (healing|heals|recovery)',
  'raise my defense': '(armor|armour) up',
  'hurt whoever touches me': 'punish (them|anyone|foes|people) for touching me, punish contact',
  'my moves deal more damage against': '(make me|be|get) (good|strong|better|stronger) (against|vs)',
  'i take less damage': 'i (didnt|dont|did not|do not) take (so|as|that) much (damage|dmg)',
  'when i am at low hp': '(when|if) (i am|) low',
  inaccurate: '(even if|but|though) it (misses|whiffs) (a lot|often|sometimes)',
  'sharply raise': 'really (boost|raise|buff)',
  'hits twice': 'double (hit|tap|strike), one two',
  'incoming moves': '(moves|attacks) (that hit|aimed at|that target|targeting) me',
  'summons sun': '(bring|brings|call|calls) out the sun',
};

/** Single words that are written out before anything is looked up. */
// biome-ignore format: a list of words
export const SHORTHAND: Readonly<Record<string, string>> = {
  "shouldn't": 'should not', shouldnt: 'should not', "wouldn't": 'would not', "couldn't": 'cannot', couldnt: 'cannot',
  im: 'i am', "i'm": 'i am', ive: 'i have', "i've": 'i have', "it's": 'it is', theyre: 'they are', "they're": 'they are',
  "you're": 'you are', u: 'you', ur: 'your', b: 'be', r: 'are', smth: 'something', sth: 'something', somethin: 'something',
  ppl: 'people', abt: 'about', wen: 'when', dat: 'that', dem: 'them', da: 'the', thru: 'through', atks: 'attacks',
};
