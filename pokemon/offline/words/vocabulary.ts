// The words of the game, by sense. Entries are separated by commas, (a|b|) is a choice, and ~ adds -s, -ed and -ing.
// @them and the like are choices that lexicon.ts spells out.
// A word may have several senses. The longest entry wins, so "critical hit chance" is never a "chance".

/** Senses that carry no value. */
export const WORDS = {
  // How clauses join.
  stop: '., ;, !, ?',
  comma: ':, =',
  and:
    'and, &, n, as well as, along with, and then, then, plus, ' +
    'and also, and after that, after which, followed by, while also, whilst, besides that, on top of that',
  but:
    'but, however, though, although, yet, in exchange for, at (the|) cost of, ' +
    'in (return|exchange) for, at the (price|expense) of, the (catch|price|downside|drawback) is (that|), ' +
    'with the (catch|downside|drawback) that',
  or: 'or, /, nor',
  that:
    'thats, that, which, so, so that, where, such that, ' +
    'during which (time|), in which, whereby, in order that, ' +
    'who',
  if:
    'if, (only|) (if|while), as long as, so long as, provided (that|), in case, ' +
    'whilst, for as long as, on condition that, in the event that, providing, assuming',
  when:
    'when, whenever, (each|every|any) time, everytime, anytime, after, upon, only when, as soon as, right after, once, ' +
    'always when, any time that, each time that, the (moment|instant) (that|), immediately after, ' +
    'just after, right when',
  unless: 'unless, except (if|when|while)',
  otherwise: 'otherwise, else, or else, if not, normally',
  instead: 'instead',
  etcetera: '(n|and) (stuff|such|so on|the like), etc',
  formerly: 'formerly',
  insteadOf: 'instead of, rather than, in place of',
  also: 'also, too, as well, additionally, in addition, additional, extra, bonus, furthermore, on top, separate, independent',
  except:
    'except, except for, other than, but not, besides, non, apart from, excluding, ' +
    'save for, aside from, excepting, with the exception of, bar, barring',
  not:
    'not, never, no, cannot, cant, dont, doesnt, wont, isnt, arent, didnt, hasnt, havent, no longer, unable to, it is not true that, ' +
    'incapable of, incapable to',
  /** No reading takes it, and it must never pass as an idle preposition. */
  without: 'without',
  only: 'only',
  once:
    'this effect can only happen once per switch in, (only|) works once, just once, single use, (only|) (once|one time) (per|a|each|every|in a) (battle|fight|match|game|switch in), only once, one time only, ' +
    '(only|just|but|) (once|one time) (only|) (per|a|each|every|in a|in the|in each|in the whole|during the|for the whole) @battle, ' +
    '(limit|limited to) (one|1) (use|time) (per|a|each) @battle, just (one|the one) time, only one time, ' +
    '(one|1) (use|time) per @battle, once only, (only|) the once, ' +
    '(1 x|once) (per|a|each) @battle, (only|just|) (on|) the first time only, only the first time, ' +
    'once and only once',
  firstTime: '(the|) first time',
  article: 'a, an, the, some, each, every, any, both, either',
  all:
    'all, all of, fully, completely, full, entire, whole, to full, ' +
    'all the way, totally full, all at once, the whole of, every last',
  this: 'this, that, these, those',
  next: 'next, following',
  than: 'than, as',
  equal: 'equal to, equals, equivalent to, worth',
  open: '(',
  close: ')',
  minus: '-, minus',
  plus: '+, plus',
  times: '*, times, ' + 'times as (high|much|strong|great|large|powerful)',

  // Words that carry a sentence but add nothing to it.
  be:
    'is, are, am, be, being, been, become~, get~, getting, gotten, stay~, remain~, end~ up, ' +
    'is left, are left, feel~, fall~ into, fall~ in, suffer~ from',
  was: 'was, were, had, got, did, became',
  have:
    '(has|have|having) (its|their), has, have, having, gain~, get~, getting, receive~, acquire~, obtain~, earn~, ' +
    'carry, carries, carrying, possess, possesses, come~ with, pick~ up, collect~, gather~, harvest~, ' +
    'accumulate~, enjoy~, net~',
  make:
    'make~, cause~, force~, leave~, let~, allow~, give~, grant~, put~, send~, result~ in, induce~, render~, provide~, ' +
    'make~ it so (that|), ' +
    'bestow~, given, gave, confer~, impart~, lend~, drive~, lull~, knock~ into, throw~ into, plunge~, ' +
    'cause~ to be',
  deal: 'deal~, dealt, do, does, doing, done, inflict~, apply, applies, ' + 'dish~ out, dishes out',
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
    'for myself, ' +
    'super duper, gotta have, gotta, that is it, that is the move, ever again, (for|with) good luck, ' +
    'in one (hit|blow), that takes damage in its place (until it breaks|), to launch this attack, together, ' +
    'evenly, (all|) over my (whole|) body, (at|) full (speed|force), head first, headfirst, all out, ' +
    'to take (the|a) hit (for me|), ' +
    'shall, ought to, merely, precisely, apiece, rather a, very own, my very, itself to, so to speak, after all, ' +
    'all things considered, at last, in return, in turn, in response, in exchange, for (its|my|their) trouble, ' +
    'as (a|the) (price|cost|drawback|downside|tradeoff|bonus|reward|side effect|result), ' +
    'by doing so, thereby, in doing so, doing it, obviously, preferably, period, personally, mechanically, ' +
    'essentially, effectively speaking, purely cosmetic, forth, thus, hereby, anyway, anyways, anymore, ' +
    'any more, though not much, at will, all day, for existing, just for existing, ' +
    'in (one|a single|the same) (turn|move|click|action|use|go|swing|motion), per action, at a time, ' +
    'one after (another|the other), in (quick|rapid) succession, in succession, across the board, ' +
    'from (all|any) (source|sources), of any (kind|sort), of (all|every) (kind|kinds|sort|sorts), ' +
    'in (size|amount), in total, altogether, if (it has|there is|i have) (one|any), if any, ' +
    'on (my|its) (back|body|skin|shell|head|tail|feet), in my (veins|body|blood), upon me, to me please, ' +
    '(like|as) (a|an) (boss|champ|pro), tend~ to, manage~ to, get to, start~ to, begin~ to, try to, tries to, ' +
    'proceed~ to, is able to, are able to, will be able to, gets to, is allowed to, ' +
    'for (a|) (second|moment|sec), briefly, real quick, (each|every|per) use, ' +
    'with (each|every) use, upon use, when (this move|it) is used, ' +
    'regardless of (stats|defense|defenses|the targets (stats|defense|defenses)), no matter what, ' +
    'no (more|less) (and|) no (less|more), on the dot, (and|) thats (it|all), send it, lets (go|gooo), worth it, ' +
    'ez, no questions asked, you know what, as (hp|health|healing), as damage, (worth|) of damage each, to (the|their) body, ' +
    'flavored, flavoured, themed, (sort|kind) of (a|) thing, esque, or two, innate, built in, inherent, ' +
    'automatic, auto, good old, plain old, (to|for) (good|great) effect, already there, it has, ' +
    '(that|which) (i|it|they) (have|has), it currently has, in its place, in my place, when it comes, ' +
    'when (dealing or taking|taking or dealing|dealing and taking|attacking or defending|attacking or being attacked) (damage|), ' +
    'despite (their|its|the) (usual|normal|) (immunity|resistance), ' +
    'round and round, around and around, ' +
    '(on|upon) (a|each) successful use, with me, when used by (this pokemon|the user), ' +
    'when i (land|get|score) (them|one), ' +
    '' +
    '' +
    'while (you are|youre|you) at it, lets say, say, let me think, like i said, one by one, or whatever, ' +
    'thrown in, to boot, if you will, so to say, right, alright, well, i suppose, i reckon, i hope, i believe, ' +
    'for me please, ta, always on, all day long, for a change, to begin with, at the end of the day, ' +
    '(a|) (kind|sort) of, each and every one, both of them, bs, nonsense, stuff like that, things like that, ' +
    'or something like that, hax, strat, tech, ready, somehow or other, happen~ (to|), occur~, take~ effect, ' +
    'come~ true, experience~, ' +
    'this (effect|ability|) (happens|occurs|activates|triggers|works|can (happen|occur|activate|trigger)|can only (happen|occur|activate|trigger)), ' +
    'just by being (here|there|around), a taste of, ' +
    'self only, yes i mean (it|that), or anything like that,  ' +
    'for starters, for now, this time, here, ' +
    'the rest (are|is|stay) normal, for it, gotta be, ' +
    'ew, eww, eh, ah, aw, aww, oof, smh, welp, pog, yep, yup, hehe, heh, teehee, tysm, be lucky and, ' +
    'get lucky and, real good',

  // Nouns.
  hp:
    'healthbar, health bar, hit point, hp, health, hit points, life, hitpoints, health points, ' +
    'lifebar, life bar, life points, vitality, lifeforce, ' +
    'hearts, point of life, points of (life|health), healthpoints, hitpoint, lifepoints',
  maximum: 'max, maximum, total, full',
  current: 'current, remaining',
  missing: 'missing, lost',
  level: 'level',
  damage: 'harm, pain, damage~, dmg, ' + 'injury, ouchies',
  dealt:
    '(the|) (damage|dmg) (it|i|the user|they|) (dealt|done|deals|deal|does|do|inflicted|inflicts|caused) (to the (target|foe|opponent)|), ' +
    '(the|) hp lost by the (target|foe|opponent), what (it|i) (deal|deals|dealt), ' +
    '(the|) damage (the (target|foe|opponent)|they) (took|takes|take|received|suffered), ' +
    '(the|) (damage|dmg) (that|) @move (deals|does|inflicts|causes|dealt), what @move (does|did|deals|dealt), ' +
    'the (hp|health) (that|) the (target|foe|opponent) (lost|loses), the result, (the|) damage (given|caused), ' +
    'what i (do|did|dish out), (the|) (damage|dmg) (that|) @i (cause|causes|inflict|inflicts|dealt)',
  taken:
    '(the|) (damage|dmg) (it|i|the user|this pokemon|) (taken|received|takes|take|took|receives), incoming damage, ' +
    '(the|) hp lost by the user (from (that|the) attack|), (the|) (amount of|) damage inflicted on this pokemon, ' +
    '(the|) received damage, the damage the user received this turn, ' +
    '(the|) (damage|dmg) (that is|) (dealt|done|inflicted|caused) (to|on|against) (me|this pokemon|the user), ' +
    '(the|) (damage|dmg) (taken|received|suffered) by (me|this pokemon|the user), ' +
    '(the|) (damage|dmg) (that|) @i (just|) (took|received|suffered|suffers|get|gets|got) (this turn|), ' +
    'what (they|it) (did|dealt|do|deal) to me, (the|) damage they (did|do|deal|dealt) to me, ' +
    '(the|) damage coming (in|at me), ' +
    '(the|) damage that (hits|reaches) me',
  power: 'power, bp, base power, pow, pwr, strength, base damage, force, ' + 'potency, might, attack strength, oomph',
  priority: 'priority, prio, ' + 'initiative, (move|turn|speed) priority',
  turn: 'turn~, round~',
  stage: 'stage~, level~, step~, notch, notches, rank~, point~, ' + 'tier~, increment~',
  stats:
    'stat~, stat stage~, stat (stage|) (change~|modifier~), modifiers, stage changes, ' +
    'statistics, attributes, stat line, parameters',
  boosts:
    '(stat|) (boosts|buffs), positive stat (stages|changes), stat (increases|raises), raised stats, ' +
    'power ups, powerups, setup, set up boosts, stat ups, ' +
    'enhancements, blessings, improvements (of stats|), (stat|) bonuses, (stat|) gains, increased stats, ' +
    'boosted stats, (stat|) upgrades, positive (stages|modifiers|boosts), (stat|) boost stages',
  drops:
    'stat (lowering|reducing|decreasing) (effects|moves), (stat|) debuffs, stat (drops|reductions|decreases), negative stat (stages|changes), lowered stats, ' +
    '(being|getting) debuffed, nerfs, ' +
    '(stat|) penalties, negative (stages|modifiers), reduced stats, decreased stats, stat (losses|nerfs), ' +
    'lowered stat stages',
  highest: 'highest, best, strongest, ' + 'lowest, worst, weakest',
  random: 'random, randomly, at random, (chosen|picked|selected) (at random|randomly)',
  kind: 'type~, typing, element, elemental, based',
  move:
    'move, skill, technique, spell, ' +
    'maneuver, manoeuvre, art, cantrip, action, button, option, tool, reaction, trick move',
  moves: 'moves, skills, techniques, stuff, spells, anything, everything, ' + 'things',
  attack: 'attack',
  attacks: 'attacks, hits, strikes, blows',
  specialAttack: 'special attack',
  damaging: 'damaging, attacking, offensive, direct, damage dealing',
  status:
    'debilitations, status stuff, (status|) afflictions, (non volatile|major|) status (condition~|effect~|problem~|ailment~|), statuses, statused, ailment~, (negative|bad) (status|) (conditions|effects), ' +
    'abnormal (status|statuses|state|states|conditions), (the|) abnormal status (conditions|), ' +
    'affliction, illness, illnesses, sickness, sicknesses, disease~, maladies, malady, whatever ails (me|it), ' +
    'bad (status|stuff on me), (negative|harmful) (statuses|status effects), conditions, status aliments, ' +
    'debuff status',
  sameStatus:
    'so does (the|its|) (opponent|target|foe|attacker), so do they, (the|that) same (non volatile|) status (condition|), that status (condition|), ' +
    '(the|) same (condition|ailment|thing), ' +
    '(catch|catches|get|gets) it (too|as well|right back)',
  state:
    'state, condition, effect, effects, mode, mark, counter~, stack~, charges, ' +
    'token~, layer~, stance mode, form, marks, buff state',
  chance:
    'chance~, probability, odds, of the time, shot at, ' +
    'possibility, likelihood, risk, of (the times|cases), proc chance, proc',
  critical:
    'crit~, critical~, critical (hit|strike)~, critically (hit|), ' +
    'lucky (hit|hits|shot|shots), crit hit~, critical (damage hit|blow|blows), headshot~',
  criticalRate:
    '(crit|critical|critical hit|critical strike) (rate|ratio|chance~|stage|odds), (ratio|chance~|rate|odds) (for|of|to) (a|landing a|land a|) (crit|critical hit)~, ' +
    '(crit|critical|critical hit) (probability|luck|stages|level|frequency), ' +
    'luck (for|with|on) (crit|critical|critical hit)~',
  secondary: '(secondary|added|side|additional) effect~, (extra|bonus) effects, secondary, secondaries',
  secondaryRate:
    '(secondary|added|side) effect chance~, chance~ of (secondary|added|side) effects, ' +
    '(secondary|added|side) effect~ (rate|rates|odds), proc (rate|rates|chances)',
  sameTypeBonus: 'stab, same type (attack|) bonus, stab bonus',
  effectiveness: '(type|) effectiveness, effect',
  recoil: 'recoil (damage|), crash damage',
  indirect: '(indirect|passive|residual|chip) damage',
  anyWeather: '(the|any|all|) weather (condition~|effect~|)',
  anyTerrain: '(the|any|all|) terrain~ (effect~|)',
  field:
    '(the|) (field|battlefield|arena|battle), ' +
    'the (floor|stage|board|area|ring|battleground), (all|) over the @floor, ' +
    '(the|this) (fight|match|combat)',
  guard:
    'defend~, bubble shield, deflect~, shield~, barrier, protect~, protection, guard~, block~, forcefield, force field, parry, ' +
    'ward~ off, parries, parrying, fend~ off',
  decoy:
    'fake (copy|me), body double, puppet, copy of (myself|itself), substitute~, decoy~, dummy, clone, ' +
    'doll, plushie, stand in, double of (me|myself), fake version of (me|myself), shadow clone, scarecrow, ' +
    'decoy (doll|dummy|puppet|clone), substitute doll, ' +
    'fake (one|version|self), mirror double, mannequin, effigy, stunt double, sub, lookalike, cardboard cutout, ' +
    'body pillow',
  screens: 'screens, reflect (and|or) light screen, light screen (and|or) reflect',
  first:
    'before (them|it), first, before (the|) (target|foe|opponent|enemy), ' +
    'before my (opponent|foe|enemy) (does|can|), before (they|the (foe|enemy|opponent)) (do|does), ' +
    'before (they|the (foe|enemy|opponent|target)) (can|) (even|) (act|acts|move|moves|attack|attacks|react|reacts|blink|blinks), ' +
    'ahead of (them|the (foe|enemy|opponent|target)), before (anyone|everyone|anything) (else|), ' +
    'before the other (guy|one)',
  last:
    'after them, last, second, after (the|) (target|foe|opponent|enemy), (the|) last to move (in a turn|), ' +
    'after (they|the (foe|enemy|opponent|target)) (act|acts|move|moves|does|do), after everyone (else|), ' +
    'dead last',
  lastMove:
    '(last|previous) (used|) move (used|), ' +
    '(most recent|latest|most recently used|last chosen) (move|attack), (last|previous) attack',
  same: 'same, match~, matches',
  always:
    'always, guaranteed, for sure, (for|) certain, ' +
    'without fail, unfailingly, invariably, certainly, definitely will, guarantee~, automatically a',
  grounded: 'grounded, on the ground',
  airborne: 'airborne, float~, hover~, levitating, in the air',
  active:
    'active, in effect, up, out, present, intact, available, in (the|) battle, on the field, ' +
    'is falling, falls outside, is blowing, is raging, rages, is shining, shines, in play, going on, ' +
    'present on the field',

  abilities: 'ability, abilities, talent~',
  repeated:
    '(twice|two turns|2 turns|) in a row, consecutively, back to back, (the|) turn after (its|it is) used, ' +
    '(on|in|for) (consecutive|successive|two consecutive|back to back) turns, ' +
    'twice (running|consecutively|in succession), two times in a row, ' +
    'over and over, again and again',
  sameMove: '(the|) same move (for use|), ' + 'the same attack',
  mostHits: '(the|) (maximum|max|most) (number of|) (times|hits)',
  bracket: '(in|within) (its|their|the|my) priority bracket, among pokemon using the same or greater priority moves',
  burnPenalty:
    '(the|) burn (effect of|) halving (physical|) damage, (the|) (burn|burns) (penalty|attack drop|damage reduction)',
  tiring:
    'less likely to (work|succeed) (if used|when used|) (in a row|consecutively), a third as likely to work for each use in a row, ' +
    '(the|its|) chance of success (drops|falls|decreases) (if|when) used (in a row|consecutively|in succession|repeatedly), ' +
    '(may|might|can) fail if used (in a row|consecutively|in succession|repeatedly)',
  thatAmount:
    '(that|the same) (amount|much) (of hp|hp|), as much as (it|they) lost, ' +
    '(that|the same) (much|amount of) (health|life)',
  wouldFaint:
    'would (be knocked out|die|be kod|be defeated), would faint, does not have enough hp (remaining|), doesnt have enough hp, ' +
    'does not have enough (hp|health) left',
  maxed: 'would not change, is 6, (is|are) maxed (out|)',
  inEffect:
    '(this move|this effect|the effect) is (already|) (in effect|active) (for the (user|users position|targets position|users side)|), the user already has the effect',
  paralysisPenalty: '(the|) paralysis (effect of halving speed|penalty|speed drop)',
  atOnce:
    '(the move|it) completes in one turn, (no|without) (charge|charging) (turn|needed|), skip~ the (charge|charging) (turn|), fires (instantly|immediately|right away), (does not|doesnt) (need to|) charge, ' +
    'no (charge|charging) (turn|) is (needed|required), (needs|requires) no (charge|charging) (turn|), ' +
    '(does not|doesnt) (have|need) to charge, instant, ' +
    'no need to charge, ' +
    '(attacks|strikes|hits|executes|fires|is used) (immediately|instantly|at once|right away) without charging, ' +
    '@move (attacks|strikes|executes|fires) (immediately|instantly|at once|right away), ' +
    '(the|) (charge|charging) (turn|) is skipped, no wind up',
  plain:
    'no (additional|other|extra|special|secondary|) effect~, nothing (else|special|fancy), ' +
    'no (drawback|drawbacks|downside|downsides|frills|gimmick|gimmicks|tricks|catch|extras|strings attached|nonsense|side effects|bells and whistles), ' +
    'nothing (more|extra|complicated), ' +
    'does nothing (else|special|fancy|more), (just|only|pure) (damage|dmg), no surprises',
  upTo:
    'up to (a (max|maximum) of|), (to|with) a (max|maximum|cap|limit) of, (cap~|maxing out|maxes out|tops out) at, (but|) not more than, max of, ' +
    'cap, limit, ' +
    '(to|with|at) a ceiling of, limited to, no (higher|greater) than, maximum of, (stacking|stacks) up to',
  spare: 'leave~ (them|em|the (target|foe|enemy|opponent)) (with|at|on) (at least|) 1 hp, @cant (kill~|ko~) (@them|)',
  shareHp:
    '(share~|split~|average~|equalize~|even~ out) (our|the|) (combined|) (hp|health) (of the user and (the|) target|with @them|) (equally|evenly|), (hp|health) become~ the average of their current hp, ' +
    '(split~|share~) (our|the) (hp|health) (in half|down the middle|50 / 50), ' +
    '(make~|set~) our @hp (even|equal|the same), even~ (out|up) our @hp',
  capped:
    '(cannot|cant|can not|never|will not) (exceed~|be more than|go above|go over), (is|are) (capped at|limited to)',
  oneHit: '(by|from|in|per) (one|a single|any single|any one) (hit|attack|blow)',
  matchHp:
    '(reduce~|lower~|cut~|bring~|set~|drop~) @their (current|) @hp (down|) to (match|equal|the same as|be equal to|) (mine|my own|@my (current|remaining|) (hp|health|)), ' +
    '@their (current|) @hp (is (lowered|reduced|cut)|becomes equal|becomes the same|drops) (to|as) (match|) (mine|@my (current|) (hp|health|))',
  cooldown: '(cannot|cant|can not|may not) (be (used|selected|chosen)|use (it|this move)) again, (a|) cooldown (of|)',
  typeImmunity: '(the targets|their|all|) (type|) immunities, type immunity',
  betterAttack:
    '@my (higher|highest|better|best) (attacking|offensive|attack) stat, ' +
    'whichever of @my (attack|atk) (and|or) (special attack|sp atk) is (higher|greater|better), ' +
    'the (higher|greater|better) of @my (attack|atk) (and|or) (special attack|sp atk) (stats|)',
  slowFirst:
    '(the|) (slower|slow|slowest) (fighter|pokemon|mons|mon|one|ones|guys|guy) (move|moves|go|goes|act|acts) first, ' +
    '(flip~|reverse~|invert~|swap~) (the|) (speed|turn|move) order (so (that|) (the|) (slower|slow|slowest) (pokemon|mons|one|ones|guys|guy|) (move|moves|go|goes) first|)',
  repeat: '(forced|forces|force|must|has|have|) (to|) repeat~',
  singleUse:
    'works a single time, (i|) can only (use|be used) (it|) (once|one time) (per battle|a battle|per fight|a fight|), (usable|one use) (only|) (once|only) (per battle|), ' +
    '(single|one time) use (only|) (per|a|each) (fight|battle|match), ' +
    'only can be used (once|one time) (in a battle|per battle|), ' +
    'can (only|) be used (only|) (once|one time) (in a|per|each) battle, ' +
    '(usable|useable) (just|only|) once (only|) (in (the|a) (whole|) @battle|per @battle|), one and done, ' +
    '(can|may) (only|) be used (only|) once',
  /** Words that only one reading knows, by their text. */
  particle:
    'before (the user|me), other, around, about, usually, usual, purely, pure, left, previous, who, score~, outspeed~, most, part, amount, few, couple, bunch, ' +
    'several, multiple, many, row, time, later, per, side, position, made, targeted, aimed, accurate, wake~ up, ' +
    'maximize~, (max|maxes) out, maxes, grounds, suffering, select a move, each of, =, base',

  // Verbs.
  raise:
    'amp~ (up|), crank~ up, jack~ up, beef~ up, bolster~, fortify, fortifies, augment~, supercharge~, empower~, raise~, boost~, increase~, buff~, rise~, (go~|goes) up, up, ups, improve~, enhance~, strengthen~, power~ up, pump~ up, ' +
    'amplify, amplifies, sharpen~, heighten~, elevate~, grow~, bump~ (up|), ' +
    'level~ up, step~ up, ramp~ up, build~ up, stack~ up, turn~ up, juice~ up, upgrade~, climb~, ' +
    'swell~, surge~ up, jump~ up, spike~ up, snowball~ up, double~ down on, ratchet~ up, dial~ up, tune~ up, ' +
    'hone~, buff~ up, boost~ up, (give~|add~) a boost to, lift~, perk~ up, inflate~, magnify, magnifies, ' +
    'escalate~, grow~ (bigger|higher|stronger by), get~ (higher|boosted|buffed), increment~, thicken~, ' +
    'steel~ up, reinforce~, fortifying, ' +
    'tick~ up, snowballs, go~ higher, goes higher',
  lower:
    'bring~ down, knock~ down, shrink~, hinder~, impair~, suppress, suppresses, dampen~, erode~, melt~, corrode~, wear~ down, sap~, dull~, cripple~, lower~, reduce~, decrease~, drop~, cut~, weaken~, debuff~, nerf~, fall~, (go~|goes) down, down, lessen~, diminish, diminishes, soften~, shred~, ' +
    'mess (up|with), messes (up|with), wreck~, ruin~, chip~ away (at|), eat~ (away|through) (at|), take~ away, ' +
    'slash down, tear~ down, trash, trashes, soften~ up, crumble~, dissolve~, wither~, ' +
    'tank~ down, deplete~, undermine~, sabotage~, tamper~ with, meddle~ with, ' +
    'take~ the (edge|sting|bite) (off|out of), blunt~, curb~, stifle~, rust~, crack~, dent~, slashed, hamper~, ' +
    'drag~ down, pull~ down, dial~ down, tone~ down, turn~ down, decline~, plunge~ down, wane~, subtract~, ' +
    'deduct~, dock~, knock~ off, shave~ (off|), mitigate~, cushion~, muffle~, degrade~, compromise~, sunder~, ' +
    'rend~, rip~ (up|apart), shrivel~, get~ (lower|worse|nerfed), dip~ down, nerf~ down, ' +
    'make~ lower, ' +
    'knock~ (off|away), takes off, take off, lop~ off, ' +
    'tear~ (away|off), rip~ (away|off)',
  more:
    'amplified, boosted, heightened, improved, enhanced, elevated, more, higher, greater, increased, stronger, harder, better, high, bigger, extra, additional, bonus, more often, ' +
    'nastier, meaner, deadlier, fiercer, mightier, beefier, punchier, spicier, great, ' +
    'hotter, colder, sharper, ' +
    'larger, superior, added, even higher, boosted up, raised, upped, thicker, keener, heavier hitting, ' +
    'more (powerful|strong|potent|dangerous)',
  less:
    'less, lower, reduced, weaker, decreased, fewer, worse, low, ' +
    'smaller, softer hitting, diminished, lessened, poorer',
  multiply: 'multiply, multiplied, multiplies, multiplying',
  heal:
    'hp regen, health regen, hp regeneration, rejuvenate~, refill~, top~ (up|off), heal~, restore~, recover~, regain~, regenerate~, regen~, replenish, replenishes, recovery, regeneration, mend~, ' +
    'patch~ up, heal~ up, recuperate~, revitalize~, refresh, refreshes, ' +
    'refund~, restoration, healer, heals up, get~ healed, be healed, nurse~, renew~, reinvigorate~, invigorate~, ' +
    'nourish, nourishes, recharge~ (my|) (hp|health), recoup~, win~ back, earn~ back, claw~ back, draw~ up, ' +
    'self heal~, self (repair|recovery), repair~',
  back: 'back',
  drain:
    'vampire, vampirism, lifedrain, life drain, drain~, steal~, leech, leeches, leeching, sap~, siphon~, suck~, absorb~, lifesteal, life steal, vampiric, ' +
    'life (siphon|leech|tap), slurp~, feed~ (on|off), syphon~, lifelink, devour~, soul (drain|steal), ' +
    'health (steal|drain), hp (steal|drain), bloodsucking, blood sucking',
  lose:
    'lose~, lost, sacrifice~, pay~, cost~, spend~, give~ up, ' +
    'forfeit~, surrender~, expend~, offer~ (up|), trade~ away',
  take: 'take~, took, taken, suffer~, receive~, sustain~, ' + 'put~ up with, incur~, incurs, eat~ up, accept~',
  hurt:
    'sting~, prick~, hurt~, damage~, harm~, injure~, chip~, wound~, poke~, pokes, ouch, ' +
    'nick~, graze~, ding~, wear~ away at, gnaw~ (at|on), eat~ at, nibble~ (at|on), torment~, punish, punishes, ' +
    'punishing',
  reflect:
    'reflect~, bounce~, return~, counter~, send~ back, ' +
    'rebound~, ricochet~, redirect~, mirror~ back, echo~ back, pay~ back, throw~ back, deflect~ back',
  cure:
    'cure~, cleanse~, (shake~|wash|washes|shrug~) (off|away), purify, purifies, get~ rid of, shed~, ' +
    'clean~ off, snap~ out of, fix, fixes, ' +
    'clear~ up, cleansing, detox, purge~ (me|myself) of, rid (me|myself) of, (be|get~) (free|rid) of, ' +
    'recover~ from, sleep~ off, walk~ off, sweat~ out, flush (out|), flushes (out|), remedy, remedies, ' +
    'lift~ off, ' +
    'soothe~, alleviate~, relieve~, treat~, wear~ off, wears off',
  remove:
    'get~ rid of, cancel~, undo, undoes, strip~, remove~, clear~, end~, erase~, reset~, destroy~, break~, broken, dispel~, nullify, nullifies, wipe~ (out|away|), eliminate~, shatter~, consume~, ' +
    'delete~, take~ off, blow~ away, sweep~ away, wash~ out, purge~, turn~ off, shut~ off, wash~ away, ' +
    'gone, wiped (out|clean|), neutralize~, neutralise~, void~, scrub~, flatten~, zero~ out, revert~, dismiss, ' +
    'dismisses, disperse~, do~ away with, put~ an end to, get~ wiped, go~ away, goes away, subside~, fade~, ' +
    'expire~, wear~ off, ' +
    'quell~, extinguish, extinguishes, snuff~ out, quench, quenches, abolish, abolishes, annul~',
  create:
    '(come~|bring~) out, roll~ in, kick~ in, appear~, unleash, unleashes, spawn~, spread~, kick~ up, stir~ up, lay~ (down|), cloak~ (itself|myself) (with|in), envelop~ (itself|myself) (with|in), wrap~ (itself|myself) (with|in), create~, summon~, set~ (up|), start~, begin~, activate~, trigger~, call~ (down|up|forth|), bring~, whip~ up, form~, ' +
    'plant~, conjure~, generate~, build~, erect~, enter~, place~, put~ up, surround~ (itself|myself) (with|in), ' +
    'cover~ the (floor|field|ground|battlefield) (in|with), (is|) covered (with|in), cast~, deploy~, intensifies, ' +
    'establish, establishes, invoke~, manifest~, brew~ (up|), usher~ in, bring~ (on|about|forth|in), ' +
    'call~ (on|upon|in|for), drum~ up, cook~ up, throw~ up, toss up, pop~ up, switch on, switches on, ' +
    'kick~ off, (go~|goes|shift~|slip~) into, assume~, adopt~, don~, produce~, weave~, setter, install~, ' +
    '(cover~|fill~|blanket~|flood~) the @floor (in|with|), let~ (out|loose), surround~, ' +
    'encase~ (itself|myself|the user) in, ' +
    '(wrap~|cloak~|coat~|shroud~|cover~) (me|myself|itself|the user) (in|with), put~ down, lay~ out, roll~ out, ' +
    'grow~, sprout~',
  change:
    'change~, switch, switches, turn~ (into|to), become~, transform~, convert~, shift~, turn~, morph~, count~ as, treated as',
  add: 'add~',
  copy: 'copy, copies, copying, mimic~, ' + 'imitate~, duplicate~, replicate~, borrow~',
  swap: 'swap~, exchange~, trade~, switch, switches',
  invert: 'invert~, reverse~, flip~',
  transfer:
    'transfer~, pass, passes, transferred, ' +
    'hand~ (over|off), pass (on|over), passes (on|over), dump~, offload~, shift~ over, move~ over',
  hit:
    'hit~, strike~, struck, attack~, attacked, land~, connect~, smack~, tag~, ' +
    'swing~ at, swung at, whack~ at, slug~, ' +
    'land~ a (hit|blow|attack), land~ (an attack|hits)',
  touch:
    'touch, touches, touched, touching, (make~|made) (physical|) contact, trying to make contact, ' +
    'grabs, hugs, bump~ into, brush~ against, ' +
    'lay~ (a|one) (hand|finger|paw|claw) on, get~ (close|physical|handsy) with, come~ into contact with, ' +
    '(hit~|strike~|attack~) up close',
  use: 'use~, select~, choose~, perform~, pick~, ' + 'click~, spam~',
  miss: 'miss, misses, missed, missing, whiff~, ' + '(go~|goes|fly|flies) (astray|wide), fail~ to (hit|land|connect)',
  sureHit:
    'always on target, perfect (accuracy|aim), guaranteed hit, homing, cant be dodged, cannot be (dodged|avoided), cannot avoid (the attack|this move|it), (never|cannot|cant|can not|does not|doesnt|do not|dont|wont|will not|will never) (miss|misses), always (hit|hits|land|lands|connects), ' +
    '(does|do|will) not check accuracy, (bypass|bypasses|ignore~) accuracy (check~|), guaranteed to hit, no accuracy check is done, sure hit, undodgeable, unavoidable, ' +
    '(never ever|) (never|cant|cannot) (whiff|miss ever), lock~ on, heat seeking, auto aim, aimbot, ' +
    'always (finds|find) (its|the) (target|mark), (hits|lands) every (single|) time, hits no matter what, ' +
    'impossible to (dodge|miss|avoid), (they|) cant dodge (it|), (very|super) precise, ' +
    '(100 %|) guaranteed to land, cant ever miss, ' +
    'never (fail|fails) (to (hit|land|connect)|the target|), ' +
    '(cant|cannot|can not|never) be (evaded|avoided|dodged), ' +
    '(is|are|) (sure|certain|bound) to (hit|land|connect), unerring, infallible, dead on, pinpoint, ' +
    '(always|) (strike~|fly|flies) true, (skip~|bypassing|without) (the|an|) accuracy (check|checks|roll), ' +
    'no (miss|missing|misses), (hit|hits|land|lands) (without fail|for sure|100 % of the time|all the time), ' +
    'guided, seeking, tracking, never off target, always (find|finds) (them|its way)',
  dodge: 'dodge~, avoid~, evade~, ' + 'sidestep~, duck~, slip~ (past|away from), juke~, weave~ (past|around)',
  fail: 'fail~, does nothing, has no effect, unsuccessful, missed or failed, (misses|missed) or fails',
  succeed: 'successful, succeed~, work~',
  act: 'act~, move~, go~, goes, attack~, strike~, hit~, ' + 'resolve~',
  skip:
    'recharge~, must (recharge|rest), (has|have|need~) to recharge, skip~, stun~, ' +
    '(be|go~|goes|am|is) (afk|out cold|useless|helpless|stuck), sit~ out, ' +
    '(lose~|miss|misses|forfeit~|waste~) (my|its) (next|) (turn|action)',
  charge:
    'charge~ (up|) on the first turn, charge~ (up|) (on the first turn|for (a|one|1) turn|first|) (and|then|and then) (execute~|attack~|strike~|hit~|fire~) (on the|the|) (second|next) (turn|), charge~ (up|), wind~ up, ' +
    '(spend~|take~|need~|require~) (a|one|1|the first) (turn|round) (to|) (charge|charging|gathering|gather|preparing|prepare|winding up|focusing|storing|absorbing|powering up|building) (up|) (energy|power|light|strength|water|heat|), ' +
    '(a|) (one|1) (turn|round) (charge|wind up|windup|warm up|delay), (a|) (two|2) turn (attack|move), ' +
    '(wait|waiting|waits) (a|one) turn (for it|first|), ' +
    'charge~ (up|) (at|in|on|during) (the|) (first turn|turn (one|1)), slow to charge, ' +
    '(with|has|needs) (a|) wind up',
  locked: 'locked (into|in), lock~ (me|the user|itself) into, rampage~, go~ on a rampage',
  faint:
    'faint~, die~, dying, self destruct~, ' + 'perish, perishes, keel~ over, drop~ dead, (is|am|be) (done for|toast)',
  knockOut:
    'knock~ (them|em|it|someone|the (foe|enemy|target|opponent)) out, (get~|score~|land~|win~) a (ko|knockout|kill), beat~, attacks and knocks out, one shot~, ohko~, knock~ out, ko~, kod, kill~, defeat~, finish off, finishes off, take~ down',
  survive:
    'survive~, endure~, hang~ on, hold~ on, withstand~, cling~ on, live~, tank~, ' +
    'last~ through, pull~ through, stay~ (alive|standing), outlast~, cling~ to life, tough it out, ' +
    'refuse~ to (fall|drop)',
  lethal: 'lethal, fatal, killing, deadly, knockout, finishing',
  immune:
    'safe from, exempt, immune, immunity, unaffected, invulnerable, impervious, proof, ' +
    'impervious, invincible against, safe (against|from), ' +
    'ward~ against, warded (against|from), protected (against|from) ever, insulated (against|from), ' +
    'untouched by, unharmed by, (not|never) affected by, oblivious to, free from',
  affect: 'affect~, afflict~, inflict~',
  prevent:
    'prevent~, stop~, block~, forbid~, keep~, disable~, ban~, seal~, negate~, ' +
    'shut~ down, shut~ out, lock~ out, deny, denies, bar~ from, prohibit~, outlaw~, halt~',
  ignore:
    'ignore~, bypass, bypasses, bypassing, pierce~, (go~|goes|hit~|break~|cut~|pass|passes) through, regardless of, disregard~, ' +
    '(punch|punches|smash|smashes|get~|slip~|blast~|shoot~|pierce~|phase~|plow~) (right|straight|) (through|past), ' +
    '(go~|goes) (right|straight) through, penetrate~, (dont|doesnt) care about, ' +
    'overlook~, see~ through, ' +
    '(slice~|stab~|tear~|rip~|burst~|bust~|drill~|sneak~) (right|straight|) (through|past), ' +
    '(pay~|pays) no (heed|attention) to, piercing through, get~ around, circumvent~',
  resist:
    'resist~, resistant, resistance, ' +
    '(be|) (tough|strong|sturdy|armored|armoured) against, withstands better, tolerance (to|for), ' +
    'soften~ the blow (of|from)',
  trap: 'trap~, bind~, wrap~, ensnare~, tangle~ (up|), entangle~, snare~, pin~ down, tie~ up, constrict~',
  thaw: 'thaw~ (out|)',
  persist: 'last~',
  reach: 'reach, reaches, hit~, dip~, drop~, fall~, (go~|goes), sink~',
  unleash:
    'engulf~, envelop~, bombard~, pelt~, pummel~, batter~, assault~, lash (out|), lashes (out|), rams, crushes, stabs, smashes, kicks, swing, douse~, drench, drenches, rush, rushes, throw, toss, blast, spray, unleash, unleashes, release~, launch, launches, shoot~, hurl~, breathe~, emit~, spew~, spit~, swing~, deliver~, fires, throws, blasts, slams, slashes, swipes, sprays, ' +
    'chuck~, fling~, lob~, yeet~, sling~, toss, tosses, tossing, throwing, blasting, hurl~, rain~ down, ' +
    'call~ down, barf~, vomit~, puke~, burp~, belch, belches, sneeze~, cough~ up, blow~ out, whack~, ' +
    'clobber~, wallop~, pound~, thrash, smite~, blast~, roast~, soak~, drown~, shower~, pepper~, ' +
    'spit~ out, scatter~, ' +
    'bash, bashes, slam~, stomp~, smash~ (into|down on), crash~ (into|down on), ram~, lunge~ at, ' +
    'pounce~ (on|at), leap~ (at|on), swoop~ (at|on|down on), fire~ off, send~ out, belt~ out, loose~, cough~, ' +
    'exhale~, squirt~, splash~ at, dump~ on, (fall~|come~|crash~) (down|) (on|upon), ' +
    'pierce~ with, impale~, skewer~, slice~ up, maul~, savage~, ravage~, blow~ up in, strike~ down, zap~ at, ' +
    'assail~, barrage~',
  calculate:
    'calculated (using|with|from), based on, use~, scale~ (with|off), ' +
    'scale~ (on|from|off of), (run~|go~|goes|work~) off (of|), depend~ on, computed (using|with|from), ' +
    'calculated off, ' +
    'calculated against',
} as const;
