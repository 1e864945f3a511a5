import { charactersOf, sceneId } from '../../voice/dialogue/index.ts';
import { type FormatFlags, readDialogueFile } from '../dialogue-file.ts';
import type { Outcome } from '../output.ts';
import { tableText } from '../views/table.ts';

export async function listCast(path: string, flags: FormatFlags): Promise<Outcome> {
  const characters = charactersOf(await readDialogueFile(path, flags)).map(({ turns, ...character }) => ({
    ...character,
    turns: turns.length,
    scenes: new Set(turns.map(sceneId)).size,
    firstLine: turns[0]?.text ?? '',
  }));
  const rows = characters.map(({ id, turns, scenes, firstLine }) => [id, turns, scenes, firstLine.slice(0, 60)]);
  return { json: { characters }, text: () => tableText(['Character', 'Turns', 'Scenes', 'First words'], rows) };
}
