import { characterId } from '../dialogue/characters.ts';
import { groupBy } from '../dialogue/group-by.ts';
import { sceneId } from '../dialogue/split.ts';
import type { Turn } from '../dialogue/turn.ts';

export type Said = Pick<Turn, 'speaker' | 'text'>;

/** A line, and the turns that led up to it. Speakers are named by `characterId`. */
export interface CuedLine extends Said {
  readonly scene: string;
  readonly before: readonly Said[];
}

/** More than the model is shown when a stored line is read again. */
const KEPT_TURNS = 2;
const KEPT_WORDS = 48;

export function oneLine(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

/** Scripts write one name as JACK and as Jack. */
export function nameKey(name: string): string {
  return oneLine(name).toLowerCase();
}

/** `source` keeps apart the scenes of files that number them alike. */
export function cuedLines(turns: readonly Turn[], source = ''): CuedLine[] {
  return turns.map((turn, at) => ({
    speaker: characterId(turn),
    text: oneLine(turn.text),
    scene: `${source}#${sceneId(turn)}`,
    before: turns
      .slice(Math.max(0, at - KEPT_TURNS), at)
      .filter((earlier) => sceneId(earlier) === sceneId(turn))
      .map((earlier) => ({
        speaker: characterId(earlier),
        text: oneLine(earlier.text).split(' ').slice(-KEPT_WORDS).join(' '),
      })),
  }));
}

/** A name that comes without a work is the known character of that name, if there is just one. */
export function underKnownNames(lines: readonly CuedLine[], known: readonly string[]): CuedLine[] {
  const keys = new Set(known.map(nameKey));
  const byName = groupBy(known, (id) => nameKey(id.slice(id.lastIndexOf('/') + 1)));
  const renamed = <Line extends Said>(line: Line): Line => {
    const namesakes = byName.get(nameKey(line.speaker));
    return namesakes?.length === 1 && !keys.has(nameKey(line.speaker)) ? { ...line, speaker: namesakes[0] } : line;
  };
  return lines.map((line) => ({ ...renamed(line), before: line.before.map(renamed) }));
}

/** The lines that are not among `known`, each once. A line is its speaker and its text, wherever it was said. */
export function newLines(lines: readonly CuedLine[], known: readonly CuedLine[] = []): CuedLine[] {
  const identity = ({ speaker, text }: Said): string => `${nameKey(speaker)}\n${text}`;
  const seen = new Set(known.map(identity));
  return lines.filter((line) => !seen.has(identity(line)) && seen.add(identity(line)));
}
