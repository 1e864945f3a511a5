// The tagger takes a moment to build, so each of these loads it on first use.
import { DIALOGUE_LIMITS, refuseLongTurn, type Turn } from '../dialogue/turn.ts';
import { VoiceError } from '../errors.ts';
import type { CharacterModel, PopulationKind } from './analysis.ts';
import type { ModelEvaluation } from './evaluation.ts';

export type { CharacterModel, PopulationKind, Trait } from './analysis.ts';
export type { ModelEvaluation } from './evaluation.ts';
export type { ClassifierScores } from './groups/scores.ts';

/**
 * The model of whoever says these lines, against a built-in population of everyday speakers. Few lines give a voice
 * near the neutral one. Rejects with a `VoiceError` for text that has no words, is not English or is too large.
 *
 * @example const { traits, voice } = await modelOf(['Um, I-I think so.', "It's sort of late, isn't it?"]);
 */
export async function modelOf(lines: readonly string[]): Promise<CharacterModel> {
  const { turns, bytes } = DIALOGUE_LIMITS;
  if (lines.length > turns || lines.reduce((total, line) => total + Buffer.byteLength(line), 0) > bytes)
    throw new VoiceError('too-large', `A voice is learned from at most ${turns} lines and ${bytes} bytes.`);
  lines.forEach(refuseLongTurn);
  return (await import('./analysis.ts')).modelOfLines(lines);
}

/** The named speakers' models, each against the other speakers or, where they are too few, the built-in population. */
export async function modelsOf(
  turns: readonly Turn[],
  names: readonly string[],
  { population }: { readonly population?: PopulationKind } = {},
): Promise<(CharacterModel & { character: string })[]> {
  return (await import('./analysis.ts')).modelsOfSpeakers(turns, names, population);
}

/** The tables of Lin and Walker's paper for this dialogue, with names masked. */
export async function evaluateModels(turns: readonly Turn[], { seed = 1 } = {}): Promise<ModelEvaluation> {
  return (await import('./evaluation.ts')).evaluate(turns, seed);
}
