// Figures of speech from chat, each with the plainer words that are read in its place. Written as in vocabulary.ts.
export const SLANG: Readonly<Record<string, string>> = {
  'go first':
    'outspeed~ (everyone|everything|anything), get~ the first (hit|move|strike) (in|), ' +
    'before @they (can|) (even|) (react|move|blink|act|attack|do anything|know it), beat~ @them to (it|the punch), ' +
    '(get~|have) the jump on @them',
  'the target becomes confused':
    'make~ @them (all|) (dizzy|loopy|woozy), (mess|messes) with @their (head|mind|brain), ' +
    'scramble~ @their (brain|brains|mind), drive~ @them (crazy|nuts|mad|insane), make~ @their head spin, ' +
    '(bamboozle~|baffle~|perplex~|dizzy|fluster~) @them, ' +
    '@they (dont|wont) know (what is going on|which way is up), ' +
    '(leave~|get~|send~) @them (all|) (dizzy|reeling|spinning), ' +
    '(play~|plays) (mind games|tricks) (with|on) (@them|@their mind), ' +
    '(cloud~|fog~|rattle~|melt~|fry|fries) @their (mind|minds|brain|brains), ' +
    '(knock~|spin~) @them (dizzy|silly|senseless), ' +
    'they hurt themselves in (their|) confusion',
  'the target becomes frozen':
    'turn~ @them (into|to) (a|an|) (ice|popsicle|ice cube|block of ice|ice statue|snowman), ' +
    '(encase~|lock~) @them in ice',
  'the target becomes paralyzed':
    '(lock~|seize~) up @their (muscles|body|legs), fry @their nerves, ' +
    '(zap~|shock~|jolt~|tase~) @them (so|until|till) (that|) @they (@cant move|seize up|go stiff|lock up), ' +
    'make~ @them (go|) (numb|stiff), (a|) (static|electric) shock that paralyses',
  "lower the target's attack":
    '(intimidate~|scare~|frighten~|spook~) @them, ' +
    '(scare~|frighten~|bring~|knock~) @their attack down, ' +
    'weaken~ @their physical (attacks|moves)',
  "lower the target's speed":
    '(trip~|bog~|weigh~) @them (up|down), (glue~|stick~) @their feet (down|to the (floor|ground)|), ' +
    '(make~|making) @them (crawl|sluggish|slow as a snail), (hobble~|cripple~|hamstring~) @them, ' +
    '(tangle~|tie~|web~|wrap~) (up|) @their (legs|feet), ' +
    '(stick~|glue~|root~|pin~|freeze~) @them to the (floor|ground|spot), (gum~|clog~|jam~) @them up, ' +
    'put~ the brakes on @them, make~ @them (move|go|run) (slow|slower|slowly)',
  'raise my evasion':
    'dodge (stuff|things|attacks|) (more|better) (often|), (be|get) better at dodging, (more|better) dodging, ' +
    'so @they (dont|doesnt|wont) know which (one|) (to hit|is real), ' +
    '(it is|its) (hard|harder|difficult) to hit me, (attacks|moves|things|they) tend to miss me, ' +
    'mirror (image|images), after (image|images), (be|get) (good|great) at dodging, ' +
    '(make~|create~) (copies|illusions|afterimages) of (me|myself)',
  'raise my accuracy': '(aim|see) better, miss less (often|), stop missing (so much|), (better|steadier) aim',
  'when the target is at low hp':
    '(for|) (when|if) (they are|he is|the (enemy|foe|target|opponent) is) (already|) (low|weak|weakened), ' +
    '(to|against|on|for|vs) (badly|) (weakened|wounded|hurt|injured|low|low hp|low health|dying) (targets|foes|enemies|opponents|stuff|things|mons|pokemon)',
  'an attack that deals double damage':
    '(a|) (finisher|finishing|execute|execution) (move|attack|blow), ' +
    '(an|a) (execute|finisher|coup de grace|mercy kill)',
  'when i faint':
    '(if|when) i (go down|get taken out|get knocked out|am knocked out|get kod|kick the bucket), ' +
    '(if|when) @they (beat|beats|kill|kills|defeat|defeats|ko|kos|finish|finishes) me (off|), ' +
    '(upon|on) (my|) (death|defeat|fainting), with my (last|dying) breath, if i (lose|fall)',
  'then the user must recharge':
    '(but|and|that|then) (leaves me|i am|i get|makes me) (too|) (tired|exhausted|worn out|winded|wiped out|pooped) (to move|) (next turn|after|afterwards|for a turn|), ' +
    '(that|but it|but) (tires|wears) me out (after|afterwards|next turn|), ' +
    '(but|and|then) i (need|have to take|take) a (breather|break|rest) (after|afterwards|next turn|), ' +
    '(but|and|then) i (skip|lose|miss) (a|my next|the next) turn, ' +
    '(and|but|then|and then|but then|but after|and after) i (must|have to|need to|gotta) (to|) (rest|recover|nap|catch my breath|cool down|sit down|lie down) (for|) (a|one|1|the next|next|) (turn|round|) (after|afterwards|), ' +
    '(but|and|then|) i (have to|need to|must|gotta) wait (a|one) turn (after|afterwards)',
  'in sun heal me':
    '(the|) (sun|sunshine|sunlight) (should|) (heal|heals|healed|restores) me, photosynthesize~, ' +
    '(soak~ up|bask~ in) (the|) (sun|sunlight|sunshine) (to|and) heal',
  'in rain heal me': '(the|) rain (should|) (heal|heals|healed|restores) me',
  'drain hp':
    '(suck~|sip~|slurp~|drink~|eat~|steal~) (some of|) @their (health|life|lifeforce), ' +
    'suck~ the life out of @them, suck~ blood, suck~ @them dry, suck~ hp, feed~ (on|off) @them, ' +
    '(steal~|drain~|suck~) there (hp|health|life), ' +
    '(drink~|take~|sip~|draw~|siphon~|eat~|devour~|feast~ on) (a little of|some of|a bit of|) (@their|the) (health|life|vitality|essence|life force|blood) (for myself|of (those|whoever) i (wound|hit|hurt)), ' +
    '(heal~|feed~) (off|from) (of|) (the|my) (damage|hits|attacks) (i (deal|do)|)',
  'whoever hits me gets hurt':
    'hitting me hurts (them|), it hurts to hit me, ' +
    '(they|enemies) (get hurt|hurt themselves) (for|by) (hitting|attacking) me, ' +
    'make~ @them (pay|regret) (for|) (hitting|attacking) me, ' +
    'it hurts (them|) (when|if) @they (hit|hits|attack|attacks) me, ' +
    '(hurt~|sting~|prick~) (anyone|whoever|those) (who|that|) (hit|hits|attack|attacks) me back, ' +
    'attackers (hurt|injure|prick|cut) themselves',
  'whoever touches me gets hurt':
    'touching me hurts (them|), it hurts to touch me, (hurts|painful) to touch, ' +
    '(punch|touch|hit) me and (find out|see what happens|regret it)',
  'that might poison': '(with|w) (a|) (bit|little|hint|touch|dash|drop) of (venom|poison)',
  'the target loses hp each turn for':
    '(squeeze~|crush|crushes|choke~|strangle~) (them|em|) for, ' +
    '(batter~|pummel~|pelt~|grind~|squish|squishes|constrict~) @them for, ' +
    '(dont|never|wont|not) let go for',
  'the target loses hp each turn':
    '(make~|leave~) @them (bleed|bleeding) (out|) (over time|each turn|every turn|), damage over time, ' +
    'chip~ (away at|) @them (over time|each turn|every turn), ' +
    'keep~ (on|) (hurting|damaging|chipping|stinging|squeezing|crushing|battering|biting|zapping|hitting|nibbling|pecking|pelting) (away at|at|) @them (each turn|every turn|over time|), ' +
    '(eat~|gnaw~|chip~|nibble~|wear~|whittle~|tick~) (away|down|) (at|) @their @hp (away|down|) (each turn|every turn|over time|slowly), ' +
    '(wear~|whittle~|grind~) @them down (slowly|over time|), (a|) dot (effect|), ' +
    '(lingering|residual|ongoing|continuous) damage (to @them|on @them), (a|) bleed (effect|over time), ' +
    'make~ @them bleed, ' +
    'chip~ away (over time|each turn|every turn|slowly)',
  'a ground attack that charges on the first turn. on the first turn the user avoids all attacks':
    '(dig~|burrow~|go~|hide~|tunnel~) (underground|under the ground) (and|n|then|and then) (pop~|come~|burst~|jump~|strike~|attack~|hit~) (out|up|them|) (the|) next turn',
  'a flying attack that charges on the first turn. on the first turn the user avoids all attacks':
    '(fly|flies|soar~|jump~|leap~) (up|high|up high|into the (sky|air)) (and|n|then|and then) (dive~|swoop~|come~|crash|slam~|strike~|attack~|hit~) (down|them|on them|) (the|) next turn, ' +
    '(fly|flies|soar~) (up|high|up high|into the (sky|air)) (and|n|then|and then) (divebomb~|dive bomb|dive~|swoop~ down) (them|on them|), ' +
    '(jump~|leap~|fly|flies|bounce~) (way|really|) (up|high|up high) (and|then|and then) (land~|crash|come~ down|drop~) (down|) (on @them|) (the|) next turn',
  'knock out the target':
    '(a|an|) (ohko|one hit ko|one hit kill|instakill|insta kill|instant kill|instant ko|one shot) (move|attack), ' +
    '(beat~|defeat~|kill~|knock~|finish|take~|drop~|delete~|ko) @them (out|off|down|) (in|with) (just|only|) (one|1|a single) (hit|blow|shot|go|punch|strike), ' +
    'one shot @them, (win|wins) (instantly|in one hit), instant death',
  'hits 2 to 5 times with':
    '(a|) (flurry|barrage|volley|series|string|combo) of (quick|fast|little|tiny|rapid|), ' +
    'machine gun, gatling, ' +
    '(a bunch of|lots of|a few|a handful of|a load of|a hail of|a storm of|a shower of|a spray of) (little|small|tiny|quick)',
  'hits 2 to 5 times':
    'rapid fire, machine gun style, ' +
    'hit~ (them|em|) (over and over|again and again|repeatedly|a bunch|lots of times|a lot of times|a ton of times), ' +
    '(many|lots of|a lot of|loads of|tons of|a ton of|heaps of) times, over and over (again|), again and again, ' +
    'several one after another',
  'i am': 'i am the one (who|that) is',
  'no damage': 'zero damage',
  'does not hurt me':
    '(does|do) nothing to me, bounce~ (right|) off (of|) me, @cant (work on|bother|faze) me, ' +
    '(go~|goes|pass|passes|phase~) (right|straight|) through me, ' +
    '(has|have) no effect (on|in|against) (me|this pokemon|the user), ' +
    '(fail|fails) (against|on) (me|this pokemon|the user), @cant (take|takes) hold (in|on|of) me, ' +
    '(slide~|roll~|wash|washes) (right|) off (of|) me, ' +
    '(is|are) (useless|harmless|powerless|wasted) (against|on|to) (me|this pokemon), ' +
    '(deal|deals|do|does) no damage to (me|this pokemon), ' +
    '@cant do (anything|a thing|much|squat|jack) (to|against) me, (just|) (not|never|dont|cant) happen to me, ' +
    'should not be able to (hit|hurt|touch|reach) me',
  'at full hp survive lethal hits':
    '(i|) @cant (get|be) (one shot|one shotted|oneshot|oneshotted|ohkod), ' +
    'no more (getting|being) (one shot|one shotted|oneshot), ' +
    '(a|) (built in|) (focus|) sash (effect|), ' +
    '(not|never) (to|) (be|get) (knocked out|kod|killed|beaten|taken out|defeated) (in|by|with|from) (one|a single|just one|1) (hit|blow|shot|attack), ' +
    '(not|never) (get|be|getting|being) (one shot|one shotted|oneshot|ohkod), ' +
    '(i|) (die|faint|get knocked out|go down) in one hit (every time|all the time|too often|a lot)',
  'survive a lethal hit':
    '(a|an|one) (extra life|second chance), (hang~|hold~) on by a thread, ' +
    'survive~ (on|with) a sliver (of (hp|health)|), ' +
    '(tank~|take~|eat~) (a|one) (lethal|fatal|killing) (hit|blow), (not|dont) die (in|to|from) one hit, ' +
    '(plot armor|plot armour), ' +
    '(a|) second life, (a|one) (free|spare|bonus) life, (an|) undying (will|spirit)',
  'raise my speed':
    'gotta go fast, (get~|have) the zoomies, (more|extra) zoom, (a|) (speed|turbo) boost for me, ' +
    'super speed, (a|) (need|burst) (for|of) speed',
  'the target cannot raise its stats':
    '(stop~|keep~|prevent~) @them (from|) (setting up|buffing|boosting|powering up) (themselves|), ' +
    '@they @cant (buff|boost|set up|setup|power up) (themselves|anymore|)',
  'but it hurts me': '(even if|even though) it hurts me (too|)',
  steal: 'yoink~, snatch, snatches, rob~ @them of',
  'my attacks drain': 'lifesteal on (everything|all my (attacks|moves|hits)|every (hit|attack)) (i do|)',
  'the target cannot use status moves':
    '@they can only (use|do|pick) (attacks|attacking moves|damaging moves), @they can only attack, ' +
    '(make~|force~) @them (to|) only attack, ' +
    '(shut~ down|block~|ban~|stop~|disable~|seal~|turn~ off) @their (status|support|setup|non damaging) moves, ' +
    '(provoke~|taunt~|goad~|bait~) @them into (only|) attacking, ' +
    '@they (is|are) (provoked|taunted|goaded|forced) (into|to) (using|use) only (damaging moves|attacks|attacking moves), ' +
    '@they can (use only|only use) (damaging|attacking|offensive) moves',
  'heal half of the damage dealt':
    '(give~|get~) (me|) back half (of|) the damage (as|in) (hp|health), ' +
    '(give~|get~) (me|) half (of|) the damage back (as hp|as health|)',
  'raise all stats':
    '(a|) (lil|little) bit of (every|each) stat up, (every|each) stat (up|goes up), (get|be) better at everything, ' +
    '(boost~|raise~|buff~) everything (about me|)',
  'on entry block the next attack':
    '(block~|ignore~|negate~|nullify) the first (hit|attack) (i take|against me|) (each battle|of the battle|every battle|)',
  'the user gets': 'i am the one (who|that) gets',
  'everyone cannot': 'neither of us can, none of us can, ' + '(neither|no) (pokemon|side|fighter) can',
  moves: 'ones',
  'a huge attack': '(a|) (huge|big|massive|giant) one, ' + '(whatever|something that) hits (the|) hardest',
  'the target flinches':
    '(jumpscare~|jump scare) (them|em), make~ @them jump, ' +
    '(make~|making) @them (wince|cower|hesitate|stagger), stagger~ @them, ' +
    'scare~ @them (out of|into skipping|into losing) @their turn',
  'raise my special attack':
    '(get~|be|become~) smarter, (sharpen~|focus|focuses|clear~) my mind, think~ (really|) hard, ' +
    '(more|extra|stronger) magic (power|), (boost~|raise~|buff~|power~ up) my magic',
  'raise my special defense':
    '(more|better) magic (resist|resistance|defense), (boost~|raise~) my magic (resist|resistance|defense)',
  'cure my status':
    '(wash|washes|clean~) myself (off|up|), get~ (clean|cleansed), (an|) antidote, ' +
    '(get~ rid of|shake~ off|remove~|clear~|wash|washes) (all|) (the|my|) bad stuff (on me|off|away|), ' +
    'shed~ my skin to (get rid of|remove|cure|clear) (my|) (status|statuses|status conditions), ' +
    'cleanse',
  "reset the target's boosts":
    '(undo|undoes|cancel~|ruin~) @their (setup|set up|hard work), ' +
    '(put~|bring~|knock~) @them back to (normal|square one|zero), ' +
    '(put~|bring~|set~|knock~|take~) (@them|@their stats) (back|down) (down|) to (normal|size|earth|baseline), ' +
    '(undo|dispel~|strip~|wipe~) (every|each|all) (blessing|buff|boost) (@they (has|have) (received|gained|got)|), ' +
    'take~ @them down a (peg|notch), ' +
    'make~ @them (forget|lose) (all|) @their (buffs|boosts), ' +
    '(turn~|switch) @their (buffs|boosts) off',
  'at full hp':
    'at (perfect|max) (health|hp), (when|while|if) (i am|) (unhurt|undamaged|fresh|fully healthy), ' +
    'at 100 % (hp|health), ' +
    'at full, (at|on|with) (a|) full (bar|health bar|tank), (unharmed|uninjured|at full strength), ' +
    'at full (hp|health)',
  'in snow':
    '(in|when it is|when its|if it is|if its) (the|) (cold|freezing) (weather|out|outside), ' + 'when it snows',
  'in sun':
    '(when it is|when its|if it is|if its) (sunny|bright|hot) (out|outside), on (a|) sunny (day|days), ' +
    'in (the|) (daytime|daylight)',
  'in rain':
    '(when it is|when its|if it is|if its) (wet|raining|rainy) (out|outside), on (a|) rainy (day|days), ' +
    'when it rains',
  'but the user takes recoil':
    '(but|that|and) (it|) (also|) (hurts|damages) me (a bit|a little|) (too|as well|back), ' +
    '(but|and) i (hurt|damage) myself (too|doing it|), ' +
    'even (if|though) i (get hurt|take damage|hurt myself) (too|), ' +
    '(heedless|regardless|careless) of (my|) (own|) (injury|safety|harm), ' +
    '(but|and) i (get|take) (hurt|some damage|a bit of damage) (too|as well|back), ' +
    '(and|but) (i accept|) i (may|might|will) hurt myself (doing it|too|), at (some|a) cost to (me|myself), ' +
    'even (tho) it hurts me (too|a bit|)',
  airborne:
    '(floating|hovering|flying) (above|over|off) the ground, ' +
    '(float~|hover~|levitate~|fly) (above|over|off) the ground, levitate~',
  'immune to ground moves': '(ground|ground moves|earthquakes) @cant (reach|hit|touch) me',
  'heal me each turn':
    '(passive|constant|slow|steady|natural) (healing|regen|regeneration|recovery), healing factor, ' +
    'sustain (bad|badly), (some|more) sustain, ' +
    '(passive|) (lefties|leftovers) (recovery|healing|effect|), (a|) regen (passive|effect|tick)',
  'i cannot fall asleep':
    '(never|cant|cannot|dont) (sleep|get sleepy|get tired), (always|) stay~ awake, (keep~|keeps) me awake',
  'get stronger':
    '(power~|level~|pump~|hype~) up myself, go~ (super saiyan|beast mode|berserk|ham), ' +
    '(enter~|activate~) beast mode, hulk~ out, ' +
    'berserk mode, rage mode, beast mode, (get~|go~) (mad|angry|enraged) and stronger, ' +
    'get~ (angry|mad|furious|pumped|hyped|fired up) and (hit harder|stronger), power~ up a (lot|bunch), ' +
    'unleash my (true|full|inner) (power|strength|potential), ' +
    'unlock my (true|full|inner) (power|strength|potential), ' +
    'my power (should|) (swell|swells|grow|grows|surge|surges)',
  'protect me':
    '(hide~|duck~) behind a (shield|wall|barrier), take~ cover, (put~|hold~) up my (guard|shield), ' +
    '(keep~|keeps) me safe, ' +
    '(nothing|nobody|no one) can (hurt|hit|touch|harm|reach|get) me, ' +
    '(nothing|no (blow|attack|hit)) (gets|get|can get|goes) (in|through|past), (a|) nope button, ' +
    '(raise~|lift~) (my|a|the) shield, ' +
    '(a|) (bubble|dome|force field|forcefield|shield|barrier|wall) (around|over) (me|myself), ' +
    '(a|) protect (variant|clone|move), (a|) (panic|oh no|emergency) button, ' +
    '(nothing|nobody|no one) (hits|touches|hurts|reaches) me',
  'protect me. when i am hit the attacker gets hurt':
    '(parry|block|shield|guard) (and|n|then) (hit back|strike back|counter|counterattack|riposte)',
  'when i faint the target loses 1/4 of its max hp':
    '(blow~ up|explode~) (in their face|on them|) (when|if) i (die|faint|go down)',
  'sharply raise attack': '(a|) (crazy|huge|massive|big|giant|insane) attack (boost|buff)',
  'sharply raise speed': '(a|) (crazy|huge|massive|big|giant|insane) speed (boost|buff)',
  'sharply raise defense': '(a|) (crazy|huge|massive|big|giant|insane) (defense|defence) (boost|buff)',
  'i lose half of my max hp': 'i crash',
  "disable the target's last move":
    '(lock~|shut~) @them out of (the|their) (last move|move they (just|last) used), ' +
    '(ban~|block~|disable~|seal~|take~ away) (the move|whatever) they (just|last) used',
  'sleeping targets lose hp each turn':
    '(give~ @them|) nightmares (that|) (hurt~|) (them|) (while|when) they (sleep|are asleep)',
  'the target must repeat its last move':
    '@they (are|is|get) stuck (using|on|with) (the same|their last|that) move, ' +
    '(make~|force~) @them (to|) (keep using|use|spam) the same move (again|over and over|), ' +
    '(lock~|trap~|force~|keep~) @them (into|in|on|onto) (whatever|what|the move|the last move|the same move|one move|@their last move) (they|) (just|last|) (used|clicked|picked|did|chose|)',
  'immune to status conditions': '(never|cant|cannot|dont) get sick, status proof, (a|) (strong|perfect) immune system',
  'immune to fire moves': 'fireproof, fire proof, flameproof',
  'immune to water moves': 'waterproof, water proof',
  'immune to electric moves': 'shockproof, shock proof',
  'immune to sound moves': 'earplugs, (be|) deaf to sound (moves|)',
  'immune to critical hits': 'no weak (spots|points), crit proof',
  'poison the target':
    'make~ @them (sick|ill|nauseous), (inject~|fill~) @them with (venom|poison|toxins), inject~ (venom|poison), ' +
    'infect~ @them',
  'my moves never miss':
    '(i|) (never want to|dont want to|dont wanna|never wanna) miss (again|anymore|ever again|), ' +
    '(every|each) (move|attack) (hits|lands|connects), all my (moves|attacks) (hit|land|connect)',
  'when i knock out the target': '(after|on|with|for) (a|each|every) (kill|ko|knockout)',
  "copy the target's boosts": '(mirror~|match~) @their (buffs|boosts)',
  'charges on the first turn':
    'take~ (a|one) turn to (charge|prepare|wind up|power up|get ready|warm up) (up|), ' +
    '(need~|with) (a|one) (charge|charging|wind up|windup|warm up) turn, ' +
    '(gather~|store~|build~ up) (energy|power) (for a turn|first|one turn)',
  tackle: '(ram~|crash|crashes|slam~|smash|barrel~|run~|charge~|dive~|plow~) (into|at) @them',
  'high crit chance': '(good|great|decent|nice) crit (odds|chance|rate|ratio)',
  'the target falls asleep':
    '@they (go|goes) (night night|nighty night|to dreamland|to bed), ' +
    '@they (take|takes) a nap, @they (get|gets) (very|so|) (sleepy|drowsy) and (fall|falls) asleep',
  'blind the target': '(a|) (flashbang|flash bang)',
  'on entry summon rain for the rest of the battle':
    '(its|it is) always raining, (permanent|endless|eternal|perma) rain',
  'on entry summon sun for the rest of the battle':
    '(its|it is) always sunny, (permanent|endless|eternal|perma) (sun|sunshine)',
  'summon psychic terrain': 'make~ the (arena|field|floor|ground|battlefield) (all|) psychic (and weird|)',
  'summon grassy terrain':
    'make~ the (arena|field|floor|ground|battlefield) (all|) grassy, ' +
    'turn~ the (field|ground|floor|arena) (into|to) (grass|a meadow|a garden|a jungle)',
  'summon misty terrain': 'make~ the (arena|field|floor|ground|battlefield) (all|) (misty|foggy)',
  'becomes confused':
    '(get~|feel~) dizzy, ' +
    '(get~|feel~|go~|goes|become~|are|is|end~ up) (all|so|really|) dizzy, ' +
    'lose~ @their (mind|minds|marbles|bearings)',
  'the type of the move it is about to use': '(whatever|whichever|the) move (i am using|i use|i pick)',
  'deals more damage against': '(is|) (good|great|strong|extra strong) (against|vs)',
  'my speed cannot be lowered':
    'i @cant (be|get) slowed (down|), (nothing|nobody) can slow me (down|), ' + 'never (be|get) slowed (down|)',
  slash: '(cut~|chop~) @them (up|)',
  blast: 'blow~ @them (away|up)',
  'with huge damage':
    'for (massive|huge|big|tons of|lots of) (damage|dmg), ' +
    'with (some|real|a bit of|lots of) (oomph|punch|kick|muscle|heft), ' +
    'that (really|) (packs a (punch|wallop)|hurts a lot|hits (really|super|) hard)',
  'fall asleep and heal to full': '(sleep|nap|snooze|doze off) (to|and) (heal|recover) (up|)',
  'make me stronger': 'give~ me a (boost|buff|power up)',
  'summon snow':
    '(summon~|start~|call~|make~|create~|whip~ up) a blizzard, ' + '(let~|make~) (the|) (snow|hail) (fall|come down)',
  'i cannot heal': 'no (healing|recovery|heals) for me',
  'make me faster':
    '(a|) haste (spell|buff|effect) (on (me|myself)|), haste me, (get~|have|need|want|) the zoomies, ' +
    '(the|) (speed|swiftness|quickness) of (the|a|an|) (wind|cheetah|light|lightning|falcon|hare), ' +
    '(go|goes) zoom (zoom|), outrun~ @them, (put~|step~) on the gas, kick~ it into (high|top) gear, ' +
    'rocket (boots|shoes|skates)',
  'raise my attack and speed': '(a|) (setup|set up|boosting) (move|) for (a|) physical sweeper',
  'raise my special attack and speed': '(a|) (setup|set up|boosting) (move|) for (a|) special sweeper',
  'deal back 2x of the damage taken':
    '(hit~|strike~|pay~|get~|smack~) (@them|) back (twice as hard|double|for double|with double the damage) (as they hit me|), ' +
    '(send~|give~|throw~|return~|reflect~|bounce~) (@their|the|it) (attack|damage|hit|hits|) (back|) (twice as hard|doubled|twofold|times two), ' +
    'counter~ for double (damage|)',
  'when i get hit raise my attack':
    'the more (they hit me|i get hit|i am hit|hits i take|you hit me) (,|) the (harder i hit|stronger i get|angrier i get|more damage i do) (back|)',
  'critical hits deal more damage': '(crits|critical hits|criticals) (should|) (hurt|hit|sting) (more|harder)',
  'reset all stat changes':
    'reset~ the board, (a|) clean slate, level the playing field, (wipe~|clear~) the (slate|board) (clean|)',
  'when they touch me': '(touch|poke|grab|hug) me and',
  'when they hit me': '(hit|punch|attack) me and',
  'whoever hits me':
    '(those|any|all) (who|that) (hit|strike|attack|harm|hurt|wound) me, who (attacked|attacks|hit|hits) me',
  'once per battle survive lethal hits. when i would faint heal half my hp':
    '(come~|rise~|get~) back (to life|from the dead|up after (i faint|fainting|dying)) (once|one time|), ' +
    'rise (again|from the ashes) (after i (fall|faint|die)|when i (fall|faint|die)|) (once|), ' +
    '(revive~|resurrect~|respawn~) (myself|me|) (once|one time|) (when|if|after) i (die|faint|fall), ' +
    '(an|) (auto|self) (revive|resurrect|rez), (revive|resurrect|respawn) (myself|) (once|one time)',
  'for 5 turns the user takes half damage from attacks': 'both screens',
  'on entry': '(spawn~ in|start~ (out|off)|come~ in|arrive~|show~ up) (already|) with',
  'summon rain':
    '(the|) (storm|rain) clouds (gather|roll in), (open~|opens) (up|) the (heavens|skies), ' +
    '(let~|make~) (the|) rain (fall|pour|come down), (do|does) a rain dance',
  'a ground attack':
    '(make~|let~) the (earth|ground) (shake|tremble|quake|split|crack|rumble) (open|) (beneath them|under them|), ' +
    'make~ (tremble|shake) the (earth|ground), ' +
    '(shake~|split~|crack~|shatter~) the (earth|ground) (open|) (beneath them|under them|)',
  'when i get a status': '(if|when) @they make me (ill|sick), (if|when) @they status me',
  'my attacks':
    'every weapon hit, (all|each) of my hits, everything i (do|hit with|throw), ' + 'every attack i (do|use|make)',
  'a priority move': '(a|some|) (revenge killer|revenge kill move)',
  'raise my secondary effect chance':
    '(my|) (secondary|side|added|bonus|extra) effects (proc|trigger|happen|activate|land|work|occur) more (often|)',
  "invert the target's stat stages":
    '(flip~|turn~|reverse~|invert~) @their (buffs|boosts) (into|to) (debuffs|drops|nerfs), ' +
    'the targets positive stat stages become negative (,|) and (its|the) negative (ones|stat stages) become positive',
  'from the target': 'off (of|) @them, ' + 'away from @them',
  hurl: 'drop~ (a|an)',
  'drops 1 stage': 'drop~ a (stage|notch|level)',
  'on contact moves': '(on|for) contact (moves|attacks)',
  'their boosts': 'there (boosts|buffs)',
  'my offenses': 'both (of|) my (attack|attacking|offensive) stats',
  'my defenses': 'both (of|) my (defense|defence|defensive) stats, both (of|) my (defenses|defences)',
  'their attack and special attack': 'how hard @they (hit|hits)',
  'my attack and special attack': 'how hard i hit',
  'the target cannot use the same move twice in a row':
    '(stop~|keep~|prevent~) @them (from|) (spamming|repeating) (the same move|one move|moves|), ' +
    'no (more|) spamming for @them, ' +
    '(stop~|keep~|prevent~) @them (from|) using the same move twice',
  'each turn drain 1/8 of their max hp': '(so|and|that) i get @their @hp (each|every) turn',
  'the target takes double damage from': 'make~ @them (weak|vulnerable) (to|against)',
  'the user takes double damage from': '(make~ me|i am|i become) (weak|vulnerable) (to|against)',
  'cure my sleep': 'wake~ (me|myself) up',
  "sharply lower the target's speed": 'slow~ @them (down|) to a (crawl|halt|standstill)',
  'the next attack':
    'the first (attack|hit|blow) (of|in) (the|each|every|a) @battle, ' +
    '(the|) first (hit|attack) (i take|it takes|to hit (me|this pokemon)|against me|that hits me) (in|) (each|every|per|of the|in a) @battle',
  'fall asleep and heal': '(nap|sleep|snooze) to (regain|restore)',
  'touches me': '(touch|touches) my (skin|body|shell|fur|scales|hide|spikes|tail|armor|armour)',
  'i hit': 'i land (a|an|my) (hit|blow|attack)',
  'when i hit with a bite move': '(when|whenever|if|every time|each time) i bite (them|someone|)',
  'when i hit with a punch move': '(when|whenever|if|every time|each time) i punch (them|someone|)',
  'when i hit with a kick move': '(when|whenever|if|every time|each time) i kick (them|someone|)',
  'a random status': 'a random (condition|affliction)',
  'or flinch': 'or (be|) made to flinch',
  'fall asleep and': '(a|) (nap|snooze) (that|which|to)',
  'my moves with 60 power or less': 'my (weak|weaker|weakest|small|low power) (moves|attacks)',
  'block the next attack':
    '(block~|absorb~|stop~|negate~|soak~ up|eat~) (one|1|a single|just one) (incoming|) (hit|attack|blow)',
  "steal the target's boosts":
    '(steal~|take~|grab~|swipe~) (whatever|any|all the) (boosts|buffs) @they (got|have|has|have got)',
  'my healing is increased': '(make~ me|i) heal (way|a lot|even|) more, (stronger|better|bigger) heals',
  'the target becomes paralyzed when': 'a (lil|little|small|tiny|) (shock|zap|jolt|static shock) (when|whenever|if)',
  'whoever touches me gets poisoned':
    '(poison|poisonous|toxic|venomous|venom) (spikes|spines|barbs|quills|thorns|skin) (on my (back|body|skin|shell)|all over (me|my body))',
  'then the user faints': 'even (if|though|tho) it (kills|kos|knocks out) me',
  "lower the target's speed and raise my speed": 'steal~ @their speed',
  "lower the target's attack and raise my attack": 'steal~ @their (attack|strength) (power|stat)',
  "lower the target's special attack": 'weaken~ @their special (attacks|moves)',
  huge: '(it is|its) (huge|massive|enormous|super strong)',
  'a ghost attack that charges on the first turn. on the first turn the user avoids all attacks':
    '(go~|turn~|become~) invisible (and|then|and then) (attack~|strike~|hit~) (them|) (the|) next turn, ' +
    '(vanish|disappear~) (and|then|and then) (attack~|strike~|hit~) (them|) (the|) next turn',
  ', ground type': 'so hard (that|) the (earth|ground|floor|world) (cracks|shakes|splits|breaks)',
  'a powder that paralyzes the target': '(a|) (stun|stunning|numbing) (powder|dust|spores|pollen)',
};
