// Slang and idioms, each with the plainer words that are read in its place. Entries are written as in vocabulary.ts.
export const PARAPHRASES: Readonly<Record<string, string>> = {
  'if it hits': '(if|when) it (lands|connects), on (a|) successful hit, on impact',
  'fails unless':
    '(only works|works only|can only be used|only usable|only hits|only lands) (if|when|while), ' +
    '(wont|doesnt|does not|will not) work unless, ' +
    '@i can only use (this move|it) (while|when|if), ' +
    '@move (can only be used|only works|works only|is only usable) (while|when|if)',
  'fails unless in': '(only works|works only|can only be used|only usable) (on|against|in|during)',
  'is locked into this move for': 'attacks (repeatedly|continuously) for, keeps (attacking|going) for',
  'unless in': 'except (in|during|under)',
  'at low hp':
    '(almost|nearly) (dead|down|fainted|beaten|knocked out), about to (die|faint|lose), in (a pinch|trouble|danger), ' +
    'on (my|its) last legs, close to (death|dying|fainting), near death, (badly|really) (hurt|injured|wounded), (at|on) deaths door, ' +
    '(has|have|with|on|at) (very|) (little|few|barely any|hardly any) (life|hp|health) (left|), ' +
    '(almost|nearly) (out of|no) (hp|health|life), (in|at) the red, (running|getting) low on (hp|health), ' +
    'low on (hp|health|life), barely (alive|standing|hanging on), on the (ropes|brink), cornered, half dead, ' +
    '(almost|nearly) (dying|die|ko|kod|done), back (is|) against the wall, ' +
    '(badly|gravely|seriously|heavily|critically) (wounded|hurt|injured|damaged), ' +
    '(nearly|almost) (gone|finished|done for|defeated), on (the verge|the edge) of (death|defeat|fainting), ' +
    '(at|in) (critical|low) (health|condition), hanging by a thread, ' +
    'one hit (from|away from) (death|dying|fainting), in (dire|desperate) straits, desperate, bloodied',
  'the target faints':
    '(take|takes|drag|drags|bring|brings) (them|em|the (foe|enemy|target|opponent|attacker)) (down|) with (me|it), they go down (with me|too), ' +
    '@they (are|is|) (coming|going|come|comes) (down|) with me, @they (die|dies|faint|faints) (too|with me), ' +
    '(i am|) (taking|bringing|dragging) @them (down|) with me, @they (blow|blows) up (too|as well), ' +
    '@they (go|goes) (down|boom) (too|as well)',
  'a 250 power attack, then the user faints':
    'explode, explodes, blow (myself|) up, kamikaze, ' + '(take~|blow~) us both (out|up|down)',
  'raise attack and special attack':
    '(power|powers|pump|pumps|buff|buffs|hype) (myself|itself) up, powerup, buff myself',
  'deal back half of the damage taken':
    '(reflect~|bounce~ back) (their|enemy|incoming) (attacks|hits), counterattack~, counter attack, (hit|hits|strike|strikes|fight) back, retaliate~, ' +
    '(give~|send~|throw~|pay~) (it|the damage|the pain|their damage) (right|) back (to them|at them|), ' +
    '(a|) taste of their own medicine, (a|) counter (move|ability|skill), ' +
    'uno reverse (card|) (their|the|) (damage|attacks|hits), (an|) eye for an eye, ' +
    '(hit~|smack~|get~) @them back, (make~|let~) @them feel my pain, ' +
    'counter (atk|attack) (when hit|)',
  'badly poison the target':
    'poison~ (them|em|the (target|foe|enemy|opponent)) (really|real|) (badly|bad), ' +
    '(a|) (toxic|poison|venom|poisonous) (gas|cloud|) that (gets|keeps getting) (worse|stronger) (and worse|n worse|) (each turn|every turn|over time|), ' +
    '(the|) (worst|nastiest|deadliest) (venom|poison) (ever|), ' +
    '(venom|poison) that (stacks|builds|ramps) (up|) (each turn|every turn|over time|)',
  'fall asleep': 'take~ a nap',
  recharge:
    '(i|) (have|has|need|needs|gotta|got) (to|) (rest|recover|cool down|sit out) (a turn|for a turn|), (needs|with|has|requires) a (recharge|rest|cooldown) (turn|), (a|) recharge turn',
  'be tankier': 'be a (tank|wall)',
  'the target cannot act':
    '(they|the (target|foe|enemy|opponent)) (miss|misses) (a|their|its|their next|its next) turn, ' +
    'make~ @them too (scared|afraid|dizzy|tired|stunned|shocked|embarrassed) to (attack|move|act|fight)',
  'whoever touches me':
    'contact attackers, (anyone|anything|whoever|those|foes|enemies|people) (who|that|) (hits|hit) me with (a|) contact (move|moves|attack|attacks), ' +
    'melee attackers, ' +
    '(those|any|anyone|anything|all) (who|that) (touch|touches|lay a hand on|lays a hand on|dare touch|dares touch|dare to touch|dares to touch) me',
  'removes the weather':
    '(clear|clears|calm|calms) the (sky|skies), ' +
    '(get~ rid of|stop~|cancel~|clear~) (whatever|any) weather (is up|there is|), ' +
    'make~ the weather (normal|go away|stop) (again|), back to normal weather, no more weather',
  'when i get hit':
    'the more (i get|im|i am|i m) (hit|hurt|attacked), the more (hits i take|they hit me), ' +
    '(when|whenever|every time|each time|if) i (take|eat) a (hit|punch|blow)',
  'when i hit': 'the more i (hit|attack) (them|)',
  'immune to':
    'no more, never again (get|be), (sick|tired) of (getting|being), ' +
    '(unbothered|not bothered|unfazed) by, laugh~ (off|at)',
  'on entry summon':
    'start~ (every|each|the|a) (fight|battle|match|game) (with|in), open~ (every|each|the) (fight|battle) with',
  'rise sharply': '(go|goes) way up, skyrocket~, soar~, shoot~ up, (go|goes) through the roof',
  'fall sharply': '(go|goes) way down, plummet~',
  "lower the target's accuracy":
    'make~ (them|em|their moves|their attacks|the (foe|enemy|target|opponent)) miss (more|) (often|), (throw~|kick~) (sand|dirt|dust) in (their|its) (eyes|face), ' +
    '@they @cant (see|aim) (me|straight|well|anything|), @they (keep|keeps) missing (me|), ' +
    '(throw~|kick~|toss|spray~|blow~|squirt~|flick~) (sand|dirt|dust|mud|ink|glitter) (in|into|at) @their (eyes|face), ' +
    'pocket sand, make~ @them (miss|whiff) (me|) (more|) (often|), ' +
    '(make~|making) it (hard|harder|difficult) (for @them|) to (see|aim), (so|and) @they (whiff|whiffs), ' +
    '(blur~|cloud~|block~) @their (vision|sight|view), ' +
    '@they (miss|misses|whiff|whiffs) (me|) (more|a lot) (often|), ' +
    '@their (blows|attacks|moves|hits) (go astray|go wide|miss more|tend to miss) (often|), ' +
    '@they @cant see (good|well|properly|clearly|a thing|), @they @cant hit (anything|a thing|straight), ' +
    '(throw~|mess|messes) (off|up) @their aim, (dazzle~|distract~) @them, ' +
    '@they (start|starts|begin) missing (me|), (make~|ruin~) @their aim (bad|terrible|awful|worse|off)',
  'dodge all attacks':
    'invisible, untouchable, intangible, (turn~|go~|goes) invisible, vanish, vanishes, disappear~, ' +
    '(turn~|go~|goes) (transparent|see through), (blend~|fade~) (in|into the shadows|away)',
  'immune to all attacks': 'invincible',
  'a song that puts the target to sleep': 'sing~ (them|em|the (foe|enemy|target|opponent)) to sleep',
  'put the target to sleep':
    '(knock~|lull~) (them|em|the (foe|enemy|target|opponent)) (out cold|to sleep), hypnotize~ (them|em|the (foe|enemy|target|opponent)), hypnotise~ (them|em), ' +
    '(send~|put~) @them to (bed|dreamland), (bore~|rock~) @them to sleep, make~ @them (take a|) nap, ' +
    '(nighty|night) night, (hypnotize~|hypnotise~|mesmerize~) @them, hypnosis, hypnotism, ' +
    'hypnosis (eyes|stare|gaze), ' +
    '(send~|put~|lull~|sing~|rock~|tuck~|ease~|coax) @them (off|) (to|into|in) (a|) (deep|) (sleep|slumber|bed|dreamland), ' +
    'tuck~ @them in, lights out (for @them|), (knock~|zonk~) @them unconscious',
  'on entry my next attack':
    '(my|its|the users|this pokemons) first (attack|hit|move) (of|in) (the|each|every|a) (battle|fight|match), ' +
    'my first (attack|hit)',
  'more crits':
    '(be|) (super|more|) lucky with crits, crit (all the time|a lot), ' +
    '(land~|get~|score~) (crits|critical hits) more (often|), crit~ (way|) more (often|), ' +
    '(hit~|find~|aim~ for) (weak|vital) (spots|points) (more often|), crit~ (often|easily), ' +
    '(lots|loads|tons|plenty|a lot) of (crits|criticals|critical hits), ' +
    '(find~|hit~|strike~|spot~) (the|their|a|) (weak|vital|soft) (spot|spots|point|points) (more|) (often|easily), ' +
    'crit (city|machine|fishing), crits (all day|galore|for days), (be|get) luckier with (crits|critical hits)',
  'heal to full':
    '(a|) full (heal|restore|recovery), ' +
    'wake~ up (at|with|on|) full (hp|health), wake~ up (fully healed|refreshed|good as new), ' +
    '(feel~|be) good as new, ' +
    'wake~ up (all|) (healed|better|healthy|fresh|rested)',
  'heal me':
    'patch (myself|me) up, lick my wounds, first aid, catch my breath, ' +
    'recharge~ me, (make~|help~) me feel better, (eat~|have|grab~) a (snack|bite to eat|meal|sandwich|cookie), ' +
    'drink~ a potion, bandage~ (myself|my wounds), (close~|mend~|heal~|fix) my wounds, healed me, ' +
    '(patch~|bandage~|stitch~|close~) up my (wounds|injuries|cuts), ' +
    '(heal~|mend~|treat~|soothe~|tend~ to) my (wounds|injuries|cuts|boo boos), ' +
    '(rest~|relax~|chill~) (and|to) (recover|heal), (get~|be) healthy again, ' +
    '(fill~|refill~) (up|) my (health|hp) bar, ' +
    '(reliable|instant|some) recovery, some heals, (feel~|get~) (all|) better, ' +
    '(@my|) @wounds (close|heal|mend|knit) (up|shut|themselves|), ' +
    '(heal~|mend~|close~|fix|fixes|patch~|treat~|bind~|knit~|lick~|soothe~) (up|) @my @wounds, ' +
    '(a|) (pick me up|medkit|med kit|health (pack|potion|kit)|band aid|bandaid), ' +
    'get~ back (on my feet|in shape), (my|) @hp (go~|goes|come~|grow~|is growing) (back|back up|up), ' +
    'my @hp (tick~|creep~|come~|go~|goes|grow~|climb~) back (up|)',
  'the target cannot act next turn':
    '(freeze~|stop~) (them|em) in (their tracks|place), ' +
    '@they (lose|loses|skip|skips|waste|wastes) (a|their|his|their next) turn, ' +
    'make~ @them (lose|skip|waste|miss) (a|their|his|their next) turn, ' +
    '@they (are|is|get|gets) stuck (in place|for a turn)',
  'cannot be lowered': '(never|cant|cannot|dont|wont) (go down|drop|fall)',
  'burn the target':
    '(set~|light~) (them|em|the (foe|enemy|target|opponent)) (on fire|ablaze|alight), burn each, ' +
    '(set~|light~) @them (on fire|ablaze|alight|up), (give~|leave~) @them (with|) (a|) (nasty|) burn, ' +
    '(cook~|toast~|barbecue~|grill~) @them',
  with: 'w (/|)',
  without: 'w / o',
  'drain their hp': '(suck~|drink~|drain~|steal~) (their|its|the (foes|enemys|targets)) (blood|energy|life force|soul)',
  "so lower the target's accuracy":
    'so (that|) (they|their moves|their attacks) miss (more|) (often|), ' +
    'so (that|) @they (misses|miss) (me|) (more|) (often|)',
  'raise my attack':
    'sharpen~ my (claws|fangs|blade|blades|teeth), ' +
    '(hit~|go~ to) the gym, lift~ (some|) weights, work~ out, pump~ iron, do (some|) (pushups|push ups), ' +
    'flex my muscles, psych~ myself up, super strength, more (strength|muscle|muscles)',
  'take less damage from':
    '(more|) (resilient|tougher|sturdier|tankier|bulkier) (against|to|vs), ' +
    '(hold~|stand~) up (better|well) (to|against)',
  'once per battle heal half my hp': '(a|) second wind',
  'asleep at the end of the next turn':
    'sleepy, drowsy, ' +
    '(grows|becomes|gets) (drowsy|sleepy) and falls asleep at the end of the (next|following) turn',
  'the user moves last':
    '(the (target|foe|opponent)|they) (has|have|) (already|) (moved|acted) (already|) (this turn|)',
  '100% of the damage taken': 'the same amount of damage',
  'huge damage':
    '(a ton|a lot|lots|tons|loads|a bunch) of (damage|dmg), ' +
    '(serious|mad|max|maximum|mega) (damage|dmg), big numbers',
  'hit harder':
    'hit~ (super|really|very|extra|way|) hard, ' +
    'pack~ (more of|) a (bigger|) punch, (more|extra) oomph, hurt~ (them|em) more, ' +
    'pack~ (more of|) a (bigger|) wallop, ' +
    '(hit|hits|strike|strikes|fight|fights|go|goes|swing|swings) (more|way more) (hard|strong|strongly|fiercely), ' +
    '(fight|fights|go|goes|swing|swings) (harder|fiercer), (hurt|hurts|sting|stings) more',
  'then recharge': 'then (i|) (rest|rests) (a turn|for a turn|)',
  'get hit by a critical hit': '(get~|getting|am|is|be) (crit|critted|crited)',
  'huge attack': 'hit~ like a (truck|train|freight train|meteor)',
  'survive lethal hits': '(be|) unkillable, cheat death, (cant|cannot|never) die, refuse to (die|faint|go down)',
  "lower the target's defense":
    '(break~|crack~|shatter~|melt~|strip~) (their|its|the (foes|enemys|targets)) (armor|armour|shell|guard), ' +
    '(break~|crack~|shatter~|melt~|strip~|dent~|wreck~|rust~|shred~|dissolve~|soften~|corrode~|smash|smashes) @their (armor|armour|shell), ' +
    'soften~ @them up, ' +
    '(til|until|so|and) @their guard (drops|is down|goes down), (drop~|lower~) @their guard, ' +
    'make~ @them (drop|lower|let down) @their guard, (catch~|throw~) @them off guard, ' +
    '(break~|crack~|shatter~|melt~|strip~|dent~|shred~) @their (armor|armour|shell) so (that|) @they (take|takes) more (damage|dmg)',
  "lower the target's attack and special attack":
    'weaken~ (them|em|the (foe|enemy|target|opponent)), weaken~ their (attacks|moves), make~ their (attacks|moves) weaker, ' +
    '@they @cant hit (me|) (as|so|that) hard, @they (hit|hits) (softer|weaker|less hard|like a noodle), ' +
    'make~ @them (hit|) (softer|less hard|go easy on me), @they (go|goes) easy on me, ' +
    '(sap~|take~ away) @their strength, ' +
    '@they (feel bad and|) (attack|hit|attacks|hits) (less hard|softer|more gently), ' +
    '(sap~|drain~|steal~|take~) @their (will to fight|fighting spirit), ' +
    'take~ the (fight|wind) out of (@them|@their sails), ' +
    '(demoralize~|demoralise~|discourage~|dishearten~|unnerve~|pacify|pacifies|defang~|declaw~) @them, ' +
    'make~ @them (weak|feel weak), ' +
    '@they @cant (wanna|want to) (hit|hurt|attack) (me|) (hard|as hard|so hard|much|), ' +
    '@they (get|gets|are) (scared|nervous|afraid|intimidated) and (hit|hits) (less hard|softer|weaker)',
  'the target cannot heal':
    '(shut~ down|block~|stop~|prevent~|disable~) (their|the (foes|enemys|targets)) (healing|heals|recovery), ' +
    '(stop~|keep~|prevent~) @them (from|) (healing|recovering), no (more|) healing for @them, ' +
    '@their @wounds (refuse to|wont|cannot|cant|never|do not|dont) (heal|close|mend), ' +
    '(forbid~|ban~) @them (to|from) (heal|healing|cure|recover) (himself|themselves|itself|), anti heal, ' +
    'grievous wounds',
  'raise my defense':
    '(armor|armour) up, ' +
    '(hide~|tuck~|retreat~|withdraw~|curl~ up) (in|into|inside) (my|a|the|) shell, ' +
    '(grow~|get~) (a|) (thicker|harder|tougher) (skin|shell|hide|scales), ' +
    '(thicker|harder|tougher) (skin|shell|hide|scales), (put~ on|wear~) (some|) (armor|armour), turtle up, ' +
    'my (skin|shell|hide|armor|armour|scales|body) (get|gets|grows|becomes) (harder|tougher|thicker), ' +
    '(steel|iron|metal|armor|armour|stone|rock) (plating|plates), ' +
    '(stoneskin|barkskin|ironskin|stone skin|iron skin|bark skin) (buff|spell|), ' +
    '(skin|scales|shell|hide|body|armor|armour) (as|) (hard|tough|strong|thick) as (a|) (diamond|diamonds|steel|rock|iron|stone|nails), ' +
    '(turn~|make~) my (skin|body|shell|hide|scales) (to|into) (living|solid|) (steel|stone|iron|rock|diamond|metal), ' +
    'curl~ (up|) (in|into) a ball, ' +
    '(a bit|) (more|extra|better) (armor|armour), ' +
    '(roll~|tuck~|ball~) (up|) (in|into) a ball, ' +
    '(become~|get~|be|turn~) (rock|iron|steel|diamond) hard',
  'hurt whoever touches me': 'punish (them|anyone|foes|people) for touching me, punish contact',
  'my moves deal more damage against': '(make me|be|get) (good|strong|better|stronger) (against|vs)',
  'i take less damage':
    'i (didnt|dont|did not|do not) take (so|as|that) much (damage|dmg), ' +
    '(hits|attacks|things|stuff|everything) (hurt|hurts) (me|) less, ' +
    '(soak~ up|tank~) (more|) (hits|damage) (better|), take~ (a hit|hits) better, ' +
    '(be|) (built like|tough as|hard as|solid as) (a|) (rock|tank|nails|brick|wall), ' +
    'shrug~ off (hits|attacks|damage), (i|) (dont|do not) (want to|wanna) take (so|as|that) much (damage|dmg)',
  'when i am at low hp': '(when|if) (i am|) low, ' + '(when|if) i (get|go|drop|run) low',
  inaccurate:
    '(even if|but|though) it (misses|whiffs) (a lot|often|sometimes), ' +
    '(but|that|and) (misses|whiffs) (a lot|often|half the time|all the time), ' +
    '(with|but|) (bad|low|poor|terrible|trash|awful|shaky) (accuracy|acc|aim), (but|) hard to (land|aim), ' +
    '(poor|bad|low|terrible|long) (odds|chance) (to hit|of hitting|to land), ' +
    '(but|that|and|) (rarely|hardly ever|seldom) (hits|lands|connects), wildly inaccurate, ' +
    '(even if|even though|but|though) it (hardly|barely|rarely|almost never|seldom) (ever|) (lands|hits|works|connects), ' +
    '(that|but|and) (sometimes|often|usually|might|can) (misses|miss|whiffs)',
  'sharply raise': 'really (boost|raise|buff)',
  'hits twice': 'double (hit|tap|strike), one two, (hit~|strike~|attack~|swing~) (two times|2x) in a row',
  'incoming moves': '(moves|attacks) (that hit|aimed at|that target|targeting) me',
  'summons sun':
    '(bring|brings|call|calls) out the sun, ' +
    '(let~|make~) the sun (shine|blaze|come out), (part~|clear~) the clouds',
  'each turn for the next': '(on|) each (in|of|for) the next',
  'on entry end the weather. when any weather begins, end the weather':
    '(the|) effects of (the|) weather (conditions|) are (disabled|negated|suppressed|nullified), ' +
    '(suppress|suppresses|negate~|disable~|ignore~) (the|all|) (effects of|) weather (effects|conditions|), ' +
    'weather (has no effect|does nothing|doesnt work|doesnt matter|stops working), ' +
    'no weather (ever|allowed|at all)',
  'this move goes first': 'this move is (faster|quicker)',
  'uses an attack': 'finishes an attack',
  'this move fails': '(the user|it|i) (cannot|cant) use this move',
  'fails unless the user is asleep': '(only usable|can only be used|only works) (if|while|when) (asleep|sleeping)',
  'all moves': 'all (types|kinds) of (moves|attacks)',
  "on the target's side": 'on the (target|opponent|opposing) side',
  'when the user is hit by attacks':
    'if protected, (if|when) it (blocks|stops) (an attack|a hit|something), ' +
    '(if|when|whenever) (an|a|the|any) (attack|move|hit) is (blocked|stopped) (this way|in this way|by (it|this move)|), ' +
    '(if|when) @they (swung|swing|swings) at me, (on|upon) a successful block',
  'if the target is slower':
    '(to|against|on) (pokemon|foes|opponents|targets|enemies) with (a|) lower speed (stat|), ' +
    '(to|against|on|vs) slower (pokemon|foes|opponents|targets|enemies)',
  'if the target is faster':
    '(to|against|on) (pokemon|foes|opponents|targets|enemies) with (a|) higher speed (stat|), ' +
    '(to|against|on|vs) faster (pokemon|foes|opponents|targets|enemies)',
  'stat stages are inverted': 'positive stat stages become negative and vice versa',
  "the user copies the target's types":
    '(causes|) the users types (to|) become the same as the (current|) types of the target, ' +
    '(the users|its|my) (type|types|typing) (change|changes|becomes|become) to match (the targets|the foes|the opponents|theirs|that of the target) (type|types|)',
  '. the user takes no poison damage': 'instead of (losing hp|taking poison damage)',
  'cannot flinch': 'cannot be made to flinch',
  is: 'is changed to be',
  'stat changes': 'the amount of stat stage changes',
  'move it is hit by': 'last move that hit it',
  'makes contact':
    '(make|makes) contact with (the|this|my) (shield|barrier|guard), (hit|hits) (it|me) with contact, ' +
    '(touch|touches) (the|my) (shield|barrier)',
  'if the target has a status condition':
    '(to|against|on|vs) (targets|foes|opponents|enemies|pokemon) (that have|who have|with) (a|any|) status (condition|conditions|), ' +
    '(to|against|on|vs) statused (targets|foes|opponents|enemies|pokemon), ' +
    '(to|against|on|vs) (a|) (target|targets|foe|foes) (with|that has|that have|suffering from|afflicted by|afflicted with) (a|any|) (major|non volatile|) (status|) (ailment|ailments|condition|conditions|problem)',
  'fails if the target is': 'has no effect (on|against)',
  'bypasses protection':
    '(hits|works|lands) even (if|when) (the (target|foe|opponent) is|they are) (protecting|protected|shielding|guarding|blocking) (itself|themselves|), ' +
    '(cant|cannot) be (blocked|protected against), unblockable, ' +
    '@they @cant (block|guard against|stop|protect against) it',
  'or asleep': 'or (be|) put to sleep',
  'the first time the user drops': 'when (its|my|the users|this pokemons) (hp|health) first (falls|drops|goes|dips)',
  survives: 'instead survives',
  "the user's attacks have": 'its attack has',
  'the user moves first':
    '(they|the (target|foe|opponent|enemy)) (havent|hasnt|have not|has not) (moved|acted|attacked|gone) (yet|) (this turn|), ' +
    'i (hit first|get there first)',
  'the user was hit this turn':
    '@they (hit|smacked|attacked|hurt|struck|damaged|punched) me (first|already|earlier) (this turn|), ' +
    'i (got|was) (hit|hurt|smacked) (first|already|earlier) (this turn|)',
  'for a few turns':
    'for a (bit|little while|short while|short time|little bit|couple of turns), for some (turns|time), ' +
    'temporarily',
  of: 'made (out|) of',
  'the damage dealt': 'all (of|) the damage (i|it) (deal|deals|do|does)',
  'from special attacks': 'from special attackers',
  'from physical attacks': 'from physical attackers',
  'fails unless it is the first turn':
    '(first turn|turn one|turn 1) only, only on (the first turn|turn one|turn 1), ' +
    '(only works|works only|only usable|usable only) (on|in) (round|turn) (one|1), ' +
    '(only works|works only) (right|) at the (very|) start',
  'remove the terrain':
    '(destroy~|remove~|clear~|get~ rid of) (whatever|any) terrain (is (down|up|out|active)|there is)',
  'when the user is hit by a contact move': 'if the blocked (move|attack) makes contact',
  'is trapped': 'is bound',
  'each turn': 'at the end of each of (them|those turns)',
  'every 2 turns': 'at the end of every (second|other) turn',
  'every 3 turns': 'at the end of every third turn',
  'is disabled': 'becomes unusable',
  "the target's last move": 'the last move used by the (target|foe|opponent)',
  'always a critical hit': 'must be (a|) critical hit',
  "if the target's hp is": '(to|against|on) (targets|foes|opponents|enemies|pokemon) whose (hp|health) is',
  'for damage': '(rather than|instead of) the users (own|) to calculate damage, as (its|the|my) attacking stat',
  'the user shares hp equally':
    'the (current|) hp of the user and the target (are|is) (added together and divided equally|averaged|split evenly) (between them|), ' +
    '(add~|combine~|pool~|average~) the (current|) hp of the user and the target (together|) (and (divide~|split~|share~) it (equally|evenly) (between them|)|)',
  'when the target misses': 'when (the|an) (opponents|targets|foes) attack misses',
  'if the target is not':
    '(to|against|on|vs) (targets|foes|opponents|enemies|pokemon|people) (that|who) (arent|are not)',
  'this move goes last': 'this move is slower',
  'this move has less power': 'this move is weaker',
};

/** Single words that are written out before anything is looked up. */
// biome-ignore format: a list of words
export const SHORTHAND: Readonly<Record<string, string>> = {
  "shouldn't": 'should not', shouldnt: 'should not', "wouldn't": 'would not', "couldn't": 'cannot', couldnt: 'cannot',
  im: 'i am', "i'm": 'i am', ive: 'i have', "i've": 'i have', "it's": 'it is', theyre: 'they are', "they're": 'they are',
  "you're": 'you are', u: 'you', ur: 'your', b: 'be', r: 'are', smth: 'something', sth: 'something', somethin: 'something',
  ppl: 'people', abt: 'about', wen: 'when', dat: 'that', dem: 'them', da: 'the', thru: 'through', atks: 'attacks',
  bout: 'about', wana: 'wanna', evry: 'every', evrything: 'everything', wit: 'with', wif: 'with', wiv: 'with', tha: 'the', teh: 'the', thier: 'their',
  cuz: 'because', coz: 'because', cos: 'because', bc: 'because', bcs: 'because', bcuz: 'because', rly: 'really', rlly: 'really',
  "who's": 'who is', "he's": 'he is', hes: 'he is', "she's": 'she is', shes: 'she is', "that's": 'that is', "they'll": 'they', "i'll": 'i',
  outta: 'out of', lotta: 'lot of', lotsa: 'lots of', aint: 'is not', hv: 'have', mor: 'more', moar: 'more', mah: 'my', ma: 'my',
  obv: 'obviously', obvs: 'obviously', aight: 'ok', yk: 'you know', tryna: 'want to', finna: 'gonna', ya: 'you',
  brn: 'burn', psn: 'poison', tox: 'toxic', slp: 'sleep', frz: 'freeze', par: 'paralysis', prz: 'paralysis', conf: 'confusion', se: 'super effective', nve: 'not very effective',
  eot: 'each turn', pri: 'priority', evas: 'evasion', pts: 'points', lvl: 'level', lv: 'level', stg: 'stage', tgt: 'target', dps: 'damage', pct: 'percent', dfns: 'defense',
  '1st': 'first', '2nd': 'second', '3rd': 'third', ea: 'each', frm: 'from', theyr: 'they are', hi: 'high', lo: 'low', jus: 'just', trns: 'turns',
  everytime: 'every time', trn: 'turn', mv: 'move', mvs: 'moves', str: 'attack', ez: 'easily', til: 'until', till: 'until', vry: 'very', nvr: 'never', dmgs: 'damages',
};
