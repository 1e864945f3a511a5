export { type Character, characterId, charactersOf, findCharacter } from './characters.ts';
export { maskNames, NAME_MASK } from './mask.ts';
export { type DialogueFormat, type ReadOptions, readDialogue } from './read.ts';
export { type SplitOptions, sceneId, splitByScene } from './split.ts';
export { DIALOGUE_LIMITS, type Turn } from './turn.ts';
