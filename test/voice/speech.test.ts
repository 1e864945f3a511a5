import fc from 'fast-check';
import { realize, tagOf } from '../../voice/speech/clause.ts';
import { habitsOf } from '../../voice/speech/habits.ts';
import { blend, NEUTRAL_VOICE, PARAMETERS, voiceSchema } from '../../voice/speech/parameters.ts';
import { PRESET_IDS, PRESETS } from '../../voice/speech/presets.ts';
import { can, did, does, has, will } from '../../voice/speech/proposition.ts';
import { ACTS } from '../../voice/speech/repertoire.ts';
import { MAX_LINE_LENGTH, speak } from '../../voice/speech/speak.ts';

const NAMES = { foe: 'Wolf', move: 'Ember', talent: 'Tough Claws' };
const linesOf = (voice, count, names = NAMES) =>
  Array.from({ length: count }, (_, seed) => speak(voice, { act: ACTS[seed % ACTS.length], ...names }, seed));
const anyVoice = fc.record(Object.fromEntries(PARAMETERS.map((name) => [name, fc.constantFrom(0, 0.3, 0.7, 1)])));
const anyAct = fc.constantFrom(...ACTS);

test.each([
  [does('I', 'be ready'), "I'm ready", "aren't I", 'am I not'],
  [does('I', 'not be ready'), "I'm not ready", 'am I', 'am I'],
  [does('my legs', 'be shaky'), 'my legs are shaky', "aren't they", 'are they not'],
  [does('{move}', 'miss'), '{move} misses', "doesn't it", 'does it not'],
  [did('you', 'be quick'), 'you were quick', "weren't you", 'were you not'],
  [did('this win', 'cost me'), 'this win cost me', "didn't it", 'did it not'],
  [did('I', 'not see it'), "I didn't see it", 'did I', 'did I'],
  [has('I', 'have worse'), "I've had worse", "haven't I", 'have I not'],
  [will('that', 'sting'), "that'll sting", "won't it", 'will it not'],
  [can('you', 'not win'), "you can't win", 'can you', 'can you'],
])('a clause and its tag agree: %#', (clause, text, tag, formalTag) => {
  expect([realize(clause, true), tagOf(clause, true), tagOf(clause, false)]).toEqual([text, tag, formalTag]);
});

test('any voice makes short, well-formed lines, and the same ones again', () => {
  const FAULTS = [
    /[<>{}[\]]|undefined| {2}| [,.!?]|,[,.!?]/,
    /(?:^|[!?] |[^.]\. )[a-z]/,
    /\b(\w+) \1\b(?!-)(?<!had had)/i,
    /\ba [aeiou]|\ban [^aeiou]/,
    /\b(yet|still)\b.*\b\1\b/i,
    /costed|\bvery (?:unstoppable|perfect|terrified)/,
    /(?:^|[.!?] )(?:Still|Even so|However|Also|Yeah|Bah), (?:honestly|obviously|of course|frankly|although)\b/,
  ];
  const holds = (voice, act, seed, isNamed) => {
    const meaning = { act, ...(isNamed && NAMES) };
    const line = speak(voice, meaning, seed);
    expect(line).toMatch(/^[A-Z].*[.!?]$/);
    expect(line.length).toBeLessThanOrEqual(MAX_LINE_LENGTH);
    expect(FAULTS.filter((fault) => fault.test(line)).map((fault) => [line, fault])).toEqual([]);
    expect(speak(voice, meaning, seed)).toBe(line);
  };
  fc.assert(fc.property(anyVoice, anyAct, fc.nat(), fc.boolean(), holds), { seed: 1, numRuns: 1500 });
});

test.each(['eevee', 'a {move} $& <hit>', 'Kaboom!', '火の玉', '😀 Beam'])('the name %s is never altered', (name) => {
  const voice = { ...PRESETS.timid.voice, stuttering: 1 };
  for (let seed = 0; seed < 40; seed++) {
    const line = speak(voice, { act: 'attack', move: name }, seed);
    expect(line).toContain(name);
    expect(line.replaceAll(name, 'X!')).not.toMatch(/[{}<>\p{Surrogate}]/u);
    expect(line).not.toMatch(/![.!]/);
  }
});

test('a name that leaves no room is talked around', () => {
  expect(speak(NEUTRAL_VOICE, { act: 'attack', move: 'x'.repeat(200) }, 1)).toMatch(/this move/i);
});

test.each([
  ['verbosity', /[.!] \w|, (?:and|but|so) /],
  ['stuttering', /\b(\w+)-\1/],
  ['softenerHedges', /kind of|sort of|I think|I guess|maybe/i],
  ['emphasizerHedges', /really|totally|definitely|obviously/i],
  ['filledPauses', /\.\.\./],
  ['tagQuestion', /\?$/],
  ['exclamation', /!/],
  ['expletives', /darn it|drat|bah|heck/i],
  ['acknowledgments', /^(?:Yeah|Okay|Right),/],
  ['inGroupMarker', /, (?:pal|buddy|friend)/],
  ['alsoCue', /Also,|Plus,|Besides,/],
  ['justifyCue', /because|since|, so /],
  ['withCue', /, with /],
  ['concessions', /though/i],
  ['mergeWithComma', /(\w+), \w+ \1\b/],
  ['claimComplexity', /I admit|you can tell|clear that|trouble is/i],
  ['verbStrength', /crush|flatten|wallop|unleash|triumph/],
  ['lexiconFrequency', /'(?:m|ll|re|ve)\b/],
])('raising %s makes it heard', (parameter, mark) => {
  const countAt = (value) =>
    linesOf({ ...NEUTRAL_VOICE, verbosity: 0.7, [parameter]: value }, 280).filter((line) => mark.test(line)).length;
  expect(countAt(1)).toBeGreaterThan(2 * countAt(0) + 3);
});

test.each(PRESET_IDS)('%s attacks 30 times with one move and never repeats itself', (id) => {
  const said = new Set<string>();
  for (let seed = 0; seed < 30; seed++) said.add(speak(PRESETS[id].voice, { act: 'attack', ...NAMES }, seed, said));
  expect(said.size).toBe(30);
});

test('a blend lies between its voices, and its habits follow', () => {
  const [timid, stoic] = [PRESETS.timid.voice, PRESETS.stoic.voice];
  expect([blend(timid, stoic, 0), blend(timid, stoic, 1)]).toEqual([timid, stoic]);
  expect(blend(timid, stoic, 0.25).stuttering).toBeCloseTo(0.75 * timid.stuttering);
  expect(() => blend(timid, stoic, Number.NaN)).toThrow('from 0 to 1');
  expect(habitsOf(timid).map(({ label }) => label)).toEqual(expect.arrayContaining(['Stutters', 'Hedges']));
  expect(habitsOf(NEUTRAL_VOICE)).toEqual([]);
});

test('a stored voice may leave parameters out, but not misspell them or leave their range', () => {
  expect(voiceSchema.parse({ stuttering: 1 })).toEqual({ ...NEUTRAL_VOICE, stuttering: 1 });
  for (const bad of [{ stutering: 1 }, { stuttering: 2 }]) expect(voiceSchema.safeParse(bad).success).toBe(false);
});
