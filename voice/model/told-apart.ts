import type { Voice } from '../speech/parameters.ts';
import { ACTS } from '../speech/repertoire.ts';
import { speak } from '../speech/speak.ts';
import type { Example } from './groups/classifier.ts';
import { type ClassifierScores, scoreSplits } from './groups/scores.ts';
import { profileOf } from './profile.ts';

export const LINES_AT_A_TIME = 30;
const SAMPLES_OF_A_VOICE = 50;

/** Every voice says the same things with the same names, so only its style can give it away. */
function sampleOf(voice: Voice, seed: string): string[] {
  return Array.from({ length: LINES_AT_A_TIME }, (_, line) =>
    speak(
      voice,
      { act: ACTS[line % ACTS.length] ?? 'greet', foe: 'Wolf', move: 'Tackle', talent: 'Tackle' },
      `${seed} ${line}`,
    ),
  );
}

/** How well the group classifier names the voice of generated lines, on seeds that it was not trained on. */
export function scoreVoices(
  voices: ReadonlyMap<string, Voice>,
  seed: number,
  samples = SAMPLES_OF_A_VOICE,
): ClassifierScores {
  const examplesFor = (side: string): Example[] =>
    [...voices].flatMap(([label, voice]) =>
      Array.from({ length: samples }, (_, sample) => ({
        label,
        profile: profileOf(sampleOf(voice, `${seed} ${side} ${label} ${sample}`)),
      })),
    );
  return scoreSplits([{ train: examplesFor('train'), test: examplesFor('test') }]);
}
