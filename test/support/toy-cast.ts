import type { Turn } from '../../voice/dialogue/turn.ts';
import { drawFor } from '../../voice/sass/draws.ts';

/** Each character says the same kinds of thing in words of their own. */
export const FAVOURITES = {
  Flint: ['aye', 'matey', 'ship', 'gold', 'rum', 'sea'],
  Marple: ['indeed', 'madam', 'tea', 'garden', 'vicar', 'cake'],
  Robby: ['affirmative', 'unit', 'circuit', 'data', 'error', 'signal'],
};

export function toyTurns(scenes: number, rounds = 6): Turn[] {
  return Array.from({ length: scenes * rounds }).flatMap((_, round) =>
    Object.entries(FAVOURITES).map(([speaker, [yes, address, ...things]]) => {
      const pick = (slot: string, words: string[]) =>
        words[Math.floor(drawFor(`${speaker} ${round} ${slot}`) * words.length)];
      const deed = `${pick('who', ['I', 'you'])} will ${pick('verb', ['see', 'find', 'take', 'have'])}`;
      const text = `${yes}, ${deed} the ${pick('first', things)}, not a ${pick('second', things)}, ${address}.`;
      return { speaker, text, scene: String(Math.floor(round / rounds)) };
    }),
  );
}
