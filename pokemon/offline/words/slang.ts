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
    '@they (dont|wont) know (what is going on|which way is up)',
  'the target becomes frozen':
    'turn~ @them (into|to) (a|an|) (ice|popsicle|ice cube|block of ice|ice statue|snowman), ' +
    '(encase~|lock~) @them in ice',
  'the target becomes paralyzed': '(lock~|seize~) up @their (muscles|body|legs), fry @their nerves',
  "lower the target's attack":
    '(intimidate~|scare~|frighten~|spook~) @them, ' + '(scare~|frighten~|bring~|knock~) @their attack down',
  "lower the target's speed":
    '(trip~|bog~|weigh~) @them (up|down), (glue~|stick~) @their feet (down|to the (floor|ground)|), ' +
    '(make~|making) @them (crawl|sluggish|slow as a snail), (hobble~|cripple~|hamstring~) @them, ' +
    '(tangle~|tie~|web~|wrap~) (up|) @their (legs|feet)',
  'raise my evasion':
    'dodge (stuff|things|attacks|) (more|better) (often|), (be|get) better at dodging, (more|better) dodging, ' +
    'so @they (dont|doesnt|wont) know which (one|) (to hit|is real)',
  'raise my accuracy': '(aim|see) better, miss less (often|), stop missing (so much|), (better|steadier) aim',
  'when the target is at low hp':
    '(for|) (when|if) (they are|he is|the (enemy|foe|target|opponent) is) (already|) (low|weak|weakened)',
  'an attack that deals double damage': '(a|) (finisher|finishing|execute|execution) (move|attack|blow)',
  'when i faint': '(if|when) i (go down|get taken out|get knocked out|am knocked out|get kod|kick the bucket)',
  'then the user must recharge':
    '(but|and|that|then) (leaves me|i am|i get|makes me) (too|) (tired|exhausted|worn out|winded|wiped out|pooped) (to move|) (next turn|after|afterwards|for a turn|), ' +
    '(that|but it|but) (tires|wears) me out (after|afterwards|next turn|), ' +
    '(but|and|then) i (need|have to take|take) a (breather|break|rest) (after|afterwards|next turn|), ' +
    '(but|and|then) i (skip|lose|miss) (a|my next|the next) turn',
  'in sun heal me':
    '(the|) (sun|sunshine|sunlight) (should|) (heal|heals|healed|restores) me, photosynthesize~, ' +
    '(soak~ up|bask~ in) (the|) (sun|sunlight|sunshine) (to|and) heal',
  'in rain heal me': '(the|) rain (should|) (heal|heals|healed|restores) me',
  'drain hp':
    '(suck~|sip~|slurp~|drink~|eat~|steal~) (some of|) @their (health|life|lifeforce), ' +
    'suck~ the life out of @them, suck~ blood, suck~ @them dry, suck~ hp, feed~ (on|off) @them, ' +
    '(steal~|drain~|suck~) there (hp|health|life)',
  'whoever hits me gets hurt':
    'hitting me hurts (them|), it hurts to hit me, ' +
    '(they|enemies) (get hurt|hurt themselves) (for|by) (hitting|attacking) me, ' +
    'make~ @them (pay|regret) (for|) (hitting|attacking) me',
  'whoever touches me gets hurt':
    'touching me hurts (them|), it hurts to touch me, (hurts|painful) to touch, ' +
    '(punch|touch|hit) me and (find out|see what happens|regret it)',
  'that might poison': '(with|w) (a|) (bit|little|hint|touch|dash|drop) of (venom|poison)',
  'the target loses hp each turn for': '(squeeze~|crush|crushes|choke~|strangle~) (them|em|) for',
  'the target loses hp each turn':
    '(make~|leave~) @them (bleed|bleeding) (out|) (over time|each turn|every turn|), damage over time, ' +
    'chip~ (away at|) @them (over time|each turn|every turn)',
  'a ground attack that charges on the first turn. on the first turn the user avoids all attacks':
    '(dig~|burrow~|go~|hide~|tunnel~) (underground|under the ground) (and|n|then|and then) (pop~|come~|burst~|jump~|strike~|attack~|hit~) (out|up|them|) (the|) next turn',
  'a flying attack that charges on the first turn. on the first turn the user avoids all attacks':
    '(fly|flies|soar~|jump~|leap~) (up|high|up high|into the (sky|air)) (and|n|then|and then) (dive~|swoop~|come~|crash|slam~|strike~|attack~|hit~) (down|them|on them|) (the|) next turn, ' +
    '(fly|flies|soar~) (up|high|up high|into the (sky|air)) (and|n|then|and then) (divebomb~|dive bomb|dive~|swoop~ down) (them|on them|)',
  'knock out the target':
    '(a|an|) (ohko|one hit ko|one hit kill|instakill|insta kill|instant kill|instant ko|one shot) (move|attack)',
  'hits 2 to 5 times with':
    '(a|) (flurry|barrage|volley|series|string|combo) of (quick|fast|little|tiny|rapid|), ' + 'machine gun, gatling',
  'hits 2 to 5 times':
    'rapid fire, machine gun style, ' +
    'hit~ (them|em|) (over and over|again and again|repeatedly|a bunch|lots of times|a lot of times|a ton of times)',
  'i am': 'i am the one (who|that) is',
  'no damage': 'zero damage',
  'does not hurt me':
    '(does|do) nothing to me, bounce~ (right|) off (of|) me, @cant (work on|bother|faze) me, ' +
    '(go~|goes|pass|passes|phase~) (right|straight|) through me',
  'at full hp survive lethal hits':
    '(i|) @cant (get|be) (one shot|one shotted|oneshot|oneshotted|ohkod), ' +
    'no more (getting|being) (one shot|one shotted|oneshot)',
  'survive a lethal hit':
    '(a|an|one) (extra life|second chance), (hang~|hold~) on by a thread, ' +
    'survive~ (on|with) a sliver (of (hp|health)|), ' +
    '(tank~|take~|eat~) (a|one) (lethal|fatal|killing) (hit|blow), (not|dont) die (in|to|from) one hit, ' +
    '(plot armor|plot armour)',
  'raise my speed':
    'gotta go fast, (get~|have) the zoomies, (more|extra) zoom, (a|) (speed|turbo) boost for me, ' +
    'super speed, (a|) (need|burst) (for|of) speed',
  'the target cannot raise its stats':
    '(stop~|keep~|prevent~) @them (from|) (setting up|buffing|boosting|powering up) (themselves|)',
  'but it hurts me': '(even if|even though) it hurts me (too|)',
  steal: 'yoink~, snatch, snatches, rob~ @them of',
  'my attacks drain': 'lifesteal on (everything|all my (attacks|moves|hits)|every (hit|attack)) (i do|)',
  'the target cannot use status moves':
    '@they can only (use|do|pick) (attacks|attacking moves|damaging moves), @they can only attack, ' +
    '(make~|force~) @them (to|) only attack',
  'heal half of the damage dealt':
    '(give~|get~) (me|) back half (of|) the damage (as|in) (hp|health), ' +
    '(give~|get~) (me|) half (of|) the damage back (as hp|as health|)',
  'raise all stats':
    '(a|) (lil|little) bit of (every|each) stat up, (every|each) stat (up|goes up), (get|be) better at everything, ' +
    '(boost~|raise~|buff~) everything (about me|)',
  'on entry block the next attack':
    '(block~|ignore~|negate~|nullify) the first (hit|attack) (i take|against me|) (each battle|of the battle|every battle|)',
  'the user gets': 'i am the one (who|that) gets',
  'everyone cannot': 'neither of us can, none of us can',
  moves: 'ones',
  'a huge attack': '(a|) (huge|big|massive|giant) one',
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
    'shed~ my skin to (get rid of|remove|cure|clear) (my|) (status|statuses|status conditions)',
  "reset the target's boosts":
    '(undo|undoes|cancel~|ruin~) @their (setup|set up|hard work), ' +
    '(put~|bring~|knock~) @them back to (normal|square one|zero)',
  'at full hp':
    'at (perfect|max) (health|hp), (when|while|if) (i am|) (unhurt|undamaged|fresh|fully healthy), ' +
    'at 100 % (hp|health)',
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
    'even (if|though) i (get hurt|take damage|hurt myself) (too|)',
  airborne:
    '(floating|hovering|flying) (above|over|off) the ground, ' +
    '(float~|hover~|levitate~|fly) (above|over|off) the ground, levitate~',
  'immune to ground moves': '(ground|ground moves|earthquakes) @cant (reach|hit|touch) me',
  'heal me each turn':
    '(passive|constant|slow|steady|natural) (healing|regen|regeneration|recovery), healing factor, ' +
    'sustain (bad|badly), (some|more) sustain',
  'i cannot fall asleep':
    '(never|cant|cannot|dont) (sleep|get sleepy|get tired), (always|) stay~ awake, (keep~|keeps) me awake',
  'get stronger':
    '(power~|level~|pump~|hype~) up myself, go~ (super saiyan|beast mode|berserk|ham), ' +
    '(enter~|activate~) beast mode, hulk~ out, ' +
    'berserk mode, rage mode, beast mode, (get~|go~) (mad|angry|enraged) and stronger',
  'protect me':
    '(hide~|duck~) behind a (shield|wall|barrier), take~ cover, (put~|hold~) up my (guard|shield), ' +
    '(keep~|keeps) me safe',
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
    '(make~|force~) @them (to|) (keep using|use|spam) the same move (again|over and over|)',
  'immune to status conditions': '(never|cant|cannot|dont) get sick, status proof, (a|) (strong|perfect) immune system',
  'immune to fire moves': 'fireproof, fire proof, flameproof',
  'immune to water moves': 'waterproof, water proof',
  'immune to electric moves': 'shockproof, shock proof',
  'immune to sound moves': 'earplugs, (be|) deaf to sound (moves|)',
  'immune to critical hits': 'no weak (spots|points), crit proof',
  'poison the target':
    'make~ @them (sick|ill|nauseous), (inject~|fill~) @them with (venom|poison|toxins), inject~ (venom|poison), ' +
    'infect~ @them',
  'my moves never miss': '(i|) (never want to|dont want to|dont wanna|never wanna) miss (again|anymore|ever again|)',
  'when i knock out the target': '(after|on|with|for) (a|each|every) (kill|ko|knockout)',
  "copy the target's boosts": '(mirror~|match~) @their (buffs|boosts)',
  'charges on the first turn':
    'take~ (a|one) turn to (charge|prepare|wind up|power up|get ready|warm up) (up|), ' +
    '(need~|with) (a|one) (charge|charging|wind up|windup|warm up) turn, ' +
    '(gather~|store~|build~ up) (energy|power) (for a turn|first|one turn)',
  tackle: '(ram~|crash|crashes|slam~|smash|barrel~|run~|charge~|dive~|plow~) (into|at) @them',
  'high crit chance': '(good|great|decent|nice) crit (odds|chance|rate|ratio)',
  'the target falls asleep': '@they (go|goes) (night night|nighty night|to dreamland|to bed)',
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
  'becomes confused': '(get~|feel~) dizzy',
  'the type of the move it is about to use': '(whatever|whichever|the) move (i am using|i use|i pick)',
  'deals more damage against': '(is|) (good|great|strong|extra strong) (against|vs)',
  'my speed cannot be lowered': 'i @cant (be|get) slowed (down|), (nothing|nobody) can slow me (down|)',
  slash: '(cut~|chop~) @them (up|)',
  blast: 'blow~ @them (away|up)',
  'with huge damage': 'for (massive|huge|big|tons of|lots of) (damage|dmg)',
  'fall asleep and heal to full': '(sleep|nap|snooze|doze off) (to|and) (heal|recover) (up|)',
  'make me stronger': 'give~ me a (boost|buff|power up)',
  'summon snow': '(summon~|start~|call~|make~|create~|whip~ up) a blizzard',
  'i cannot heal': 'no (healing|recovery|heals) for me',
};
