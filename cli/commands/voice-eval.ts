import { evaluateModels } from '../../voice/model/index.ts';
import { type FormatFlags, readDialogueFile } from '../dialogue-file.ts';
import type { Outcome } from '../output.ts';
import { evaluationText } from '../views/voice.ts';

interface EvalFlags extends FormatFlags {
  readonly seed?: number;
}

export async function evaluateVoices(path: string, flags: EvalFlags): Promise<Outcome> {
  const turns = await readDialogueFile(path, flags);
  const models = await evaluateModels(turns, flags);
  return { json: { models }, text: () => evaluationText(models) };
}
