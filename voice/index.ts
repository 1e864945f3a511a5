// Characters' speaking styles. Nothing here knows a game, and the tagger and language models load only when used.
export * from './dialogue/index.ts';
export { VoiceError } from './errors.ts';
export * from './model/index.ts';
export * from './sass/index.ts';
export { type Habit, habitsOf } from './speech/habits.ts';
export { blend, NEUTRAL_VOICE, PARAMETERS, type Parameter, type Voice, voiceSchema } from './speech/parameters.ts';
export { PRESET_IDS, PRESETS, type Preset, type PresetId } from './speech/presets.ts';
export { ACTS, type Act } from './speech/repertoire.ts';
export { MAX_LINE_LENGTH, type Meaning, speak } from './speech/speak.ts';
