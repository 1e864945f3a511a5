import { aggregate } from './aggregate.ts';
import { Dice } from './dice.ts';
import { Diction } from './diction.ts';
import { punctuate, statementsOf } from './markers.ts';
import type { Voice } from './parameters.ts';
import { planLine } from './plan.ts';
import { type Act, REPERTOIRES } from './repertoire.ts';
import { type Names, surfaceOf } from './surface.ts';

/** What is to be said. A name that is left out is talked around. */
export interface Meaning extends Names {
  readonly act: Act;
}

/** What fits a speech bubble. */
export const MAX_LINE_LENGTH = 100;
const MOST_POINTS = 3;
const TRIES = 24;
const UNNAMED: Readonly<Partial<Record<Act, string>>> = { miss: 'my', hurt: 'your' };

function draft(voice: Voice, { act, ...names }: Meaning, dice: Dice, mostPoints: number): string {
  const repertoire = REPERTOIRES[act];
  const diction = new Diction(voice, dice);
  const points = planLine(repertoire, voice, dice, mostPoints);
  const occasion = {
    cry: repertoire.cry,
    isGoodNews: points[0]?.polarity === 'good',
    cryChance: act === 'greet' ? 0.3 + voice.verbosity * 0.6 : 0.05 + voice.exclamation * 0.35,
    knowsFoe: Boolean(names.foe) && act !== 'newTalent',
  };
  const sentences = punctuate(aggregate(statementsOf(points, diction), diction), occasion, diction);
  return surfaceOf(sentences, names, UNNAMED[act] ?? 'this', diction);
}

/**
 * Puts a meaning into one line. The same arguments give the same line. It avoids the lines in `said`, unless the voice
 * is so terse that it has run out.
 *
 * @example speak(PRESETS.timid.voice, { act: 'attack', move: 'Ember', foe: 'Wolf' }, 1)
 */
export function speak(voice: Voice, meaning: Meaning, seed: string | number, said?: ReadonlySet<string>): string {
  if (!Object.hasOwn(REPERTOIRES, meaning.act))
    throw new RangeError(`"${meaning.act}" is not one of ${Object.keys(REPERTOIRES).join(', ')}.`);
  const dice = new Dice(seed);
  let repeated: string | undefined;
  for (let tried = 0; ; tried++) {
    const isLastResort = tried >= TRIES;
    if (isLastResort && repeated) return repeated;
    // A name that leaves no room for a line is talked around, and never cut.
    const line = isLastResort ? draft(voice, { act: meaning.act }, dice, 1) : draft(voice, meaning, dice, MOST_POINTS);
    if (line.length > MAX_LINE_LENGTH) continue;
    if (!said?.has(line)) return line;
    repeated = line;
  }
}
