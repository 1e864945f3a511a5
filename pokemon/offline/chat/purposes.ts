// "Throw sand so they miss": what a wish is for may be left out, if what was granted serves it. So may a gesture.
import { quoted, refuse } from '../refusal.ts';
import type { Talent } from '../tree.ts';
import type { Item, Sense } from '../words/item.ts';
import { bearsRuleSurely, has } from '../words/mechanics.ts';
import { type Names, termsOf } from '../words/scan.ts';
import { wordingOf } from '../write/wording.ts';
import { signOf } from './denials.ts';

const PURPOSE =
  /^(.{6,}?\w),? (?:so(?: that)?|(?:n|and) (?:let|watch)|for (?=more|extra|some)|in order to) ?(?<= )([^,.;!?]+)[.!]*$/i;

const OFFENCE = "user's [^.]*Attack[^.]* rise|target's [^.]*Defense[^.]* fall|[1-9][\\d.]*x (power|damage)";
const DEFENCE =
  "user's [^.]*Defense[^.]* rise|target's [^.]*Attack[^.]* fall|takes 0|protected|immune|substitute|avoids";
const AIM = 'accuracy (rises|falls)|evasion|avoids|never miss';

/** What an effect text must hold to serve a purpose that has a word of these senses. */
const SERVED: readonly (readonly [senses: readonly Sense[], wording: string])[] = [
  [['miss', 'dodge', 'sureHit'], AIM],
  [['first', 'last'], 'Speed|priority'],
  [['faint', 'survive', 'knockOut'], `${DEFENCE}|restores|survives`],
  [['hurt', 'damage', 'take', 'lose', 'hp'], `${OFFENCE}|${DEFENCE}|loses|burned|poisoned|restores`],
  [
    ['hit', 'attacks', 'moves', 'touch'],
    `${OFFENCE}|${DEFENCE}|${AIM}|Speed|paralyzed|asleep|frozen|flinches|cannot act`,
  ],
  [['act', 'skip', 'turn'], 'paralyzed|asleep|frozen|flinches|cannot act|Speed'],
];

const MEANS =
  /^(?!if|when|while|unless|until|after|at|in|on|every|each)(.{4,60}?) (?:so(?: that)? (?=(?:i|i'?m|they|they'?re|their|my|the|it)\b)|to (?=(?:raise|boost|lower|drop|make|get|heal|slow|cure|blow|give|put)\b))/i;

/** "Puff up real big so they hit softer": a gesture that holds no word of the rules need not be understood. */
export function withoutMeans(text: string, names: Names): string | undefined {
  const [whole, means] = MEANS.exec(text) ?? [];
  const isGesture = (term: Item): boolean =>
    !has(term, 'not', 'when', 'if', 'likelihood', 'prevent') &&
    (!bearsRuleSurely(term) || /^(them|em|their|down|grow|shrink|turn)$/.test(term.text));
  return whole && termsOf(means ?? '', names).every(isGesture) ? `i want ${text.slice(whole.length)}` : undefined;
}

/** The wish without its closing purpose, and that purpose. */
export function splitPurpose(text: string): readonly [wish: string, purpose: string] | undefined {
  const [, wish, purpose] = PURPOSE.exec(text) ?? [];
  return wish === undefined || purpose === undefined ? undefined : [wish, purpose];
}

export function refuseUnserved(talent: Talent, purpose: readonly Item[]): void {
  const wording = purpose.length > 0 ? wordingOf(talent).replace(/^\w+, \w+, [^.]*\./, '') : '';
  const isServed = (term: Item): boolean => {
    if (has(term, 'if', 'when', 'unless', 'number', 'moment')) return false;
    if (!bearsRuleSurely(term) || has(term, 'party', 'owner', 'more', 'less', 'raise', 'lower', 'flavour')) return true;
    const sign = SERVED.find(([senses]) => has(term, ...senses))?.[1] ?? signOf(term);
    return sign !== undefined && new RegExp(sign, 'i').test(wording);
  };
  const unserved = purpose.find((term) => !isServed(term));
  if (unserved) refuse(`I could not tell how the wish brings about ${quoted(unserved.text)}.`);
}
