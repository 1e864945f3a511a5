import { VoiceError } from '../errors.ts';
import { groupBy } from './group-by.ts';
import type { Turn } from './turn.ts';

export interface Character {
  /** `work/speaker`, or the speaker alone in a file without works. */
  readonly id: string;
  readonly name: string;
  readonly work?: string;
  readonly group?: string;
  readonly turns: readonly Turn[];
}

const MOST_NAMES_SHOWN = 12;

export function characterId({ work, speaker }: Turn): string {
  return work ? `${work}/${speaker}` : speaker;
}

/** Those with most turns first. */
export function charactersOf(turns: readonly Turn[]): Character[] {
  return [...groupBy(turns, characterId)]
    .map(([id, own]) => ({ id, name: own[0].speaker, work: own[0].work, group: own[0].group, turns: own }))
    .sort((a, b) => b.turns.length - a.turns.length);
}

function listed(characters: readonly Character[]): string {
  const shown = characters.slice(0, MOST_NAMES_SHOWN).map(({ id }) => id);
  return shown.join(', ') + (characters.length > shown.length ? ` and ${characters.length - shown.length} more` : '');
}

/** By name or, where works share a name, by `work/name`. Case does not matter. */
export function findCharacter(characters: readonly Character[], name: string): Character {
  const wanted = name.trim().normalize().toLowerCase();
  const exact = characters.filter(({ id }) => id.toLowerCase() === wanted);
  const found = exact.length > 0 ? exact : characters.filter(({ id }) => id.toLowerCase().endsWith(`/${wanted}`));
  if (found.length > 1)
    throw new VoiceError('ambiguous-character', `Several works have a "${name}". Name one of: ${listed(found)}.`);
  if (found[0]) return found[0];
  const near = characters.filter(({ id }) => id.toLowerCase().includes(wanted));
  const hint = near.length > 0 ? `Did you mean ${listed(near)}?` : `The speakers are ${listed(characters)}.`;
  throw new VoiceError('unknown-character', `Nobody called "${name}" speaks. ${hint}`);
}

/** For when no name is given. */
export function onlyCharacter(characters: readonly Character[]): Character {
  if (characters[0] && characters.length === 1) return characters[0];
  throw new VoiceError(
    'ambiguous-character',
    `Several characters speak. Name one with --character: ${listed(characters)}.`,
  );
}
