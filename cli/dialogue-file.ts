import { readTextFile } from '../engine/text-file.ts';
import { DIALOGUE_LIMITS, type DialogueFormat, readDialogue, type Turn } from '../voice/dialogue/index.ts';
import { VoiceError } from '../voice/errors.ts';

export interface FormatFlags {
  readonly format?: DialogueFormat;
}

export async function readDialogueFile(path: string, { format }: FormatFlags = {}): Promise<Turn[]> {
  const text = await readTextFile(path, DIALOGUE_LIMITS.bytes);
  try {
    return readDialogue(text, { format, fileName: path });
  } catch (cause) {
    throw cause instanceof VoiceError ? new VoiceError(cause.code, `${path}: ${cause.message}`, { cause }) : cause;
  }
}
