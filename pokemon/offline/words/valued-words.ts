// The words whose sense has a value: which stat, whose, how much. They are written as in vocabulary.ts.

/** Senses with a value: sense, then value, then words. */
export const VALUED_WORDS = {
  party: {
    user:
      'the user, user, this pokemon, the pokemon (with this ability|), itself, this ability, the ability, the holder, self, ' +
      'the pokemon at the users position, self targeting, ' +
      'the caster, caster, the wielder, the bearer, this creature, this unit, this character',
    me: 'mine, i, me, myself, id, ill, you, yourself, ' + 'yours truly',
    foe:
      'theirs, the bad guy~, the other team, (the|an|a|its|their|my|your|all|any|each|) (target|foe|opponent|enemy|opp|rival|defender)~, (the|all|my|its|) enemies, ' +
      '(the|an|its|all|any|each|) (opposing|opponent|enemy|target|other|adjacent) pokemon, (another|that|a|any) pokemon, pokemon, ' +
      'the other (guy|side|one|dude|mon|player), them, em, he, him, whoever, whomever, whatever, anyone, anybody, someone, somebody, people, others, ' +
      '(all|) adjacent (opponents|foes), all other pokemon (on the field|), ' +
      'she, (the|) (baddie|baddies|other fella), whoever (i fight|i am fighting|i face), ' +
      'the one i (fight|am fighting), ' +
      'the (other|opposing) (fighter|creature|monster|fellow|chap), ' +
      '(the|my|an|any|) (adversary|adversaries|victim|victims|prey|challenger|contender|opposition|villain|bad man), ' +
      'this (man|dude), (any|the|a) (beast|creature) (i face|i fight), themselves, themself, himself, ' +
      'whoever (i hit|it hits|is hit|i am up against), (the|) (sender|offender|assailant|aggressor), ' +
      '(any|an|the) other (mon|creature), other pokemon, (the|) opposing (side|team|mon), ' +
      'the thing, anything i hit',
    attacker: '(the|an|any|its|my|) attacker~, that move user, the attacking pokemon',
    both: '(both|) the user and (the|its) (target|opponent|foe) (both|), me and (them|the (foe|enemy)) (both|), everyone, everybody, (all|each|every) (active|) pokemon, active pokemon, both (pokemon|sides|fighters|of us), us both, we both, us, we',
    it: 'it',
    they: 'they',
  },
  owner: {
    user: '(the|) users, this pokemons, the pokemons, its own, its users',
    me: 'my, your',
    foe:
      '(the|an|a|its|my|your|all|) (targets|foes|opponents|enemys|enemies|opps), (the|an|all|) (opposing|opponent|other|that) pokemons, ' +
      'the other guys, his, enemy, opposing, incoming, another pokemons, ' +
      '(the|my) (adversarys|rivals|victims), the other (ones|sides), (the|) bad guys',
    attacker: '(the|) attackers',
    both: 'everyones, our, (all|each|every) (active|) pokemons, the user and the targets',
    it: 'its',
    they: 'their',
  },
  nobody: { foe: 'nobody, no one, noone, nothing' },
  prep: {
    by: 'by',
    from: 'from, ' + 'off, off of',
    to: 'to, into, onto, toward~',
    against: 'against, vs, versus',
    with: 'with, via',
    in: 'in, during, under, inside, within, ' + 'amid, amidst, throughout',
    on: 'on, ' + 'atop',
    at: 'at',
    for: 'for',
    of: 'of',
  },
  comparison: {
    '<': 'below, under, (less|lower|fewer) than, beneath, <, ' + 'under of, (less|lower) of, short of',
    '<=':
      'or (less|lower|below|under|fewer), at most, at or below, no more than, (less|lower) than or equal to, and (below|under), ' +
      'down to, (at|) or under, equal to or (less|lower) than, no (higher|greater) than',
    '>': 'above, over, (more|higher|greater) than, >',
    '>=':
      'or (more|higher|above|greater|over), at least, at or above, no less than, and (above|up), ' +
      'equal to or (more|greater|higher) than',
  },
  stat: {
    attack:
      'attack, atk, att, physical attack stat, attack power, ' +
      'physical (power|strength|offense), attack (strength|damage stat), phys (atk|attack), patk, atck',
    defense:
      '(physical|) (defense|defence), def, armor stat, toughness, ' +
      'phys (def|defense|defence), pdef, physical bulk, armor class',
    specialAttack:
      '(special|sp|spec) (attack|atk), spa, spatk, satk, special attack power, ' +
      'magic (attack stat|power), sp a, sp att, special att, ' +
      '(magic|magical|spell) (attack|atk|strength), spell power, matk, spatt, spattack, ' +
      'special (offense|power|strength)',
    specialDefense:
      '(special|sp|spec) (defense|defence|def), spdef, sdef, ' +
      'magic (defense|defence|resist|resistance), spdf, sp d, ' +
      '(magical|spell|mental) (defense|defence|resistance), mdef, special (bulk|resistance|defenses|defences), ' +
      'spdefense',
    speed: 'speed, spe, quickness, swiftness, pace, ' + 'velocity, agility, haste, tempo, movement speed, footwork',
    accuracy:
      'accuracy, acc, aim, hit rate, ' +
      'precision, (chance|odds) (to hit|of hitting), hit chance, marksmanship, to hit (chance|bonus)',
    evasion:
      'evasion, evasiveness, eva, dodge (chance|rate), evasion rate, ' +
      'dodginess, elusiveness, (chance|odds) (to dodge|of dodging), evade (chance|rate), dodge stat',
    'attack specialAttack':
      '(offensive|attacking) stat~, offense, offenses, both attacks, ' +
      'both (my|of my|) (attack|attacking|offensive) stats',
    'defense specialDefense': 'defensive stat~, defenses, defences, bulk',
    'specialAttack specialDefense': 'special (stats|stuff)',
    // Speed to some players and Special Defense to others.
    unclear: 'spd',
  },
  /** What stands for a stat where it is raised or lowered: "crack their armour", "sharpen my mind". */
  figure: {
    attack:
      'strength, muscle~, might, force, claws, fangs, blade, weapon~, arms, brawn, morale, courage, fighting spirit, ' +
      'horn, horns, teeth, talons, tusks, stinger, fists',
    defense: 'armor, armour, shell, hide, skin, scales, guard, plating, carapace, fur, protection',
    specialAttack: 'magic, mind, wits, intellect, intelligence, brain, brainpower, sorcery, spellcasting',
    specialDefense: 'willpower, wards, mental (fortitude|guard|armor|armour), spirit',
    speed: 'legs, feet, reflexes, momentum, mobility, movement, movements',
    accuracy: 'vision, sight, eyesight, eyes, focus, concentration',
    'attack specialAttack': 'power, powers, firepower',
  },
  /** A stat and a direction in one word. */
  comparative: {
    'speed 1':
      'fast, quick, speedy, faster, quicker, speedier, speed~ up, ' +
      'zoomy, zippy, zippier, swifter, nimbler, (more|) (nimble|agile), ' +
      '(go~|goes|move~|run~|swim~|fly|flies) (faster|quicker), (go~|goes|run~|swim~) fast, zoom~, accelerate~, ' +
      'pick~ up speed, sped up, (be|) (a|) speed demon, speedster, ' +
      '(more|) (quick|fast) on (my|its) feet, (quicker|lighter|faster) on (my|its) feet, ' +
      'more (quick|fast|speedy|rapid|swift), faster and faster, hasten~, quicken~, hurry, zoomier, ' +
      '(lightning|blazing) fast, fleet footed, nippy, nippier, sprightly, brisker',
    'speed -1':
      'slow~, slower, slow~ down, sluggish, slowed (down|), ' +
      'slower and slower, more slow, lethargic, (slow~|bog~) right down, decelerate~, leaden, laggy',
    'attack specialAttack 1':
      'strong, stronger, (more|) powerful, ' +
      'mightier, deadlier, fiercer, (more|) dangerous, angrier and stronger, ' +
      'stronger and stronger, more strong, (more|) ferocious, (more|) fearsome, meaner and stronger, ' +
      'scarier and stronger',
    'attack specialAttack -1':
      'weaker, ' +
      'weaker and weaker, more weak, feeble, feebler, enfeeble~, (less|not so|not as) (strong|powerful|dangerous), ' +
      'wimpier, harmless',
    'defense specialDefense 1':
      'tough, sturdy, bulky, (more|) durable, beefier, harder to kill, tankier, tougher, bulkier, sturdier, tanky, ' +
      'chonky, chonkier, thicc, (less|not so) (squishy|fragile|frail), harder to (hurt|knock out|take down|beat|ko), ' +
      'tougher and tougher, (more|) (resilient|hardy|robust|solid as a rock), hardier, ' +
      'more (tough|tanky|bulky|sturdy|resistant|defensive), (an|) absolute unit, (a|) brick wall, ' +
      '(hard|difficult) to (hurt|kill|knock out|take down|damage), harder to (damage|break|faint), stout, stouter, ' +
      'armored, armoured, unbreakable',
    'attack 1': 'swole, jacked, ripped, buffer, muscular, bulk~ up',
    'defense specialDefense -1':
      'squishy, squishier, frailer, softer, (more|) (fragile|vulnerable), easier to (hurt|kill)',
    'evasion -1': 'easier to hit',
    'defense 1': 'harden~, toughen~ (up|)',
    'accuracy 1': 'more accurate, ' + 'more precise',
    'accuracy -1': 'less accurate, blind~',
    'evasion 1':
      '(hard|harder) to hit, dodgier, slippery, (more|) evasive, ' +
      'elusive, (more|) dodgy, blurry, (tougher|difficult|tricky|trickier) to hit, ' +
      '(harder|hard|difficult|tricky) to (catch|see|spot|pin down|target|land a hit on), slipperier, ' +
      '(more|) (slippy|evasive), wily',
  },
  ailment: {
    burn:
      'set~ ablaze, ablaze, aflame, sear~, singe~, burn~, burnt, ignite~, scorch, scorches, on fire, set~ on fire, ' +
      'catch fire, catches fire, (a|) burn mark, scald~, ' +
      '(set~|light~) alight, alight, immolate~, char~, blister~, combust~, (catch|catches|catching) (on|) fire, ' +
      '(go~|goes) up in flames, burst~ into flames',
    poison: 'intoxicate~, poison~, envenom~, ' + 'sicken~, poisoning',
    toxic:
      '(badly|severely|bad) poison~, toxic (poison|), ' +
      '(deadly|severe|strong|worsening|escalating) poison, toxic status, poison~ (badly|severely)',
    paralysis:
      'numb~, paralyze~, paralyse~, paralysis, para, paralyzation, electrocute~, tase~, ' +
      '(get~|getting) (shocked|zapped), seize~ up, ' +
      'paralised, paralized, paralize~, paralisis, parad',
    sleep:
      'sleep~, asleep, (fall~|go~|goes) (asleep|to sleep), doze~ off, ' +
      'snooze~, pass out, passes out, nod~ off, conk~ out, ' +
      'slumber~, (drift~|drop~) off, (drift~|off|drop~ off) to sleep, zonk~ out, knocked out cold, tranquilize~, ' +
      'sedate~, snore~ off',
    freeze:
      'freeze~, frozen, turn~ (into|to) ice, frostbite, ' +
      'frozen solid, freeze~ solid, (a|an|) (popsicle|ice cube|block of ice|ice block), ' +
      'iced (over|solid), ice~ over, (frozen|freeze~) (stiff|in place|over)',
    confusion:
      'befuddle~, bewilder~, disorient~, daze~, confuse~, confusion, ' +
      'woozy, loopy, dazed, (go~|goes) (crazy|nuts|insane), see~ stars, ' +
      '(hit|hurt|attack) (themselves|themself|himself), ' +
      'muddle~, addle~, discombobulate~, baffled, (all|) mixed up, bamboozled, stupefy, stupefies, stupefied, ' +
      'delirious, giddy, (go~|goes) (mad|loopy|bonkers)',
    flinch:
      'startle~, flinch, flinches, flinched, flinching, ' +
      'stagger~, wince~, cower~, falter~, recoil~ in (fear|fright)',
  },
  sky: {
    sun:
      'the sun, clear sunny skies, (harsh|strong|intense|bright|) (sun|sunlight|sunshine), sunny (day|weather|), desolate land, ' +
      'sunny, heat wave weather, (a|) drought, daylight, sunshiny, ' +
      '(the|) (blazing|hot|scorching|burning|midday|summer) sun, (the|) sunlight is (harsh|strong|intense), ' +
      'extreme sunlight, (a|) heatwave, sunny skies, sun weather',
    rain:
      'a storm of rain, thunderstorm, monsoon, (heavy|) rain~, rain dance, rainy (weather|day|), primordial sea, rainstorm, downpour, ' +
      '(rain|storm) clouds, drizzle~, pour~ (down|) rain, pouring, ' +
      '(a|) (deluge|cloudburst), rainfall, (rain|) showers, rain (storm|weather), wet weather, stormy weather, ' +
      '(the|) rains',
    sand:
      'dust storm, duststorm, sandstorm~, sand storm, sand, ' +
      'desert (storm|winds), dust devil, (sand|dust) (everywhere|cloud), ' +
      '(a|) storm of (sand|dust), sand weather, swirling sand, (a|) haboob',
    snow:
      'blizzardy, snowfall, snow~, hail~, snowstorm, hailstorm, snowscape, snowy (weather|), ' +
      'snow storm, (a|) whiteout, ' +
      '(a|) storm of (snow|hail), snow weather, hail storm, winter weather, flurries, snowy day',
    electric:
      '(make~|turn~) the (ground|floor|field) electric, electrify the (ground|floor|field), electrified (ground|floor), electric (terrain|field), ' +
      '(put~|spread~) electricity (in|on|over|across) (all|) the @floor, ' +
      '(electrify|electrifies|charge~|energize~) the @floor, ' +
      'the @floor (get~|become~|turn~|is|goes|go) (all|) (electric|electrified|sparky|charged), e terrain, ' +
      'eterrain',
    grassy:
      '(grow~|spread~) grass (everywhere|), grass everywhere, (grassy|grass) (terrain|field), cover~ the (floor|field|ground) (in|with) grass, ' +
      '(a|) (meadow|garden|lawn) (bloom~|grow~|spring~ up|), ' +
      '(grass|flowers) (grow~|bloom~|sprout~) (everywhere|all over|), field of (grass|flowers), ' +
      'the @floor (get~|become~|turn~) (all|) grassy',
    misty:
      '(misty|mist) (terrain|field), ' +
      '(pink|fairy|magic|magical) (mist|fog) (over|on|across) the (field|ground|floor|arena), ' +
      '(cover~|fill~|blanket~) the @floor (in|with) (mist|fog), ' +
      'the @floor (get~|become~|turn~) (all|) (misty|foggy)',
    psychic: 'psychic (terrain|field)',
    clear: '(clear|no|normal|calm) (weather|skies) (conditions|)',
    other: '(any|all|) other weather~',
  },
  type: {
    Normal: 'normal',
    Fire: 'fire',
    Water: 'water',
    Electric: 'electric, electrical, elec, electricity, ' + '(lightning|thunder) type',
    Grass: 'grass, ' + 'plant type',
    Ice: 'ice',
    Fighting: 'fighters, fighting, ' + 'fight type',
    Poison: 'poison',
    Ground: 'ground, ' + 'earth type',
    Flying: 'fliers, flyers, flying',
    Psychic: 'psychics, psychic',
    Bug: 'bugs, bug',
    Rock: 'rocks, rock',
    Ghost: 'ghosts, ghost',
    Dragon: 'dragons, dragon',
    Dark: 'dark',
    Steel: 'steel, ' + 'metal type',
    Fairy: 'fairies, fairy',
  },
  category: {
    Physical: 'physical, phys',
    Special: 'special, spec',
    Status: 'status, non damaging, nondamaging, support',
  },
  tag: {
    contact: 'contact, melee, ' + 'close range, close quarters',
    punch: 'punch, punching',
    bite: 'bite, biting, fang, ' + 'jaw',
    slice: 'slice, slicing, cutting, slashing, ' + 'blade, sword',
    sound: 'sound, ' + 'sonic, voice',
    pulse: 'pulse, aura and pulse',
    bullet: 'bullet, ballistic, ball and bomb',
    wind: 'wind',
    powder: 'powder',
    dance: 'dance, dancing',
    heal: 'heal, healing',
    drain: 'draining, drain, hp draining',
    recoil: 'recoil',
    kick: 'kick, kicking',
  },
  taggedMoves: { punch: 'punches', bite: 'bites', slice: 'slashes', kick: 'kicks' },
  trait: {
    superEffective: '(super effective|supereffective|super effectively|effective)',
    resisted: 'not very effective, resisted, ineffective',
    priority: 'priority',
    multiHit: '(multi|multiple) (hit|strike), multihit',
    sameType: 'same type, stab',
    critical: 'critical',
  },
  moment: {
    entry:
      '(right|) (at|from) the (very|) start, (at|on) the start of combat, when (the|a) (battle|fight) opens, on send out, (on|upon|at|when) (switch in|switching in|entry|entering (the|) (battle|field|)), on (arrival|spawn), ' +
      '(at|from) (the|) (start|beginning) (of (the|a|each|every|) (battle|fight|match|game)|), (at|on) battle start, ' +
      '(when|as) (the|a) (battle|fight|match) (starts|begins), ' +
      '(as soon as|right when|the (moment|second)) the (battle|fight|match) (starts|begins), ' +
      '(right|straight) (off the bat|out of the gate), from the get go, ' +
      '(just|) (from|by) (seeing|looking at) me (come in|enter|arrive|), ' +
      '(just|) by (showing up|walking in|being there), on sight, ' +
      'start of (the|) (battle|fight|match), battle start, ' +
      '(on|upon|at) (my|its|) (arrival|entrance|debut|lead|deployment|entering combat), ' +
      '(on|upon) (being sent out|coming (in|out)|joining (the|) battle), ' +
      '(at|from|in) the (very|) (start|beginning|outset|opening) of (the|a|each|every|) @battle, ' +
      '(when|as|once) (the|a|) @battle (starts|begins|opens|kicks off), from turn (one|1), as (a|the) lead, ' +
      '(on|upon) entering (the|a|) @battle, before the (first turn|fight starts|battle starts), first thing',
    turnEnd:
      '(every|each) single (turn|round), between turns, as the (battle|fight) goes on, (at|on|) (the|) end of (each|every|a) (full|) (turn|round) (it has been on the field|), (at|on|) (each|every) (turn end|end of (the|) turn), ' +
      '(with|after|) (each|every|per) (turn|round), once (per|a) (turn|round), over time, turn by turn, ' +
      'per end of (the|) turn, each end of (the|) turn, ' +
      '(bit by bit|little by little), as (time|the match) (goes on|passes), ' +
      'the longer (the (fight|battle|match) (goes on|goes|lasts)|i (fight|stay in|am out)), turn after turn, ' +
      '(each|every) passing turn, ' +
      '(at|in|on|by) (the|) (close|end|finish) of (each|every) (turn|round), (each|every) (turns|rounds) end, ' +
      '(on|in|during) (each|every) (turn|round), round after round, all the while, continuously, continually, ' +
      'as (the|a) @battle (goes on|drags on|wears on|continues|progresses), ' +
      'the longer (the|a) @battle (goes|goes on|lasts|drags on), with time, as turns (pass|go by), ' +
      '(at|in) the end of (each|every) (turn|round), between rounds, (each|every) tick, ' +
      'passively each turn, ' +
      'without (me|) (doing anything|lifting a finger|using a (turn|move)), on their own, by themselves',
    thisTurnEnd:
      '(at|on|) (the|) end of (the|that|this|its|my|) (turn|round), (at|on) turn end, ' +
      'in the end of (the|) (turn|round), (at|) the close of the (turn|round), when the (turn|round) ends',
    turnStart: '(at|on|) (the|) (start|beginning) of (the|each|every|its|my|) (turn|round), (at|on) turn start',
    nextTurnEnd:
      '(at|) (the|) end of (the|its|their|) (next|following) turn, ' +
      '(a|) (bit|little|turn) later, (after|with) a (short|) delay, one turn later, on a delay',
    afterMove:
      'after (using this move|this move is used|use|the attack|attacking|the last hit|using it), afterward~, after that, ' +
      'after (the|its|) damage (is dealt|), ' +
      'after (the hit|hitting|it hits|landing|the move|striking|it is used|i use it|casting|the strike|its use), ' +
      '(upon|on) (hitting|landing), once it (hits|lands), after i (attack|hit) with it',
    beforeHit:
      'before (attacking|striking|hitting|it (attacks|strikes|hits)|(dealing|doing|the|) damage (is dealt|)|the (attack|hit|strike)|this move (hits|strikes))',
    statLowered:
      'for each (of its|of my|) stat~ (stages|) (that is|) lowered by (an opposing pokemon|the (target|foe|opponent)|a foe|an opponent)',
    regardless:
      'whether or not (this move|it) (is successful|hits|lands) (and even if it would cause fainting|), even if (it|this move) misses, hit or miss, ' +
      'whether (it|this move) hits or not, whether or not it hits',
    contact: 'on (contact|touch), ' + '(on|upon) (being touched|physical contact), upon contact',
    eachHit: '(on|with) (each|every) hit',
    onHit:
      'after (each|every|a) successful (attack|hit), (on|with|) (each|every) (hit|attack) (i land|it lands|that lands), (on|with) (every|each) attack, on my (hits|attacks), on (a|) hit, ' +
      'after (each|every) (attack|hit), ' +
      'per (attack|swing), (each|every) time i attack, (on|with|for) (all|each of) my (attacks|hits)',
  },
  tally: {
    missingHp: 'the percent of hp missing',
    foeMissingHp: 'the percent of the targets hp missing',
    remainingHp: 'the percent of hp remaining',
    uses: 'the number of earlier uses',
    hits: '(the|) (total|) number of (hits taken|times (the user|it) has been hit (by a damaging attack|) (during the battle|in this battle|so far|))',
    boosts:
      '(the|) number of (the users|my|its) (stat|) boosts, the users total stat stage changes that are greater than 0',
    foeBoosts:
      '(the|) number of (the targets|their) (stat|) boosts, the targets total stat stage changes that are greater than 0',
    turns: '(the|) number of turns passed',
    streak: '(the|) number of (uses in a row|consecutive uses)',
  },
  perTally: {
    foeMissingHp:
      'for each percent of the targets hp missing, the (less|lower) @hp @they (has|have) (left|remaining|), ' +
      'the lower @their (remaining|current|) @hp (is|gets|), the (weaker|more hurt|more wounded|lower) @they (is|are|get|gets)',
    remainingHp:
      'for each percent of hp remaining, the more @hp @i (has|have) (left|remaining|), ' +
      'the higher @my (remaining|current|) @hp (is|), the healthier @i (am|is)',
    uses:
      'for each earlier use, (each|every) time (it is used|this move is used|i use it) (in|during|) (the|this|a|) (battle|fight|), ' +
      '(with|after|for) (each|every) (previous|earlier|prior|) use',
    missingHp:
      'the (lower|less) (my|its|the users|) (hp|health) (is|gets|i have|it has|), the more (hurt|injured) i am, (for each|for every|per) (percent|1 %) of (my|the users|) (missing hp|hp missing), ' +
      'the closer i am to (dying|death|fainting), the less (hp|health|life) i have (left|), ' +
      'the more (damaged|beat up|wounded) i (am|get), the more hurt i get, the lower i (am|get), ' +
      'as my (hp|health) (drops|falls|goes down|gets lower), ' +
      'the (less|lower|fewer) (remaining|) @hp @i (has|have) (left|remaining|), ' +
      'the lower @my (remaining|current|) @hp (is|gets|falls|drops|), ' +
      'the closer (i am|i get|) to (death|dying|fainting|defeat), ' +
      'the (weaker|more wounded|more hurt|more injured) @i (am|is|get|gets), ' +
      '(scaling with|scales with|scale with|based on|grows with|increases with|rises with) (my|its|the users|) (missing|lost) @hp, ' +
      'as @i (lose|loses) @hp, the more @hp @i (has|have) lost, the more @hp (i am|) missing, ' +
      'the less @hp i have got, ' +
      'the closer to (death|dying|fainting|defeat), ' +
      '(scales|scaling) with missing @hp',
    hits:
      '(for each|for every|per) (hit (taken|i take|i have taken|ive taken|received)|time (i get|i am|im|ive been|it is|the user has been) hit), ' +
      'the more (times|) @i (has|have) been hit, ' +
      'for (each|every) time @i (has|have) been hit (this battle|in this battle|so far|), ' +
      '(for each|for every|per) hit @i (has|have) taken (this battle|so far|)',
    boosts:
      '(for each|for every|per) (of|) (my|the users|its|) (stat|) (boost~|positive stat stage~) (i have|it has|the user has|), ' +
      'the more (buffed|boosted) i am, the more (buffs|boosts) i have, ' +
      '(for each|for every|per) (stat|) (stage|level) (that|) @i (has|have) (gained|raised), ' +
      '(for each|for every|per) (raised|increased|boosted) stat (stage|) (@i (has|have)|), ' +
      'the more @my stats (are|have been) (raised|boosted)',
    foeBoosts:
      '(for each|for every|per) (of|) (their|the targets|the foes) (stat|) (boost~|positive stat stage~), (for each|for every|per) (stat|) boost (they have|the target has), ' +
      'the more (buffed|boosted) they are, the more (buffs|boosts) they have, ' +
      '(for each|for every|per) positive stat stage (the target has|they have)',
    turns: '(for each|for every) turn (that passes|that has passed|passed|of the battle)',
    streak:
      '(for each|for every|per|with each) (consecutive|successive) (use|hit), (each|every) time (i use it|it is used|its used|it hits) (in a row|consecutively), ' +
      'the more i (spam|use|repeat) it (in a row|), (each|every) time i (spam|repeat) it, if i (spam|keep using) it, ' +
      'when (spammed|used (again and again|repeatedly|over and over)), with (each|every) use in a row, ' +
      '(each|every) time this move is used (continuously|in a row|consecutively|in succession), ' +
      '(each|every) (consecutive|successive) (use|turn it is used), ' +
      '(each|every|per) (consecutive|successive) hit, ' +
      '(each|every|with each|with every|for each) (repeated|repeat|successive|consecutive) (use|turn|cast), ' +
      '(when|if) used (on|in) consecutive turns, (each|every) time (it|this move) is used (again|back to back), ' +
      'the more @i (use|uses) it, ' +
      '(if|when|as|the more) i keep using it, the longer i (use|keep using) it',
  },
  arrive: {
    yes:
      'enter, enters, (walk~|jump~|step~|drop~) in, take~ the field, spawn~ in, start~ (a|the) (battle|fight), enter~ (the|a|) (battle|field|fight), (switch|switches|switched|come~|sent) (in|out), show~ up, appear~, arrive~, join~ the (battle|fight), ' +
      'enter~ battles, ' +
      '(pop~|hop~|roll~|show~) in, (walk~|step~) (onto|into) the (field|battle|arena|fight), get~ sent out, ' +
      'make~ (my|an) entrance, ' +
      '(come~|step~|walk~|get~|go~|goes|jump~|run~|roll~) (in|into|onto|on|out into|out onto) (the|a|) (battle|field|fight|arena|ring|scene|combat), ' +
      'pull~ up, (is|am|get~) (summoned|deployed|released|brought (in|out)), spawn~, ' +
      '(enter~|join~) (the|a|) (combat|arena|ring|fray|match), hit~ the field',
  },
  span: {
    thisTurn:
      '(for|during|in|) (this|the current) turn, (for|during) the turn, until (the|) end of (the|this) turn, ' +
      '(for|during|in|) this round, for the rest of (the|this) (turn|round)',
    nextTurn: 'until (the|) end of (the|its|my) next turn',
    nextMove:
      'until (the users|its|my) next (turn|move), ' +
      'before (the users|its|my) next (turn|move|action), until @i (next|) (moves|move|acts|act) (again|)',
    battle:
      'all the time, all (battle|fight|game) (long|), for the rest of the (battle|fight|match|game), permanently, forever, for the (whole|entire) (battle|fight), until the (battle|fight) ends, ' +
      'as long as (it|the user|the target) remains active, until the target switches out, ' +
      'for good, (for|) the (rest|remainder) of (the|this) @battle, (for|) the (whole|entire) @battle, ' +
      'until the end of the @battle, indefinitely, permanent',
  },
} as const;

/** Senses whose value is a number: value, then words. */
export const NUMBER_WORDS = {
  factor: {
    2: 'double~, twice (as (much|strong|hard|powerful|)|)',
    3: 'triple~, thrice',
    4: 'quadruple~',
    0.5: 'halve~, in half',
    0.25: 'quartered',
  },
  /** Vague sizes, as stages. As a share of HP each is worth a sixteenth of its square. */
  degree: {
    1:
      'slightly, (a|) (tiny|little|lil|small) (bit|amount|) (of|), a bit (of|), somewhat, ' +
      '(just|) a (tad|smidge|touch), a wee bit, a tiny bit, a lil, ' +
      'a (smidgen|pinch|sliver|trickle|sip|dab) (of|), mildly, modestly, marginally, lightly, gently, ' +
      'little bit (of|), a (small|little|tiny|modest) (chunk|portion|share|part) (of|)',
    2:
      'sharply, harshly, greatly, a lot (of|), lots (of|), way, much, significantly, a ton (of|), ' +
      'a whole lot, heaps, loads, tons, big time, like crazy, hella, crazy amounts of, ' +
      'very much, considerably, substantially, heavily, dramatically, a (great|good) deal (of|), ' +
      'a (big|good|large|huge) (chunk|amount|portion) (of|), plenty (of|), loads of, tons of, heaps of, far, ' +
      'majorly, by a mile',
    3: 'drastically, severely, massively, hugely, ' + 'enormously, immensely, tremendously, insanely, ridiculously',
  },
  likelihood: {
    0.1:
      'rarely, occasionally, (small|slight|low) chance, ' +
      '(tiny|slim|little|minor|rare|remote|lil) (chance|possibility), seldom, once in a blue moon, ' +
      'a (small|slight|tiny|little|lil) chance',
    0.3:
      'sometimes, may, might, could, maybe, possibly, (every|) now and then, (every|) once in a while, from time to time, at times, ' +
      '(with|) (a|) (bit|little|hint|touch|dash) of luck, if (i am|i get) lucky, on occasion, every so often, ' +
      'now and again, some of the time, perhaps, ' +
      'with (any|some) luck, if luck allows, now and again, here and there, on a lucky (hit|roll|day), ' +
      '(can|may) sometimes, potentially, every now and again, ' +
      'the (odd|occasional), an occasional, occasional, bonus if it',
    0.5:
      'often, (good|high|decent|big) chance, ' +
      'frequently, (great|fair|solid|strong|large|even) (chance|odds), fifty fifty, 50 / 50 (chance|), ' +
      '(on|) a coin (flip|toss), ' +
      'a lot of the time, most of the time, pretty often',
  },
} as const;
