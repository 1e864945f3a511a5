// The last steps: pronouns, capitals and stutters. Only then are names put in, so that no rule can alter one.
import type { Diction } from './diction.ts';

export interface Names {
  readonly foe?: string;
  /** The speaker's move or, when it is hurt, the one that hurt it. */
  readonly move?: string;
  readonly talent?: string;
}

type Slot = keyof Names;

const SLOT = /\{(foe|move|talent)\}/g;
/** The consonants that a word begins with, as in "st-strange", or else its first letter. */
const ONSET = /^(?:[cstw]h|[bcdfgp]r|st|[a-z])/i;

function pronominalized(sentences: readonly string[], names: Names, unnamed: string, diction: Diction): string[] {
  const lastSeenIn = new Map<Slot, number>();
  return sentences.map((sentence, index) =>
    sentence.replace(SLOT, (whole, slot: Slot) => {
      const earlier = lastSeenIn.get(slot);
      lastSeenIn.set(slot, index);
      if (earlier === undefined) return names[slot] ? whole : `${unnamed} ${slot}`;
      return earlier === index || !names[slot] || diction.dice.chance(diction.voice.pronominalization) ? 'it' : whole;
    }),
  );
}

/** Trips on a name if there is one, as in the paper, and otherwise on a longer word. */
function stuttered(line: string, names: Names, { voice, dice }: Diction): string {
  if (!dice.chance(voice.stuttering * 0.85)) return line;
  const words = [...line.matchAll(/\{(\w+)\}|(?<![\w'])[a-z]{4,}(?![\w'])/gi)].flatMap((found) => {
    const onset = ONSET.exec(found[1] ? (names[found[1] as Slot] ?? '') : found[0])?.[0];
    return onset ? [{ onset, at: found.index, isName: Boolean(found[1]) }] : [];
  });
  if (words.length === 0) return line;
  const { onset, at } = dice.pick(words, ({ isName }) => (isName ? 6 : 1));
  return line.slice(0, at) + `${onset}-`.repeat(dice.chance(0.3) ? 2 : 1) + line.slice(at);
}

/** `unnamed` is the "this", "my" or "your" that points to a move or talent whose name is not given. */
export function surfaceOf(sentences: readonly string[], names: Names, unnamed: string, diction: Diction): string {
  const line = pronominalized(sentences, names, unnamed, diction)
    .map((sentence) => sentence.replace(/^[a-z]/, (letter) => letter.toUpperCase()))
    .join(' ');
  return stuttered(line, names, diction).replace(/\{(\w+)\}([.!]?)/g, (_, slot: Slot, mark: string) => {
    const name = names[slot] ?? '';
    return /[.!?]$/.test(name) ? name : name + mark;
  });
}
