import { evaluateModels } from '../../voice/model/index.ts';
import { readDialogueFile } from '../dialogue-file.ts';
import type { Outcome } from '../output.ts';
import { evaluationText } from '../views/voice.ts';
import { measureSass, type SassFlags } from './voice-eval-sass.ts';

interface EvalFlags extends SassFlags {
  readonly sass?: boolean;
}

export async function evaluateVoices(path: string, flags: EvalFlags): Promise<Outcome> {
  if (flags.sass || flags.model) return measureSass(path, flags);
  const turns = await readDialogueFile(path, flags);
  const models = await evaluateModels(turns, flags);
  return { json: { models }, text: () => evaluationText(models) };
}
