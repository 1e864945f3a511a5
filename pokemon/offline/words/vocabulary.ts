// The words of the game, by sense. Entries are separated by commas, (a|b|) is a choice, and ~ adds -s, -ed and -ing.
// A word may have several senses. The longest entry wins, so "critical hit chance" is never a "chance".

/** Senses that carry no value. */
export const WORDS = {
  // How clauses join.
  stop: '., ;, !, ?',
  comma: ':',
  and: 'and, &, n, as well as, along with, and then, then, plus',
  but: 'but, however, though, although, yet, in exchange for, at (the|) cost of',
  or: 'or, /, nor',
  that: 'that, which, so, so that, where, such that',
  if: 'if, (only|) (if|while), as long as, so long as, provided (that|), in case',
  /** Stands for "fails unless". */
  onlyIf: '(only works|works only|can only be used|only usable) (if|when|while)',
  when: 'when, whenever, (each|every|any) time, everytime, anytime, after, upon, only when, as soon as, right after, once',
  unless: 'unless, except (if|when|while)',
  otherwise: 'otherwise, else, or else, if not, normally',
  instead: 'instead',
  etcetera: '(n|and) (stuff|such|so on|the like), etc',
  formerly: 'formerly',
  insteadOf: 'instead of, rather than, in place of',
  also: 'also, too, as well, additionally, in addition, additional, extra, bonus, furthermore, on top, separate, independent',
  except: 'except, except for, other than, but not, besides, non, apart from, excluding',
  not: 'not, never, no, cannot, cant, dont, doesnt, wont, isnt, arent, didnt, hasnt, havent, no longer, unable to, it is not true that',
  only: 'only',
  once: '(only|) (once|one time) (per|a|each|every|in a) (battle|fight|match|game|switch in), only once, one time only',
  firstTime: '(the|) first time',
  article: 'a, an, the, some, each, every, any, both, either',
  all: 'all, all of, fully, completely, full, entire, whole, to full',
  this: 'this, that, these, those',
  next: 'next, following',
  than: 'than, as',
  equal: 'equal to, equals, equivalent to, worth',
  open: '(',
  close: ')',
  minus: '-, minus',
  plus: '+, plus',
  times: '*, times',

  // Words that carry a sentence but add nothing to it.
  be: 'is, are, am, be, being, been, become~, get~, getting, gotten, stay~, remain~, end~ up',
  was: 'was, were, had, got, did, became',
  have: '(has|have|having) (its|their), has, have, having, gain~, get~, getting, receive~, acquire~, obtain~, earn~',
  make: 'make~, cause~, force~, leave~, let~, allow~, give~, grant~, put~, send~, result~ in, induce~, render~, provide~',
  deal: 'deal~, dealt, do, does, doing, done, inflict~, apply, applies',
  filler:
    'will, can, would, should, shall, there is, theres, it will, just, simply, really, actually, also, already, currently, ' +
    'exactly, successfully, immediately, instantly, automatically, directly, still, now, please, plz, pls, lol, lmao, haha, ' +
    'bruh, bro, dude, hmm, um, uh, ok, okay, hey, yo, maybe, obviously, kinda, sorta, like, thanks, thx, ty, cool, ' +
    'would be (sick|cool|nice|great|awesome|fun|sweet|amazing|dope|neat), or (something|smth|whatever), in the process, ' +
    'able to, (the|) ability to, (all|both|) rounded (half|) (up|down), but not less than 1 (hp|), up to, in one (turn|go|use), ' +
    'per use, during (the|this|) attack, at once, at the same time, simultaneously, wildly, fiercely, own, ' +
    'only one will activate, (the|) only thing it does is, all it does is, as a result, for free, tho, rn, tbh, idk',

  // Nouns.
  hp: 'hp, health, hit points, life, hitpoints, health points',
  maximum: 'max, maximum, total, full',
  current: 'current, remaining',
  missing: 'missing, lost',
  level: 'level',
  damage: 'damage~, dmg',
  dealt:
    '(the|) (damage|dmg) (it|i|the user|they|) (dealt|done|deals|deal|does|do|inflicted|inflicts|caused) (to the (target|foe|opponent)|), ' +
    '(the|) hp lost by the (target|foe|opponent), what (it|i) (deal|deals|dealt)',
  taken:
    '(the|) (damage|dmg) (it|i|the user|this pokemon|) (taken|received|takes|take|took|receives), incoming damage, ' +
    '(the|) hp lost by the user (from (that|the) attack|), (the|) (amount of|) damage inflicted on this pokemon',
  power: 'power, bp, base power, pow, pwr, strength, base damage',
  priority: 'priority, prio',
  turn: 'turn~, round~',
  stage: 'stage~, level~, step~, notch, notches, rank~, point~',
  stats: 'stat~, stat stage~, stat (stage|) (change~|modifier~), modifiers, stage changes',
  boosts: '(stat|) (boosts|buffs), positive stat (stages|changes), stat (increases|raises), raised stats',
  drops: '(stat|) debuffs, stat (drops|reductions|decreases), negative stat (stages|changes), lowered stats',
  highest: 'highest, best, strongest',
  random: 'random, randomly, at random',
  kind: 'type~, typing, element, elemental, based',
  move: 'move, skill, technique, spell',
  moves: 'moves, skills, techniques, stuff, spells, anything, everything',
  attack: 'attack',
  attacks: 'attacks, hits, strikes, blows',
  specialAttack: 'special attack',
  damaging: 'damaging, attacking, offensive, direct, damage dealing',
  status:
    '(non volatile|major|) status (condition~|effect~|problem~|ailment~|), statuses, statused, ailment~, (negative|bad) (status|) (conditions|effects)',
  sameStatus: '(the|that) same (non volatile|) status (condition|), that status (condition|)',
  state: 'state, condition, effect, effects, mode, mark, counter~, stack~, charges',
  chance: 'chance~, probability, odds, of the time, shot at',
  critical: 'crit~, critical~, critical (hit|strike)~, critically (hit|)',
  criticalRate:
    '(crit|critical|critical hit|critical strike) (rate|ratio|chance~|stage|odds), (ratio|chance~|rate|odds) (for|of|to) (a|landing a|land a|) (crit|critical hit)~',
  secondary: '(secondary|added|side|additional) effect~',
  secondaryRate: '(secondary|added|side) effect chance~, chance~ of (secondary|added|side) effects',
  sameTypeBonus: 'stab, same type (attack|) bonus, stab bonus',
  effectiveness: '(type|) effectiveness, effect',
  recoil: 'recoil (damage|), crash damage',
  indirect: '(indirect|passive|residual|chip) damage',
  anyWeather: '(the|any|all|) weather (condition~|effect~|)',
  anyTerrain: '(the|any|all|) terrain~ (effect~|)',
  field: '(the|) (field|battlefield|arena|battle)',
  guard: 'shield~, barrier, protect~, protection, guard~, block~, forcefield, force field, parry',
  decoy: 'substitute~, decoy~, dummy, clone',
  screens: 'screens, reflect (and|or) light screen, light screen (and|or) reflect',
  first: 'first, before (the|) (target|foe|opponent|enemy)',
  last: 'last, second, after (the|) (target|foe|opponent|enemy), (the|) last to move (in a turn|)',
  lastMove: '(last|previous) (used|) move (used|)',
  same: 'same, match~, matches',
  always: 'always, guaranteed, for sure, (for|) certain',
  grounded: 'grounded, on the ground',
  airborne: 'airborne, float~, hover~, levitating, in the air',
  active: 'active, in effect, up, out, present, intact, available, in (the|) battle, on the field',

  abilities: 'ability, abilities, talent~',
  repeated: '(twice|two turns|2 turns|) in a row, consecutively, back to back, (the|) turn after its used',
  sameMove: '(the|) same move (for use|)',
  mostHits: '(the|) (maximum|max|most) (number of|) (times|hits)',
  bracket: '(in|within) (its|their|the|my) priority bracket, among pokemon using the same or greater priority moves',
  burnPenalty:
    '(the|) burn (effect of|) halving (physical|) damage, (the|) (burn|burns) (penalty|attack drop|damage reduction)',
  tiring:
    'less likely to (work|succeed) (if used|when used|) (in a row|consecutively), a third as likely to work for each use in a row',
  plain: 'no (additional|other|extra|special|secondary|) effect~, nothing (else|special|fancy)',
  /** Words that only one reading knows, by their text. */
  particle:
    'around, about, usually, usual, purely, pure, left, previous, who, score~, outspeed~, most, part, amount, few, couple, bunch, ' +
    'several, multiple, many, row, time, later, per, side, position, made, targeted, aimed, accurate, wake~ up, ' +
    'maximize~, (max|maxes) out, maxes, grounds, suffering, select a move, each of, =',

  // Verbs.
  raise:
    'raise~, boost~, increase~, buff~, rise~, (go~|goes) up, up, ups, improve~, enhance~, strengthen~, power~ up, pump~ up, ' +
    'amplify, amplifies, sharpen~, heighten~, elevate~, grow~, bump~ (up|)',
  lower:
    'lower~, reduce~, decrease~, drop~, cut~, weaken~, debuff~, nerf~, fall~, (go~|goes) down, down, lessen~, diminish, diminishes, soften~, shred~',
  more: 'more, higher, greater, increased, stronger, harder, better, high, bigger, extra, additional, bonus, more often',
  less: 'less, lower, reduced, weaker, decreased, fewer, worse, low',
  multiply: 'multiply, multiplied, multiplies, multiplying',
  heal: 'heal~, restore~, recover~, regain~, regenerate~, regen~, replenish, replenishes, recovery, regeneration, mend~',
  back: 'back',
  drain: 'drain~, steal~, leech, leeches, leeching, sap~, siphon~, suck~, absorb~, lifesteal, life steal, vampiric',
  lose: 'lose~, lost, sacrifice~, pay~, cost~, spend~, give~ up',
  take: 'take~, took, taken, suffer~, receive~, sustain~',
  hurt: 'hurt~, damage~, harm~, injure~, chip~, wound~',
  reflect: 'reflect~, bounce~, return~, counter~, send~ back',
  cure: 'cure~, cleanse~, (shake~|wash|washes|shrug~) (off|away), purify, purifies, get~ rid of, shed~',
  remove:
    'remove~, clear~, end~, erase~, reset~, destroy~, break~, broken, dispel~, nullify, nullifies, wipe~ (out|away|), eliminate~, shatter~, consume~',
  create:
    'create~, summon~, set~ (up|), start~, begin~, activate~, trigger~, call~ (down|up|forth|), bring~, whip~ up, form~, ' +
    'plant~, conjure~, generate~, build~, erect~, enter~, place~, put~ up, surround~ (itself|myself) (with|in), ' +
    'cover~ the (floor|field|ground|battlefield) (in|with), (is|) covered (with|in), cast~, deploy~',
  change:
    'change~, switch, switches, turn~ (into|to), become~, transform~, convert~, shift~, turn~, morph~, count~ as, treated as',
  add: 'add~',
  copy: 'copy, copies, copying, mimic~',
  swap: 'swap~, exchange~, trade~, switch, switches',
  invert: 'invert~, reverse~, flip~',
  transfer: 'transfer~, pass, passes',
  hit: 'hit~, strike~, struck, attack~, attacked, land~, connect~, smack~, tag~',
  touch: 'touch, touches, touched, touching, (make~|made) (physical|) contact',
  use: 'use~, select~, choose~, perform~, pick~',
  miss: 'miss, misses, missed, missing, whiff~',
  sureHit:
    '(never|cannot|cant|can not|does not|doesnt|do not|dont|wont|will not|will never) (miss|misses), always (hit|hits|land|lands|connects), ' +
    '(does|do|will) not check accuracy, (bypass|bypasses|ignore~) accuracy (check~|), guaranteed to hit, no accuracy check is done, sure hit, undodgeable, unavoidable',
  dodge: 'dodge~, avoid~, evade~',
  fail: 'fail~, does nothing, has no effect, unsuccessful',
  succeed: 'successful, succeed~, work~',
  act: 'act~, move~, go~, goes, attack~, strike~, hit~',
  skip: 'recharge~, must (recharge|rest), (has|have|need~) to (recharge|rest), skip~, stun~',
  charge:
    'charge~ (up|) (on the first turn|for (a|one|1) turn|first|) (and|then|and then) (execute~|attack~|strike~|hit~|fire~) (on the|the|) (second|next) (turn|), charge~ (up|), wind~ up',
  locked: 'locked (into|in), lock~ (me|the user|itself) into, rampage~',
  faint: 'faint~, die~, dying, self destruct~',
  knockOut: 'knock~ out, ko~, kod, kill~, defeat~, finish off, finishes off, take~ down',
  survive: 'survive~, endure~, hang~ on, hold~ on, withstand~, cling~ on, live~, tank~',
  lethal: 'lethal, fatal, killing, deadly, knockout, finishing',
  immune: 'immune, immunity, unaffected, invulnerable, impervious, proof',
  affect: 'affect~, afflict~, inflict~',
  prevent: 'prevent~, stop~, block~, forbid~, keep~, disable~, ban~, seal~, negate~',
  ignore:
    'ignore~, bypass, bypasses, bypassing, pierce~, (go~|goes|hit~|break~|cut~|pass|passes) through, regardless of, disregard~',
  resist: 'resist~, resistant, resistance',
  trap: 'trap~, bind~, wrap~, ensnare~',
  thaw: 'thaw~ (out|)',
  persist: 'last~',
  reach: 'reach, reaches, hit~, dip~, drop~, fall~, (go~|goes), sink~',
  vanish: 'vanish, vanishes, disappear~, (go~|goes|dig~) underground, (fly|flies) up (high|)',
  calculate: 'calculated (using|with|from), based on, use~, scale~ (with|off)',
} as const;

/** Senses with a value: sense, then value, then words. */
export const VALUED_WORDS = {
  party: {
    user:
      'the user, user, this pokemon, the pokemon (with this ability|), itself, this ability, the ability, the holder, self, ' +
      'the pokemon at the users position',
    me: 'i, me, myself, im, ive, id, ill, you, yourself',
    foe:
      '(the|an|a|its|their|my|your|all|any|each|) (target|foe|opponent|enemy|opp|rival|defender)~, (the|all|my|its|) enemies, ' +
      '(the|an|its|all|any|each|) (opposing|opponent|enemy|target|other|adjacent) pokemon, (another|that|a|any) pokemon, pokemon, ' +
      'the other (guy|side|one|dude|mon|player), they, them, em, theyre, he, him, (who|whom|what)ever, anyone, anybody, someone, somebody, people, others',
    attacker: '(the|an|any|its|my|) attacker~, that moves user, the attacking pokemon',
    both: 'everyone, everybody, (all|each|every) (active|) pokemon, active pokemon, both (pokemon|sides|fighters|of us), us both, we both, us, we',
    it: 'it',
  },
  owner: {
    user: '(the|) users, this pokemons, the pokemons, its own, its users',
    me: 'my, your',
    foe:
      '(the|an|a|its|my|your|all|) (targets|foes|opponents|enemys|enemies|opps), (the|an|all|) (opposing|opponent|other|that) pokemons, ' +
      'the other guys, his, enemy, opposing, incoming',
    attacker: '(the|) attackers',
    both: 'everyones, our, (all|each|every) (active|) pokemons',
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
    without: 'without',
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
    defense: '(physical|) (defense|defence), def',
    specialAttack: '(special|sp|spec) (attack|atk), spa, spatk, satk, special attack power',
    specialDefense: '(special|sp|spec) (defense|defence|def), spdef, sdef',
    speed: 'speed, spe',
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
    'speed 1': 'fast, faster, quicker, speedier, speed~ up',
    'speed -1': 'slow~, slower, slow~ down',
    'attack specialAttack 1': 'stronger',
    'attack specialAttack -1': 'weaker',
    'defense specialDefense 1': 'tankier, tougher, bulkier, sturdier, tanky',
    'defense 1': 'harden~, toughen~ (up|)',
    'accuracy 1': 'more accurate',
    'accuracy -1': 'less accurate, blind~',
    'evasion 1': 'harder to hit, (more|) evasive',
  },
  ailment: {
    burn: 'burn~, burnt, ignite~, scorch, scorches, on fire, set~ on fire',
    poison: 'poison~, envenom~',
    toxic: '(badly|severely|bad) poison~, toxic (poison|)',
    paralysis: 'paralyze~, paralyse~, paralysis, para, paralyzation',
    sleep: 'sleep~, asleep, (fall~|go~|goes) (asleep|to sleep), doze~ off',
    freeze: 'freeze~ (solid|), frozen (solid|)',
    confusion: 'confuse~, confusion',
    flinch: 'flinch, flinches, flinched, flinching',
  },
  sky: {
    sun: '(harsh|strong|intense|bright|) (sun|sunlight|sunshine), sunny (day|weather|), desolate land',
    rain: '(heavy|) rain~, rain dance, rainy (weather|day|), primordial sea, rainstorm, downpour',
    sand: 'sandstorm~, sand storm, sand',
    snow: 'snow~, hail~, snowstorm, hailstorm, snowscape, snowy (weather|)',
    electric: 'electric (terrain|field)',
    grassy: '(grassy|grass) (terrain|field), cover~ the (floor|field|ground) (in|with) grass',
    misty: '(misty|mist) (terrain|field)',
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
    Fighting: 'fighting',
    Poison: 'poison',
    Ground: 'ground',
    Flying: 'flying',
    Psychic: 'psychic',
    Bug: 'bug',
    Rock: 'rock',
    Ghost: 'ghost',
    Dragon: 'dragon',
    Dark: 'dark',
    Steel: 'steel',
    Fairy: 'fairy',
  },
  category: { Physical: 'physical, phys', Special: 'special', Status: 'status, non damaging, nondamaging, support' },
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
    heal: 'healing',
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
      '(on|upon|at|when) (switch in|switching in|entry|entering (the|) (battle|field|)), on (arrival|spawn), ' +
      '(at|from) (the|) (start|beginning) (of (the|a|each|every|) (battle|fight|match|game)|), (at|on) battle start, ' +
      '(when|as) (the|a) (battle|fight|match) (starts|begins)',
    turnEnd:
      '(at|on|) (the|) end of (each|every|a) (full|) (turn|round) (it has been on the field|), (at|on|) (each|every) (turn end|end of (the|) turn), ' +
      '(with|after|) (each|every|per) (turn|round), once (per|a) (turn|round), over time, turn by turn',
    thisTurnEnd: '(at|on|) (the|) end of (the|that|this|its|my|) (turn|round), (at|on) turn end',
    turnStart: '(at|on|) (the|) (start|beginning) of (the|each|every|its|my|) (turn|round), (at|on) turn start',
    nextTurnEnd: '(at|) (the|) end of (the|its|their|) (next|following) turn',
    afterMove:
      'after (using this move|this move is used|use|the attack|attacking|the last hit|using it), afterward~, after that',
    contact: 'on (contact|touch)',
    onHit: 'on (a|) hit',
  },
  arrive: {
    yes: 'enter~ (the|a|) (battle|field|fight), (switch|switches|switched|come~|sent) (in|out), show~ up, appear~, arrive~, join~ the (battle|fight)',
  },
  span: {
    thisTurn: '(for|during|in|) (this|the current) turn, (for|during) the turn, until (the|) end of (the|this) turn',
    nextTurn: 'until (the|) end of (the|its|my) next turn, until (the users|its|my) next turn',
    battle:
      'for the rest of the (battle|fight|match|game), permanently, forever, for the (whole|entire) (battle|fight), until the (battle|fight) ends, ' +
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
    1: 'slightly, (a|) (tiny|little|lil|small) (bit|amount|) (of|), a bit (of|), somewhat',
    2: 'sharply, harshly, greatly, a lot (of|), lots (of|), way, much, significantly, a ton (of|)',
    3: 'drastically, severely, massively, hugely',
  },
  likelihood: {
    0.1: 'rarely, occasionally, (small|slight|low) chance',
    0.3: 'sometimes, may, might, could',
    0.5: 'often, (good|high|decent|big) chance',
  },
} as const;
