// Characters' speaking styles. Nothing here knows a game, and the tagger and language models load only when used.
export * from './dialogue/index.ts';
export { VoiceError } from './errors.ts';
export * from './model/index.ts';
export { blend, NEUTRAL_VOICE, PARAMETERS, type Parameter, type Voice, voiceSchema } from './speech/parameters.ts';
