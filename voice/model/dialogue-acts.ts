import type { Sentence } from './sentences.ts';

/** The paper's dialogue acts, each with what it says of a speaker who uses it often. */
export const ACTS = {
  accept: 'accepts what is said',
  bye: 'says goodbye',
  clarify: 'corrects and clarifies',
  continuer: 'carries on with "and" or "so"',
  emotion: 'cries out',
  emphasis: 'makes emphatic statements',
  greet: 'greets people',
  noAnswer: 'answers no',
  reject: 'objects',
  statement: 'makes plain statements',
  whQuestion: 'asks what and why',
  yesAnswer: 'answers yes',
  yesNoQuestion: 'asks yes-or-no questions',
  other: 'speaks in fragments',
} as const;

export type Act = keyof typeof ACTS;

const startingWith = (phrases: string): RegExp => new RegExp(`^(?:${phrases}) `);

const FILLERS = /^(?:(?:oh|o|ah|um|uh|er|well) )+(?=.)/;
const WH = /^(?:(?:and|but|so|then) )?(?:what|why|who|whom|whose|where|when|which|how|wherefore) /;
const OPENINGS: readonly (readonly [Act, RegExp])[] = [
  ['greet', startingWith('hello|hi|hey|howdy|greetings|welcome|hail|good (?:morning|morrow|afternoon|evening|day)')],
  ['bye', startingWith('bye|goodbye|good bye|good night|goodnight|farewell|adieu|see you|so long')],
  ['yesAnswer', startingWith('yes|yeah|yep|yup|yea|aye?')],
  [
    'reject',
    startingWith(
      'no way|never|nonsense|rubbish|wrong|not at all|certainly not|of course not|stop|do not|i (?:will not|refuse|disagree)',
    ),
  ],
  ['noAnswer', /^(?:no|nope|nah|nay) (?!one |more |doubt |matter )/],
  [
    'accept',
    startingWith(
      'ok|okay|alright|all right|right|sure|fine|agreed|exactly|true|indeed|certainly|of course|very well|i agree|i see',
    ),
  ],
  ['clarify', startingWith('i mean|i meant|that is to say|in other words|actually|what i mean')],
  ['emotion', startingWith('wow|ha|haha|ugh|ouch|ow|yay|hooray|alas|argh|oops|whoa|phew|damn|oh|o|ah')],
  ['continuer', startingWith('and|so|but|then|also|anyway|besides|or')],
];

export function actOf({ text, words }: Sentence, hasVerb: boolean): Act {
  const opening = `${words.join(' ')} `.replace(FILLERS, '');
  if (text.slice(-4).includes('?')) return WH.test(opening) ? 'whQuestion' : 'yesNoQuestion';
  const [act] = OPENINGS.find(([, pattern]) => pattern.test(opening)) ?? [];
  if (act) return act;
  if (text.slice(-4).includes('!')) return 'emphasis';
  return hasVerb ? 'statement' : 'other';
}
