// The words whose sense has a value: which stat, whose, how much. They are written as in vocabulary.ts.

/** Senses with a value: sense, then value, then words. */
export const VALUED_WORDS = {
  party: {
    user:
      'the user, user, this pokemon, the pokemon (with this ability|), itself, this ability, the ability, the holder, self, ' +
      'the pokemon at the users position, self targeting',
    me: 'mine, i, me, myself, id, ill, you, yourself',
    foe:
      'theirs, the bad guy~, the other team, (the|an|a|its|their|my|your|all|any|each|) (target|foe|opponent|enemy|opp|rival|defender)~, (the|all|my|its|) enemies, ' +
      '(the|an|its|all|any|each|) (opposing|opponent|enemy|target|other|adjacent) pokemon, (another|that|a|any) pokemon, pokemon, ' +
      'the other (guy|side|one|dude|mon|player), them, em, he, him, (who|whom|what)ever, anyone, anybody, someone, somebody, people, others, ' +
      '(all|) adjacent (opponents|foes), all other pokemon (on the field|), ' +
      'she, (the|) (baddie|baddies|other fella), whoever (i fight|i am fighting|i face), ' +
      'the one i (fight|am fighting)',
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
      'the other guys, his, enemy, opposing, incoming, another pokemons',
    attacker: '(the|) attackers',
    both: 'everyones, our, (all|each|every) (active|) pokemons, the user and the targets',
    it: 'its',
    they: 'their',
  },
  nobody: { foe: 'nobody, no one, noone, nothing' },
  prep: {
    by: 'by',
    from: 'from',
    to: 'to, into, onto, toward~',
    against: 'against, vs, versus',
    with: 'with, via',
    in: 'in, during, under, inside, within',
    on: 'on',
    at: 'at',
    for: 'for',
    of: 'of',
  },
  comparison: {
    '<': 'below, under, (less|lower|fewer) than, beneath, <',
    '<=': 'or (less|lower|below|under|fewer), at most, at or below, no more than, (less|lower) than or equal to, and (below|under)',
    '>': 'above, over, (more|higher|greater) than, >',
    '>=': 'or (more|higher|above|greater|over), at least, at or above, no less than, and (above|up)',
  },
  stat: {
    attack: 'attack, atk, att, physical attack stat, attack power',
    defense: '(physical|) (defense|defence), def, armor stat, toughness',
    specialAttack:
      '(special|sp|spec) (attack|atk), spa, spatk, satk, special attack power, ' +
      'magic (attack stat|power), sp a, sp att, special att',
    specialDefense:
      '(special|sp|spec) (defense|defence|def), spdef, sdef, ' +
      'magic (defense|defence|resist|resistance), spdf, sp d',
    speed: 'speed, spe, quickness, swiftness, pace',
    accuracy: 'accuracy, acc, aim, hit rate',
    evasion: 'evasion, evasiveness, eva, dodge (chance|rate), evasion rate',
    'attack specialAttack': '(offensive|attacking) stat~, offense, offenses, both attacks',
    'defense specialDefense': 'defensive stat~, defenses, defences, bulk',
    'specialAttack specialDefense': 'special (stats|stuff)',
    // Speed to some players and Special Defense to others.
    unclear: 'spd',
  },
  /** A stat and a direction in one word. */
  comparative: {
    'speed 1':
      'fast, quick, speedy, faster, quicker, speedier, speed~ up, ' +
      'zoomy, zippy, zippier, swifter, nimbler, (more|) (nimble|agile), ' +
      '(go~|goes|move~|run~|swim~|fly|flies) (faster|quicker), (go~|goes|run~|swim~) fast, zoom~, accelerate~, ' +
      'pick~ up speed, sped up, (be|) (a|) speed demon, speedster',
    'speed -1': 'slow~, slower, slow~ down, sluggish, slowed (down|)',
    'attack specialAttack 1':
      'strong, stronger, (more|) powerful, ' + 'mightier, deadlier, fiercer, (more|) dangerous, angrier and stronger',
    'attack specialAttack -1': 'weaker',
    'defense specialDefense 1':
      'tough, sturdy, bulky, (more|) durable, beefier, harder to kill, tankier, tougher, bulkier, sturdier, tanky, ' +
      'chonky, chonkier, thicc, (less|not so) (squishy|fragile|frail), harder to (hurt|knock out|take down|beat|ko)',
    'attack 1': 'swole, jacked, ripped, buffer, muscular, bulk~ up',
    'defense specialDefense -1':
      'squishy, squishier, frailer, softer, (more|) (fragile|vulnerable), easier to (hurt|kill)',
    'evasion -1': 'easier to hit',
    'defense 1': 'harden~, toughen~ (up|)',
    'accuracy 1': 'more accurate',
    'accuracy -1': 'less accurate, blind~',
    'evasion 1':
      '(hard|harder) to hit, dodgier, slippery, (more|) evasive, ' +
      'elusive, (more|) dodgy, blurry, (tougher|difficult|tricky|trickier) to hit',
  },
  ailment: {
    burn:
      'set~ ablaze, ablaze, aflame, sear~, singe~, burn~, burnt, ignite~, scorch, scorches, on fire, set~ on fire, ' +
      'catch fire, catches fire, (a|) burn mark, scald~',
    poison: 'intoxicate~, poison~, envenom~',
    toxic: '(badly|severely|bad) poison~, toxic (poison|)',
    paralysis:
      'numb~, paralyze~, paralyse~, paralysis, para, paralyzation, electrocute~, tase~, ' +
      '(get~|getting) (shocked|zapped), seize~ up',
    sleep:
      'sleep~, asleep, (fall~|go~|goes) (asleep|to sleep), doze~ off, ' +
      'snooze~, pass out, passes out, nod~ off, conk~ out',
    freeze:
      'freeze~, frozen, turn~ (into|to) ice, frostbite, ' +
      'frozen solid, freeze~ solid, (a|an|) (popsicle|ice cube|block of ice|ice block)',
    confusion:
      'befuddle~, bewilder~, disorient~, daze~, confuse~, confusion, ' +
      'woozy, loopy, dazed, (go~|goes) (crazy|nuts|insane), see~ stars, ' +
      '(hit|hurt|attack) (themselves|themself|himself)',
    flinch: 'startle~, flinch, flinches, flinched, flinching',
  },
  sky: {
    sun:
      'the sun, clear sunny skies, (harsh|strong|intense|bright|) (sun|sunlight|sunshine), sunny (day|weather|), desolate land, ' +
      'sunny, heat wave weather, (a|) drought, daylight, sunshiny',
    rain:
      'a storm of rain, thunderstorm, monsoon, (heavy|) rain~, rain dance, rainy (weather|day|), primordial sea, rainstorm, downpour, ' +
      '(rain|storm) clouds, drizzle~, pour~ (down|) rain, pouring',
    sand:
      'dust storm, duststorm, sandstorm~, sand storm, sand, ' +
      'desert (storm|winds), dust devil, (sand|dust) (everywhere|cloud)',
    snow:
      'blizzardy, snowfall, snow~, hail~, snowstorm, hailstorm, snowscape, snowy (weather|), ' +
      'snow storm, (a|) whiteout',
    electric:
      '(make~|turn~) the (ground|floor|field) electric, electrify the (ground|floor|field), electrified (ground|floor), electric (terrain|field)',
    grassy:
      '(grow~|spread~) grass (everywhere|), grass everywhere, (grassy|grass) (terrain|field), cover~ the (floor|field|ground) (in|with) grass',
    misty:
      '(misty|mist) (terrain|field), ' +
      '(pink|fairy|magic|magical) (mist|fog) (over|on|across) the (field|ground|floor|arena)',
    psychic: 'psychic (terrain|field)',
    clear: '(clear|no|normal|calm) (weather|skies) (conditions|)',
    other: '(any|all|) other weather~',
  },
  type: {
    Normal: 'normal',
    Fire: 'fire',
    Water: 'water',
    Electric: 'electric, electrical, elec, electricity',
    Grass: 'grass',
    Ice: 'ice',
    Fighting: 'fighters, fighting',
    Poison: 'poison',
    Ground: 'ground',
    Flying: 'fliers, flyers, flying',
    Psychic: 'psychics, psychic',
    Bug: 'bugs, bug',
    Rock: 'rocks, rock',
    Ghost: 'ghosts, ghost',
    Dragon: 'dragons, dragon',
    Dark: 'dark',
    Steel: 'steel',
    Fairy: 'fairies, fairy',
  },
  category: {
    Physical: 'physical, phys',
    Special: 'special, spec',
    Status: 'status, non damaging, nondamaging, support',
  },
  tag: {
    contact: 'contact, melee',
    punch: 'punch, punching',
    bite: 'bite, biting, fang',
    slice: 'slice, slicing, cutting, slashing',
    sound: 'sound',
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
      'start of (the|) (battle|fight|match), battle start',
    turnEnd:
      '(every|each) single (turn|round), between turns, as the (battle|fight) goes on, (at|on|) (the|) end of (each|every|a) (full|) (turn|round) (it has been on the field|), (at|on|) (each|every) (turn end|end of (the|) turn), ' +
      '(with|after|) (each|every|per) (turn|round), once (per|a) (turn|round), over time, turn by turn, ' +
      'per end of (the|) turn, each end of (the|) turn, ' +
      '(bit by bit|little by little), as (time|the match) (goes on|passes), ' +
      'the longer (the (fight|battle|match) (goes on|goes|lasts)|i (fight|stay in|am out)), turn after turn, ' +
      '(each|every) passing turn',
    thisTurnEnd: '(at|on|) (the|) end of (the|that|this|its|my|) (turn|round), (at|on) turn end',
    turnStart: '(at|on|) (the|) (start|beginning) of (the|each|every|its|my|) (turn|round), (at|on) turn start',
    nextTurnEnd: '(at|) (the|) end of (the|its|their|) (next|following) turn',
    afterMove:
      'after (using this move|this move is used|use|the attack|attacking|the last hit|using it), afterward~, after that',
    statLowered:
      'for each (of its|of my|) stat~ (stages|) (that is|) lowered by (an opposing pokemon|the (target|foe|opponent)|a foe|an opponent)',
    regardless:
      'whether or not (this move|it) (is successful|hits|lands) (and even if it would cause fainting|), even if (it|this move) misses, hit or miss, ' +
      'whether (it|this move) hits or not, whether or not it hits',
    contact: 'on (contact|touch)',
    eachHit: '(on|with) (each|every) hit',
    onHit:
      'after (each|every|a) successful (attack|hit), (on|with|) (each|every) (hit|attack) (i land|it lands|that lands), (on|with) (every|each) attack, on my (hits|attacks), on (a|) hit, ' +
      'after (each|every) (attack|hit)',
  },
  tally: {
    missingHp: 'the percent of hp missing',
    hits: '(the|) (total|) number of (hits taken|times (the user|it) has been hit (by a damaging attack|) (during the battle|in this battle|so far|))',
    boosts:
      '(the|) number of (the users|my|its) (stat|) boosts, the users total stat stage changes that are greater than 0',
    foeBoosts:
      '(the|) number of (the targets|their) (stat|) boosts, the targets total stat stage changes that are greater than 0',
    turns: '(the|) number of turns passed',
    streak: '(the|) number of (uses in a row|consecutive uses)',
  },
  perTally: {
    missingHp:
      'the (lower|less) (my|its|the users|) (hp|health) (is|gets|i have|it has|), the more (hurt|injured) i am, (for each|for every|per) (percent|1 %) of (my|the users|) (missing hp|hp missing), ' +
      'the closer i am to (dying|death|fainting), the less (hp|health|life) i have (left|), ' +
      'the more (damaged|beat up|wounded) i (am|get), the more hurt i get, the lower i (am|get), ' +
      'as my (hp|health) (drops|falls|goes down|gets lower)',
    hits: '(for each|for every|per) (hit (taken|i take|i have taken|ive taken|received)|time (i get|i am|im|ive been|it is|the user has been) hit)',
    boosts:
      '(for each|for every|per) (of|) (my|the users|its|) (stat|) (boost~|positive stat stage~) (i have|it has|the user has|), ' +
      'the more (buffed|boosted) i am, the more (buffs|boosts) i have',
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
      '(each|every|per) (consecutive|successive) hit',
  },
  arrive: {
    yes:
      'enter, enters, (walk~|jump~|step~|drop~) in, take~ the field, spawn~ in, start~ (a|the) (battle|fight), enter~ (the|a|) (battle|field|fight), (switch|switches|switched|come~|sent) (in|out), show~ up, appear~, arrive~, join~ the (battle|fight), ' +
      'enter~ battles, ' +
      '(pop~|hop~|roll~|show~) in, (walk~|step~) (onto|into) the (field|battle|arena|fight), get~ sent out, ' +
      'make~ (my|an) entrance',
  },
  span: {
    thisTurn: '(for|during|in|) (this|the current) turn, (for|during) the turn, until (the|) end of (the|this) turn',
    nextTurn: 'until (the|) end of (the|its|my) next turn',
    nextMove: 'until (the users|its|my) next (turn|move)',
    battle:
      'all the time, all (battle|fight|game) (long|), for the rest of the (battle|fight|match|game), permanently, forever, for the (whole|entire) (battle|fight), until the (battle|fight) ends, ' +
      'as long as (it|the user|the target) remains active, until the target switches out',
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
      '(just|) a (tad|smidge|touch), a wee bit, a tiny bit, a lil',
    2:
      'sharply, harshly, greatly, a lot (of|), lots (of|), way, much, significantly, a ton (of|), ' +
      'a whole lot, heaps, loads, tons, big time, like crazy, hella, crazy amounts of',
    3: 'drastically, severely, massively, hugely',
  },
  likelihood: {
    0.1: 'rarely, occasionally, (small|slight|low) chance',
    0.3:
      'sometimes, may, might, could, maybe, possibly, (every|) now and then, (every|) once in a while, from time to time, at times, ' +
      '(with|) (a|) (bit|little|hint|touch|dash) of luck, if (i am|i get) lucky, on occasion, every so often, ' +
      'now and again, some of the time, perhaps',
    0.5: 'often, (good|high|decent|big) chance',
  },
} as const;
