// The words of the game, by sense. Entries are separated by commas, (a|b|) is a choice, and ~ adds -s, -ed and -ing.
// @them and the like are choices that lexicon.ts spells out.
// A word may have several senses. The longest entry wins, so "critical hit chance" is never a "chance".

/** Senses that carry no value. */
export const WORDS = {
  // How clauses join.
  stop: '., ;, !, ?',
  comma: ':, =',
  and: 'and, &, n, as well as, along with, and then, then, plus',
  but: 'but, however, though, although, yet, in exchange for, at (the|) cost of',
  or: 'or, /, nor',
  that: 'thats, that, which, so, so that, where, such that',
  if: 'if, (only|) (if|while), as long as, so long as, provided (that|), in case',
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
  /** No reading takes it, and it must never pass as an idle preposition. */
  without: 'without',
  only: 'only',
  once: 'this effect can only happen once per switch in, (only|) works once, just once, single use, (only|) (once|one time) (per|a|each|every|in a) (battle|fight|match|game|switch in), only once, one time only',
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
  make:
    'make~, cause~, force~, leave~, let~, allow~, give~, grant~, put~, send~, result~ in, induce~, render~, provide~, ' +
    'make~ it so (that|)',
  deal: 'deal~, dealt, do, does, doing, done, inflict~, apply, applies',
  filler:
    'ever, at all, to take (the|) (hits|damage) (for me|), fixed, flat, to the face, (for|in|during) (the|) damage calculation~, to calculate (the|) damage, (some|a|any) (kind|sort) of, i (want|would like|need), id like, so hard (that|), ol, ole, old, kaboom, boom, bam, pow pow, whoosh, muahaha, hehe, lmfao, xd, yay, woo, yolo, just because, for fun, for once, as usual, of course, sure, i mean, solid, super, very, pretty, quite, (want|wants|need|needs) to, wanna, gonna, something (that|which|to|), (a|some) way (to|of), the power to, so bad, somehow, hopefully, ideally, always be able to, even more, for real, fr, man, sir, ngl, yeah, yes, oh, ooh, ahh, sounds (good|cool|fun|great|nice), would (rock|rule), constantly, passively, naturally, slowly, gradually, quickly, entirely, while active, when calculating (the|) damage (to this pokemon|), before damage is calculated, before it can execute the move, instead of using a move, on use, including stat stage changes, without breaking it, known, (that|) check accuracy, when used, everything around it, as much, a (whole|) lot like, i guess, i think, basically, literally, totally, definitely, pretty please, if possible, for me, u know, you know, pl0x, omg, wow, will, can, would, should, shall, there is, theres, it will, just, simply, really, actually, also, already, currently, ' +
    'exactly, successfully, immediately, instantly, automatically, directly, still, now, please, plz, pls, lol, lmao, haha, ' +
    'bruh, bro, dude, hmm, um, uh, ok, okay, hey, yo, obviously, kinda, sorta, like, thanks, thx, ty, cool, ' +
    'would be (sick|cool|nice|great|awesome|fun|sweet|amazing|dope|neat), or (something|smth|whatever), in the process, ' +
    'able to, (the|) ability to, (all|both|) rounded (half|) (up|down), but not less than 1 (hp|), in one (turn|go|use), ' +
    'per use, during (the|this|) attack, at once, at the same time, simultaneously, wildly, fiercely, own, ' +
    'only one will activate, (the|) only thing it does is, all it does is, as a result, for free, tho, rn, tbh, idk, ' +
    'the amount of, ' +
    'thing, thingy, thingie, type thing, style, vibe~, kind of, sort of, easily, help, help me, karma, ' +
    'payback time, lovely, kindly, thank you (very much|so much|), thanks a lot, cheers, ofc, imo, btw, ig, ' +
    'lowkey, highkey, fam, mate, buddy, sis, bestie, yall, ya know, ugh, meh, yeet, woohoo, hehehe, hahaha, ' +
    'mwahaha, uwu, owo, rawr, ok so, honestly, seriously, legit, straight up, freaking, frickin, friggin, damn, ' +
    'darn, absolutely, completely and utterly, properly, nicely, neatly, magically, suddenly, right away, ' +
    'right now, asap, from now on, for good measure, is (kinda|) my (thing|style|jam), ' +
    '(is|are) what i (want|need), or (so|anything), and all that, and whatnot, no cap, trust me, ' +
    'if you (can|could|dont mind), if thats ok, that is all, for (a|) change, in (the|their|his) face, ' +
    '(on|in|to|at|over) (the|their|his) (head|heads|face|gut|nose|butt|legs), ' +
    'out of (my|its) (mouth|eyes|hands|nose|tail), from (my|its) (mouth|eyes|hands|paws|horn|tail), ' +
    'from (the sky|above|space|the shadows|behind|afar|far away|a distance), with all my might, in it, everywhere, ' +
    'all over (the place|), ' +
    'so (that|) i (can|) (finally|actually|) (win|survive|last longer|live longer|stay alive|keep fighting|keep going|sweep|catch up|stop losing|stop dying|have a chance), ' +
    'so (that|) i @cant (die|lose|faint) (so (fast|much|quickly|easily)|as (fast|much|quickly)), ' +
    'so they (suffer|cry|regret it|learn), and (watch|make) @them (suffer|cry|regret it), (go|goes) brr, ' +
    'for the win, ftw, finally, in general, overall, as well please, from me, ' +
    'be able to, than (usual|normal|normally|before), from (fatigue|exhaustion), when i use (them|it|one), ' +
    '(that|) i (use|land|throw), ' +
    'with my (eyes|mind|voice|stare|gaze|tail|feet|hands|bare hands|teeth|claws), ' +
    '(over|across) the (whole|) (field|arena|battlefield), ' +
    'so hard (that|) the (earth|ground|floor|world) (cracks|shakes|splits|breaks), for myself, ' +
    'super duper, gotta have, gotta, that is it, that is the move, ever again, (for|with) good luck, ' +
    'in one (hit|blow), that takes damage in its place (until it breaks|), to launch this attack, together, ' +
    'evenly, (all|) over my (whole|) body, (at|) full (speed|force), head first, headfirst, all out, ' +
    'to take (the|a) hit (for me|)',

  // Nouns.
  hp:
    'healthbar, health bar, hit point, hp, health, hit points, life, hitpoints, health points, ' +
    'lifebar, life bar, life points, vitality, lifeforce',
  maximum: 'max, maximum, total, full',
  current: 'current, remaining',
  missing: 'missing, lost',
  level: 'level',
  damage: 'harm, pain, damage~, dmg',
  dealt:
    '(the|) (damage|dmg) (it|i|the user|they|) (dealt|done|deals|deal|does|do|inflicted|inflicts|caused) (to the (target|foe|opponent)|), ' +
    '(the|) hp lost by the (target|foe|opponent), what (it|i) (deal|deals|dealt), ' +
    '(the|) damage (the (target|foe|opponent)|they) (took|takes|take|received|suffered)',
  taken:
    '(the|) (damage|dmg) (it|i|the user|this pokemon|) (taken|received|takes|take|took|receives), incoming damage, ' +
    '(the|) hp lost by the user (from (that|the) attack|), (the|) (amount of|) damage inflicted on this pokemon, ' +
    '(the|) received damage, the damage the user received this turn',
  power: 'power, bp, base power, pow, pwr, strength, base damage, force',
  priority: 'priority, prio',
  turn: 'turn~, round~',
  stage: 'stage~, level~, step~, notch, notches, rank~, point~',
  stats: 'stat~, stat stage~, stat (stage|) (change~|modifier~), modifiers, stage changes',
  boosts:
    '(stat|) (boosts|buffs), positive stat (stages|changes), stat (increases|raises), raised stats, ' +
    'power ups, powerups, setup, set up boosts, stat ups',
  drops:
    'stat (lowering|reducing|decreasing) (effects|moves), (stat|) debuffs, stat (drops|reductions|decreases), negative stat (stages|changes), lowered stats, ' +
    '(being|getting) debuffed, nerfs',
  highest: 'highest, best, strongest',
  random: 'random, randomly, at random, (chosen|picked|selected) (at random|randomly)',
  kind: 'type~, typing, element, elemental, based',
  move: 'move, skill, technique, spell',
  moves: 'moves, skills, techniques, stuff, spells, anything, everything',
  attack: 'attack',
  attacks: 'attacks, hits, strikes, blows',
  specialAttack: 'special attack',
  damaging: 'damaging, attacking, offensive, direct, damage dealing',
  status:
    'debilitations, status stuff, (status|) afflictions, (non volatile|major|) status (condition~|effect~|problem~|ailment~|), statuses, statused, ailment~, (negative|bad) (status|) (conditions|effects), ' +
    'abnormal (status|statuses|state|states|conditions), (the|) abnormal status (conditions|)',
  sameStatus:
    'so does (the|its|) (opponent|target|foe|attacker), so do they, (the|that) same (non volatile|) status (condition|), that status (condition|), ' +
    '(the|) same (condition|ailment|thing)',
  state: 'state, condition, effect, effects, mode, mark, counter~, stack~, charges',
  chance: 'chance~, probability, odds, of the time, shot at',
  critical: 'crit~, critical~, critical (hit|strike)~, critically (hit|)',
  criticalRate:
    '(crit|critical|critical hit|critical strike) (rate|ratio|chance~|stage|odds), (ratio|chance~|rate|odds) (for|of|to) (a|landing a|land a|) (crit|critical hit)~',
  secondary: '(secondary|added|side|additional) effect~, (extra|bonus) effects, secondary, secondaries',
  secondaryRate: '(secondary|added|side) effect chance~, chance~ of (secondary|added|side) effects',
  sameTypeBonus: 'stab, same type (attack|) bonus, stab bonus',
  effectiveness: '(type|) effectiveness, effect',
  recoil: 'recoil (damage|), crash damage',
  indirect: '(indirect|passive|residual|chip) damage',
  anyWeather: '(the|any|all|) weather (condition~|effect~|)',
  anyTerrain: '(the|any|all|) terrain~ (effect~|)',
  field: '(the|) (field|battlefield|arena|battle)',
  guard:
    'defend~, bubble shield, deflect~, shield~, barrier, protect~, protection, guard~, block~, forcefield, force field, parry',
  decoy:
    'fake (copy|me), body double, illusion, puppet, copy of (myself|itself), substitute~, decoy~, dummy, clone, ' +
    'doll, plushie, stand in, double of (me|myself), fake version of (me|myself), shadow clone, scarecrow, ' +
    'decoy (doll|dummy|puppet|clone), substitute doll',
  screens: 'screens, reflect (and|or) light screen, light screen (and|or) reflect',
  first:
    'before (them|it), first, before (the|) (target|foe|opponent|enemy), ' +
    'before my (opponent|foe|enemy) (does|can|), before (they|the (foe|enemy|opponent)) (do|does)',
  last: 'after them, last, second, after (the|) (target|foe|opponent|enemy), (the|) last to move (in a turn|)',
  lastMove: '(last|previous) (used|) move (used|)',
  same: 'same, match~, matches',
  always: 'always, guaranteed, for sure, (for|) certain',
  grounded: 'grounded, on the ground',
  airborne: 'airborne, float~, hover~, levitating, in the air',
  active: 'active, in effect, up, out, present, intact, available, in (the|) battle, on the field',

  abilities: 'ability, abilities, talent~',
  repeated: '(twice|two turns|2 turns|) in a row, consecutively, back to back, (the|) turn after (its|it is) used',
  sameMove: '(the|) same move (for use|)',
  mostHits: '(the|) (maximum|max|most) (number of|) (times|hits)',
  bracket: '(in|within) (its|their|the|my) priority bracket, among pokemon using the same or greater priority moves',
  burnPenalty:
    '(the|) burn (effect of|) halving (physical|) damage, (the|) (burn|burns) (penalty|attack drop|damage reduction)',
  tiring:
    'less likely to (work|succeed) (if used|when used|) (in a row|consecutively), a third as likely to work for each use in a row, ' +
    '(the|its|) chance of success (drops|falls|decreases) (if|when) used (in a row|consecutively|in succession|repeatedly), ' +
    '(may|might|can) fail if used (in a row|consecutively|in succession|repeatedly)',
  thatAmount: '(that|the same) (amount|much) (of hp|hp|), as much as (it|they) lost',
  wouldFaint:
    'would (be knocked out|die|be kod|be defeated), would faint, does not have enough hp (remaining|), doesnt have enough hp, ' +
    'does not have enough (hp|health) left',
  maxed: 'would not change, is 6, (is|are) maxed (out|)',
  inEffect:
    '(this move|this effect|the effect) is (already|) (in effect|active) (for the (user|users position|targets position|users side)|), the user already has the effect',
  paralysisPenalty: '(the|) paralysis (effect of halving speed|penalty|speed drop)',
  atOnce:
    '(the move|it) completes in one turn, (no|without) charg(e|ing) (turn|needed|), skip~ the charg(e|ing) (turn|), fires (instantly|immediately|right away), (does not|doesnt) (need to|) charge, ' +
    'no charg(e|ing) (turn|) is (needed|required), (needs|requires) no charg(e|ing) (turn|), ' +
    '(does not|doesnt) (have|need) to charge, instant',
  plain: 'no (additional|other|extra|special|secondary|) effect~, nothing (else|special|fancy)',
  upTo:
    'up to (a (max|maximum) of|), (to|with) a (max|maximum|cap|limit) of, (cap~|maxing out|maxes out|tops out) at, (but|) not more than, max of, ' +
    'cap, limit',
  spare: 'leave~ (them|em|the (target|foe|enemy|opponent)) (with|at|on) (at least|) 1 hp, @cant (kill~|ko~) (@them|)',
  shareHp:
    '(share~|split~|average~|equalize~|even~ out) (our|the|) (combined|) (hp|health) (of the user and (the|) target|with @them|) (equally|evenly|), (hp|health) become~ the average of their current hp, ' +
    '(split~|share~) (our|the) (hp|health) (in half|down the middle|50 / 50)',
  repeat: '(forced|forces|force|must|has|have|) (to|) repeat~',
  singleUse:
    'works a single time, (i|) can only (use|be used) (it|) (once|one time) (per battle|a battle|per fight|a fight|), (usable|one use) (only|) (once|only) (per battle|), ' +
    '(single|one time) use (only|) (per|a|each) (fight|battle|match), ' +
    'only can be used (once|one time) (in a battle|per battle|), ' +
    'can (only|) be used (only|) (once|one time) (in a|per|each) battle',
  /** Words that only one reading knows, by their text. */
  particle:
    'before (the user|me), other, around, about, usually, usual, purely, pure, left, previous, who, score~, outspeed~, most, part, amount, few, couple, bunch, ' +
    'several, multiple, many, row, time, later, per, side, position, made, targeted, aimed, accurate, wake~ up, ' +
    'maximize~, (max|maxes) out, maxes, grounds, suffering, select a move, each of, =, base',

  // Verbs.
  raise:
    'amp~ (up|), crank~ up, jack~ up, beef~ up, bolster~, fortify, fortifies, augment~, supercharge~, empower~, raise~, boost~, increase~, buff~, rise~, (go~|goes) up, up, ups, improve~, enhance~, strengthen~, power~ up, pump~ up, ' +
    'amplify, amplifies, sharpen~, heighten~, elevate~, grow~, bump~ (up|), ' +
    'level~ up, step~ up, ramp~ up, build~ up, stack~ up, turn~ up, juice~ up, upgrade~, climb~',
  lower:
    'bring~ down, knock~ down, shrink~, hinder~, impair~, suppress, suppresses, dampen~, erode~, melt~, corrode~, wear~ down, sap~, dull~, cripple~, lower~, reduce~, decrease~, drop~, cut~, weaken~, debuff~, nerf~, fall~, (go~|goes) down, down, lessen~, diminish, diminishes, soften~, shred~, ' +
    'mess (up|with), messes (up|with), wreck~, ruin~, chip~ away (at|), eat~ (away|through) (at|), take~ away, ' +
    'slash down, tear~ down, trash, trashes, soften~ up, crumble~, dissolve~, wither~',
  more:
    'amplified, boosted, heightened, improved, enhanced, elevated, more, higher, greater, increased, stronger, harder, better, high, bigger, extra, additional, bonus, more often, ' +
    'nastier, meaner, deadlier, fiercer, mightier, beefier, punchier, spicier, great, ' +
    'hotter, colder, sharper',
  less: 'less, lower, reduced, weaker, decreased, fewer, worse, low',
  multiply: 'multiply, multiplied, multiplies, multiplying',
  heal:
    'hp regen, health regen, hp regeneration, rejuvenate~, refill~, top~ (up|off), heal~, restore~, recover~, regain~, regenerate~, regen~, replenish, replenishes, recovery, regeneration, mend~, ' +
    'patch~ up, heal~ up, recuperate~, revitalize~, refresh, refreshes',
  back: 'back',
  drain:
    'vampire, vampirism, lifedrain, life drain, drain~, steal~, leech, leeches, leeching, sap~, siphon~, suck~, absorb~, lifesteal, life steal, vampiric',
  lose: 'lose~, lost, sacrifice~, pay~, cost~, spend~, give~ up',
  take: 'take~, took, taken, suffer~, receive~, sustain~',
  hurt: 'sting~, prick~, hurt~, damage~, harm~, injure~, chip~, wound~, poke~, pokes, ouch',
  reflect: 'reflect~, bounce~, return~, counter~, send~ back',
  cure:
    'cure~, cleanse~, (shake~|wash|washes|shrug~) (off|away), purify, purifies, get~ rid of, shed~, ' +
    'clean~ off, snap~ out of, fix, fixes',
  remove:
    'get~ rid of, cancel~, undo, undoes, strip~, remove~, clear~, end~, erase~, reset~, destroy~, break~, broken, dispel~, nullify, nullifies, wipe~ (out|away|), eliminate~, shatter~, consume~, ' +
    'delete~, take~ off, blow~ away, sweep~ away, wash~ out, purge~, turn~ off, shut~ off, wash~ away',
  create:
    '(come~|bring~) out, roll~ in, kick~ in, appear~, unleash, unleashes, spawn~, spread~, kick~ up, stir~ up, lay~ (down|), cloak~ (itself|myself) (with|in), envelop~ (itself|myself) (with|in), wrap~ (itself|myself) (with|in), create~, summon~, set~ (up|), start~, begin~, activate~, trigger~, call~ (down|up|forth|), bring~, whip~ up, form~, ' +
    'plant~, conjure~, generate~, build~, erect~, enter~, place~, put~ up, surround~ (itself|myself) (with|in), ' +
    'cover~ the (floor|field|ground|battlefield) (in|with), (is|) covered (with|in), cast~, deploy~, intensifies',
  change:
    'change~, switch, switches, turn~ (into|to), become~, transform~, convert~, shift~, turn~, morph~, count~ as, treated as',
  add: 'add~',
  copy: 'copy, copies, copying, mimic~',
  swap: 'swap~, exchange~, trade~, switch, switches',
  invert: 'invert~, reverse~, flip~',
  transfer: 'transfer~, pass, passes, transferred',
  hit: 'hit~, strike~, struck, attack~, attacked, land~, connect~, smack~, tag~',
  touch:
    'touch, touches, touched, touching, (make~|made) (physical|) contact, trying to make contact, ' +
    'grabs, hugs, bump~ into, brush~ against',
  use: 'use~, select~, choose~, perform~, pick~',
  miss: 'miss, misses, missed, missing, whiff~',
  sureHit:
    'always on target, perfect (accuracy|aim), guaranteed hit, homing, cant be dodged, cannot be (dodged|avoided), cannot avoid (the attack|this move|it), (never|cannot|cant|can not|does not|doesnt|do not|dont|wont|will not|will never) (miss|misses), always (hit|hits|land|lands|connects), ' +
    '(does|do|will) not check accuracy, (bypass|bypasses|ignore~) accuracy (check~|), guaranteed to hit, no accuracy check is done, sure hit, undodgeable, unavoidable, ' +
    '(never ever|) (never|cant|cannot) (whiff|miss ever), lock~ on, heat seeking, auto aim, aimbot, ' +
    'always (finds|find) (its|the) (target|mark), (hits|lands) every (single|) time, hits no matter what, ' +
    'impossible to (dodge|miss|avoid), (they|) cant dodge (it|), (very|super) precise, ' +
    '(100 %|) guaranteed to land, cant ever miss',
  dodge: 'dodge~, avoid~, evade~',
  fail: 'fail~, does nothing, has no effect, unsuccessful, missed or failed, (misses|missed) or fails',
  succeed: 'successful, succeed~, work~',
  act: 'act~, move~, go~, goes, attack~, strike~, hit~',
  skip: 'recharge~, must (recharge|rest), (has|have|need~) to recharge, skip~, stun~',
  charge:
    'charge~ (up|) on the first turn, charge~ (up|) (on the first turn|for (a|one|1) turn|first|) (and|then|and then) (execute~|attack~|strike~|hit~|fire~) (on the|the|) (second|next) (turn|), charge~ (up|), wind~ up',
  locked: 'locked (into|in), lock~ (me|the user|itself) into, rampage~, go~ on a rampage',
  faint: 'faint~, die~, dying, self destruct~',
  knockOut:
    'knock~ (them|em|it|someone|the (foe|enemy|target|opponent)) out, (get~|score~|land~|win~) a (ko|knockout|kill), beat~, attacks and knocks out, one shot~, ohko~, knock~ out, ko~, kod, kill~, defeat~, finish off, finishes off, take~ down',
  survive: 'survive~, endure~, hang~ on, hold~ on, withstand~, cling~ on, live~, tank~',
  lethal: 'lethal, fatal, killing, deadly, knockout, finishing',
  immune:
    'safe from, exempt, immune, immunity, unaffected, invulnerable, impervious, proof, ' +
    'impervious, invincible against, safe (against|from)',
  affect: 'affect~, afflict~, inflict~',
  prevent: 'prevent~, stop~, block~, forbid~, keep~, disable~, ban~, seal~, negate~',
  ignore:
    'ignore~, bypass, bypasses, bypassing, pierce~, (go~|goes|hit~|break~|cut~|pass|passes) through, regardless of, disregard~, ' +
    '(punch|punches|smash|smashes|get~|slip~|blast~|shoot~|pierce~|phase~|plow~) (right|straight|) (through|past), ' +
    '(go~|goes) (right|straight) through, penetrate~, (dont|doesnt) care about',
  resist: 'resist~, resistant, resistance',
  trap: 'trap~, bind~, wrap~, ensnare~, tangle~ (up|), entangle~, snare~, pin~ down, tie~ up, constrict~',
  thaw: 'thaw~ (out|)',
  persist: 'last~',
  reach: 'reach, reaches, hit~, dip~, drop~, fall~, (go~|goes), sink~',
  unleash:
    'engulf~, envelop~, bombard~, pelt~, pummel~, batter~, assault~, lash (out|), lashes (out|), rams, crushes, stabs, smashes, kicks, swing, douse~, drench, drenches, rush, rushes, throw, toss, blast, spray, unleash, unleashes, release~, launch, launches, shoot~, hurl~, breathe~, emit~, spew~, spit~, swing~, deliver~, fires, throws, blasts, slams, slashes, swipes, sprays, ' +
    'chuck~, fling~, lob~, yeet~, sling~, toss, tosses, tossing, throwing, blasting, hurl~, rain~ down, ' +
    'call~ down, drop~ (a|an), barf~, vomit~, puke~, burp~, belch, belches, sneeze~, cough~ up, blow~ out, whack~, ' +
    'clobber~, wallop~, pound~, thrash, smite~, blast~, roast~, soak~, drown~, shower~, pepper~, ' +
    'spit~ out, scatter~',
  calculate: 'calculated (using|with|from), based on, use~, scale~ (with|off)',
} as const;
