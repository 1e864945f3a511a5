import { charactersOf } from '../dialogue/characters.ts';
import { maskNames } from '../dialogue/mask.ts';
import type { Turn } from '../dialogue/turn.ts';
import { PRESET_IDS, PRESETS } from '../speech/presets.ts';
import { type CharacterModel, modelInCast } from './analysis.ts';
import { refuseOtherLanguages } from './english.ts';
import { type GroupScores, type Skipped, scoreGroups } from './groups/cross-validate.ts';
import type { ClassifierScores } from './groups/scores.ts';
import { scoreVoices } from './told-apart.ts';

export interface ModelEvaluation {
  /** Tables 2 and 4, for the characters with most turns. */
  readonly characters: readonly (CharacterModel & { readonly character: string })[];
  /** Table 3. */
  readonly groups: GroupScores;
  readonly toldApart: { readonly presets: ClassifierScores; readonly characters: ClassifierScores | Skipped };
}

const VOICES = 6;

export function evaluate(turns: readonly Turn[], seed: number): ModelEvaluation {
  refuseOtherLanguages(turns.map(({ text }) => text));
  const cast = charactersOf(maskNames(turns));
  const characters = cast.slice(0, VOICES).map((each) => ({ character: each.id, ...modelInCast(each, cast) }));
  const modelled = new Map(characters.map(({ character, voice }) => [character, voice]));
  return {
    characters,
    groups: scoreGroups(cast, seed),
    toldApart: {
      presets: scoreVoices(new Map(PRESET_IDS.map((id) => [id, PRESETS[id].voice])), seed),
      characters: modelled.size > 1 ? scoreVoices(modelled, seed) : { skipped: 'The file has one speaker.' },
    },
  };
}
