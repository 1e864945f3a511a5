// Wishes that paint what a talent looks like, put as what it does.
import { TYPES } from '../../../battle/vocabulary.ts';
import { isThing, MANY, MANY_THINGS } from '../words/multitudes.ts';
import { pattern, type Rewrite } from './rewrite.ts';

const THEM = '(?:them|em|the (?:foe|enemy|target|opponent))';
const THROWS = String.raw`\b(?:(?:shoot|throw|fire|spit|launch|hurl|chuck|fling|toss|lob|sling|yeet|spray|unleash)s?|(?:pelt|hit|bombard|shower|pepper)s? ${THEM} with)`;
const OF_TOUCH: Readonly<Record<string, string>> = {
  poisonous: 'poisoned',
  toxic: 'poisoned',
  venomous: 'poisoned',
  hot: 'burned',
  electric: 'paralyzed',
  staticky: 'paralyzed',
  spiky: 'hurt',
  prickly: 'hurt',
  sharp: 'hurt',
  thorny: 'hurt',
  sticky: 'slower',
  gooey: 'slower',
};
const MAKES: Readonly<Record<string, string>> = {
  speed: 'makes # faster',
  patch: 'heals #',
  top: 'heals #',
  fix: 'heals #',
  heal: 'heals #',
  toughen: 'makes # tougher',
  harden: 'makes # tougher',
  beef: 'makes # stronger',
  pump: 'makes # stronger',
  power: 'makes # stronger',
  buff: 'makes # stronger',
  fire: 'makes # stronger',
  hype: 'makes # stronger',
  amp: 'makes # stronger',
  juice: 'makes # stronger',
};

export const IMAGERY: readonly Rewrite[] = [
  [
    pattern(
      String.raw`^(two|three|four|five|[2-5]) (?:(?:quick|fast|little|lil|small|big|rapid) )*(kicks|punches|bites|slashes)\b`,
    ),
    'hits $1 times with $2',
  ],
  // "Look so cute they hit softer".
  [
    pattern(
      String.raw`\b(?:so|such an?) (?!that|they|their|it|the|my|me|i\b|much|many|long|hard\b|\w+ing\b)([a-z]+(?<!s)) (?:that )?(?=(?:they|their|it|the (?:foe|enemy|target))\b)`,
    ),
    '$1 so ',
  ],
  // "Poisonous to the touch".
  [
    pattern(
      `^(?:(?:i am|i'?m|me is|be|make me|my (?:skin|body) is) )?(?:so |too )?(${Object.keys(OF_TOUCH).join('|')}) (?:to (?:the )?touch|(?:if|when) (?:you|u|they|someone|people) touch(?:es)? (?:it|me))`,
    ),
    (_whole, quality = '') => `whoever touches me gets ${OF_TOUCH[quality.toLowerCase()]}`,
  ],
  // The object stands inside the verb: "speeds me up".
  [
    pattern(String.raw`\b(?:keeps )?(${Object.keys(MAKES).join('|')})(?:e?s|p?ing|ed)? (me|myself) up\b`),
    (_whole, verb = '', who = '') => MAKES[verb.toLowerCase()]?.replace('#', who) ?? '',
  ],
  // These go on to say what they do anyway.
  [
    pattern(
      String.raw`\b(burn|poison)(?: them)? (?:that|so it|which) (?:hurts|damages|chips)(?: them)? (?:(?:every|each) turn|over time)`,
    ),
    '$1',
  ],
  // How it looks comes first, and what it is for comes after.
  [
    pattern(
      String.raw`^(?:turn (?:in)?to|(?:cover|wrap|coat|surround) myself (?:in|with)|eat|drink|grow(?= \w+ (?:to|so))) (?:an? |some )?(?!${TYPES.join('|')}|their|them|my)[a-z]+ (?:to|so(?: that)?) (?!them|me\b)`,
    ),
    '',
  ],
  [
    pattern(
      '^(?:shrink|grow)(?: (?:down|up|tiny|small|huge|big|bigger|smaller))? (?:to|so(?: that)?|and(?= stronger| tougher)) ',
    ),
    '',
  ],
  [
    pattern(
      String.raw`^(?:summon|send|call|conjure) ([a-z ]{3,24}?) (?:at|on|to (?:strike|hit|attack|crush|smash|sting)) (them|em|the (?:foe|enemy|target|opponent))\b`,
    ),
    'hurl $1 at $2',
  ],
  [
    pattern(`${THROWS} ${MANY_THINGS}(?: at ${THEM})?`),
    (whole, things = '') => (isThing(things) ? `hits 2 to 5 times with ${things}` : whole),
  ],
  // What is thrown is no weather.
  [pattern(`(${THROWS}) (?:${MANY} |some )?sand(?= at | to |$)`), '$1 dirt'],
  // It is the target that gets sleepy, and a powder works at once.
  [pattern(String.raw`\b(?:sleepy|drowsy) (?=(?:dust|powder|pollen|spores?)\b)`), 'sleep '],
  [pattern(String.raw`\b(?:screen|wall)(?= (?:against|for) \w+ (?:moves|attacks)\b)`), 'barrier'],
];
