// Lists of our own, written for this project: LIWC's dictionary is not free to use.

export interface WordList {
  /** Separated by commas. An entry also matches its inflections, and one of several words matches that phrase. */
  readonly entries: string;
  /** What a high z-score, and a low one, say of the speaker. */
  readonly high: string;
  readonly low?: string;
}

const list = (high: string, entries: string, low?: string): WordList => ({ entries, high, low });

/** In place of LIWC's categories. */
export const CATEGORIES = {
  i: list('says "I" a lot', 'i, me, my, mine, myself', 'seldom says "I"'),
  we: list('speaks for a group', 'we, us, our, ours, ourselves'),
  you: list(
    'addresses the listener',
    'you, your, yours, yourself, yourselves, ya, ye, thou, thee, thy, thine, thyself',
    'seldom addresses the listener',
  ),
  others: list(
    'talks about other people',
    'he, him, his, himself, she, her, hers, herself, they, them, their, theirs, themselves',
  ),
  articles: list('says "the" and "a" a lot', 'a, an, the'),
  prepositions: list(
    'piles up detail',
    'about, above, across, after, against, along, among, at, before, behind, below, beneath, beside, between, beyond, by, during, for, from, in, inside, into, of, on, onto, over, through, to, toward, towards, under, until, upon, with, within, without',
    'leaves out detail',
  ),
  negation: list(
    'often says no',
    'no, not, never, none, nobody, nothing, nowhere, neither, nor, nope, nah, nay',
    'seldom says no',
  ),
  assent: list(
    'agrees readily',
    'yes, yeah, yep, yup, yea, ay, aye, ok, okay, alright, all right, agree, absolutely, mhm, mmhmm, uh huh',
  ),
  nonfluency: list('hesitates with "um" and "er"', 'um, umm, uh, uhh, er, err, erm, hm, hmm, mm, eh, ahem'),
  positive: list(
    'uses warm words',
    'good, great, love, lovely, nice, happy, glad, joy, sweet, wonderful, beautiful, fine, best, brilliant, amazing, awesome, delight, delightful, enjoy, fun, hope, laugh, smile, proud, perfect, splendid, charming, thank, thanks, pleasure, brave, gentle, excellent, win, cool, fantastic, yay, lucky',
    'uses few warm words',
  ),
  negative: list(
    'dwells on the bad',
    'bad, worse, worst, awful, terrible, horrible, dreadful, wrong, hurt, pain, ugly, nasty, fail, failure, lose, loss, stupid, useless, hopeless, ruin, wretched, miserable, evil, foul, poor, sick, shame, trouble, doom, pointless, pathetic, weak',
  ),
  anger: list(
    'uses angry words',
    'hate, kill, angry, anger, rage, fury, furious, mad, fight, destroy, crush, smash, revenge, vengeance, murder, enemy, annoy, idiot, fool, villain, scum, curse, shut up, wrath, despise, cruel, attack, punish',
  ),
  anxiety: list(
    'sounds anxious',
    'afraid, fear, scare, scary, worry, nervous, anxious, panic, terrify, frighten, dread, tremble, uneasy, danger, dangerous, risky, careful',
  ),
  sadness: list(
    'sounds sad',
    'sad, cry, weep, tears, grief, grieve, sorrow, lonely, alone, mourn, unhappy, regret, despair, gloomy, alas, woe, sigh, heartbroken',
  ),
  social: list(
    'talks about talking and people',
    'talk, tell, say, speak, ask, listen, share, meet, call, chat, people, person, man, woman, everyone, everybody, together, invite, visit',
  ),
  friends: list(
    'talks about friends',
    'friend, friendship, pal, buddy, mate, companion, comrade, neighbour, neighbor, colleague, partner, ally',
  ),
  family: list(
    'talks about family',
    'mother, father, mum, mom, dad, mamma, papa, sister, brother, son, daughter, wife, husband, aunt, uncle, cousin, parent, child, family, grandma, grandpa',
  ),
  causation: list(
    'talks of causes',
    'because, cause, effect, hence, therefore, thus, reason, result, depend, why, consequence, consequently',
  ),
  insight: list(
    'thinks aloud',
    'think, know, understand, realise, realize, believe, consider, wonder, remember, notice, idea, learn, explain',
  ),
  discrepancy: list(
    'talks of what should be',
    'should, would, could, ought, wish, want, need, must, if, rather, prefer',
  ),
  tentative: list(
    'sounds unsure',
    'maybe, perhaps, guess, might, possibly, probably, suppose, seem, somehow, unsure, not sure, apparently, almost, doubt, methinks',
  ),
  certainty: list(
    'sounds certain',
    'always, never, certain, certainly, definitely, surely, clearly, undoubtedly, every, forever, of course, inevitable, exactly, no doubt',
  ),
  inclusion: list('strings things together', 'and, with, both, include, plus, along'),
  exclusion: list('makes exceptions', 'but, except, without, unless, or, either, only, instead'),
  perception: list('talks of the senses', 'see, look, watch, hear, sound, feel, touch, taste, smell'),
  body: list(
    'talks of the body',
    'hand, head, eye, heart, blood, face, arm, leg, foot, bone, tooth, tongue, skin, body, breath, lip, ear',
  ),
  time: list(
    'talks of time',
    'now, today, tomorrow, yesterday, tonight, soon, late, early, hour, minute, day, week, year, moment, time',
  ),
  work: list(
    'talks of work and money',
    'work, job, business, money, pay, cost, buy, sell, price, rich, gold, pound, dollar, office, boss, profit, debt',
  ),
  religion: list(
    'talks of faith',
    'god, heaven, soul, pray, prayer, holy, sin, church, saint, angel, devil, bless, faith, spirit, sacred',
  ),
  death: list('talks of death', 'die, death, dead, grave, bury, corpse, funeral, tomb, perish, slay'),
  politeness: list(
    'is polite',
    'please, thank, thanks, sorry, pardon, excuse me, forgive, kindly, sir, madam, apologise, apologize, prithee, beseech',
  ),
  archaic: list(
    'uses old-fashioned words',
    'thou, thee, thy, thine, hath, doth, hast, dost, shalt, wilt, ere, hither, thither, whence, wherefore, nay, prithee, methinks, behold, verily, forsooth, yonder, shall',
  ),
} satisfies Record<string, WordList>;

/** The paper's pragmatic markers. Their entries match only as written, and each is also a feature of its own. */
export const MARKERS = {
  taboo: list('swears', 'damn, damned, dammit, goddamn, hell, shit, fuck, fucking, bastard, bitch, ass, bloody, crap'),
  nearSwear: list(
    'uses mild oaths',
    'darn, darned, dang, heck, gosh, blast, blasted, drat, confound, blimey, jeez, curses, oh god, good heavens, zounds',
  ),
  sequence: list('puts things in order', 'first, second, next, then, finally, lastly'),
  opinion: list(
    'gives opinions as opinions',
    'i think, i believe, i feel, i guess, i suppose, i reckon, in my opinion',
  ),
  aggregation: list('adds one point to another', 'also, too, as well, besides, moreover, furthermore'),
  softeners: list(
    'hedges',
    'sort of, kind of, somewhat, quite, rather, around, a bit, a little, it seems, maybe, perhaps, more or less',
  ),
  emphatics: list(
    'speaks with emphasis',
    'really, very, just, actually, basically, obviously, totally, absolutely, utterly, truly, extremely, completely, indeed, literally, seriously',
  ),
  acknowledgments: list('acknowledges what was said', 'yeah, right, ok, okay, i see, oh, ah, well, oh well, got it'),
  pauses: list('fills pauses', 'i mean, you know, you see, anyway, let me see'),
  concession: list('grants a point', 'although, though, even if, even though, despite'),
  concede: list('admits things', 'admittedly, granted, i admit, all the same, even so, nevertheless'),
  justify: list('gives reasons', 'because, since, so, therefore'),
  contrast: list('draws contrasts', 'but, however, while, yet, whereas, on the other hand'),
  conjunction: list('runs on with "and"', 'and'),
  with: list('adds detail using "with"', 'with'),
  inGroup: list(
    'calls people "pal" or the like',
    'pal, buddy, mate, dude, bro, folks, guys, kid, darling, my friend, my dear',
  ),
  relative: list('uses relative clauses', 'which, who, whom, whose'),
} satisfies Record<string, WordList>;

export const entriesOf = ({ entries }: WordList): string[] => entries.split(', ');
