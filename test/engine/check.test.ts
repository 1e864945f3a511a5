import { createEngine, talentsOf, undo } from '../../engine/index.ts';
import { movesOf, pokemon } from '../../pokemon/index.ts';
import { EMBER_BITE, evolved, increment, refusal, TOUGH_CLAWS } from '../support/increments.ts';

const engine = createEngine({ world: pokemon });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
const RAGE = increment(
  'Rage',
  'private fury = 0;\nrageBonus() { return this.fury / 10; }\nonStruck(hit) { super.onStruck(hit); this.fury++; }\ngetPower(move) { return super.getPower(move) * (1 + this.rageBonus()); }',
);
const angry = evolved(await engine.apply(born, RAGE));
const names = (role) => talentsOf(role).map(({ name }) => name);
afterAll(() => engine.close());

describe('what is mended rather than refused', () => {
  test.each([
    [
      'an import of supplied names',
      `import { Increment, Move } from 'delta-engine';\nimport type { GreenBug } from './bug';\n${TOUGH_CLAWS}`,
    ],
    ['export', TOUGH_CLAWS.replace('class', 'export class')],
    ['export before the decorator', `export default ${TOUGH_CLAWS}`],
    ['an export list', `${TOUGH_CLAWS}export { ToughClaws };`],
    ['missing types', TOUGH_CLAWS.replace('(move: Move): number', '(move)')],
    ['the base class as the parent', TOUGH_CLAWS.replace('GreenBug', 'PokemonBase')],
    ['a byte-order mark and CRLF', `\uFEFF${TOUGH_CLAWS.replaceAll('\n', '\r\n')}`],
  ])('%s', async (_what, source) => {
    expect(await engine.apply(born, source)).toMatchObject({ status: 'evolved', increment: { source: TOUGH_CLAWS } });
  });

  test.each([
    ['a result that would be inferred too wide', increment('Aflame', "getMoveType() { return 'Fire'; }")],
    ['a class named like one of the types', increment('Hit', 'onHit(hit: Hit) { this.heal(hit.damage); }')],
    ['a class named like the role', increment('GreenBug', 'onEntry() { this.heal(1); }')],
    [
      'words in a string that look like evasions',
      increment('Talk', "onEntry() { this.say('// TODO @ts-ignore any'); }"),
    ],
    [
      'a local named like a missing global',
      increment('Local', 'onEntry() { const Date = 1; const { hp } = this; this.heal(Date + hp); }'),
    ],
    ['a table indexed by its own field', increment('Table', 'step = 0; onEntry() { this.heal([1, 2][this.step]); }')],
    [
      'every constant that the declarations show',
      increment(
        'Lists',
        'onEntry() { this.heal([TYPES, STATS, STATUSES, CATEGORIES, WEATHERS, TERRAINS].flat().length); }',
      ),
    ],
    ["another talent's private field", increment('Calm', 'onTurnEnd() { this.fury = Math.max(0, this.fury - 1); }')],
    [
      "an override of another talent's helper",
      increment('Wrath', 'override rageBonus() { return super.rageBonus() * 2; }'),
    ],
  ])('%s', async (_what, source) => {
    expect(names(evolved(await engine.apply(angry, source)))).toHaveLength(4);
  });
});

test.each([
  ['syntax', 'onTurnEnd() { this.heal(1 }', "Line 3: ',' expected"],
  ['type', "onTurnEnd() { this.foe.inflict('burned'); }", '"burned"'],
  ['type', 'onTurnEnd() { this.foe.hp = 0; }', 'read-only'],
  ['type', 'onTurnEnd() { (this.foe as any).hp = 0; }', '`any`'],
  ['type', 'onTurnEnd() { (this.foe as unknown as { hp: number }).hp = 0; }', 'cast'],
  ['type', 'onTurnEnd() { Object.getPrototypeOf(this).heal = 1; }', '`any`'],
  ['type', 'onTurnEnd() {\n// @ts-ignore\nthis.foe.hp = 0; }', '@ts-'],
  ['type', 'onTurnEnd() { if (Math.random() < 0.5) this.heal(1); }', 'Math.random does not exist'],
  ['type', 'onTurnEnd() { if (this.foe instanceof Fighter) this.heal(1); }', 'Fighter does not exist'],
  ['type', 'onTurnEnd() { this.heal(Date.now()); }', 'Date does not exist'],
  ['type', 'onTurnEnd() { this.heal(globalThis.Math.PI); }', 'globalThis does not exist'],
  [
    'type',
    'onTurnEnd() { this.heal(new Uint8Array(2).length); }',
    "Cannot find name 'Uint8Array'. It does not exist in the sandbox.",
  ],
  ['type', "onTurnEnd() { console.log('hi'); }", "Cannot find name 'console'. It does not exist in the sandbox."],
  ['type', 'n = 1; onTurnEnd() { const self = this; self.n++; }', 'this.name'],
  ['type', 'n = 1; onTurnEnd() { const { n } = this; this.heal(n); }', 'this.name'],
  ['type', "onTurnEnd() { this['heal'](1); }", 'this.name'],
  ['type', 'onTurnEnd() { type Loop<T> = T extends 1 ? 1 : 2; }', 'no types of its own'],
  ['type', "@Move({ type: 'Sound', category: 'Special' }) boom() { this.strike(); }", '"Sound"'],
  ['placeholder', 'onTurnEnd() {\n// ... existing code ...\nthis.heal(1); }', 'stands in for code'],
  ['placeholder', 'onTurnEnd() {\n// TODO: heal\n}', 'stands in for code'],
  ['unused', 'onTurnEnds() { this.heal(1); }', 'Did you mean to override onTurnEnd?'],
  [
    'unused',
    'ping(): void { this.pong(); }\npong(): void { this.ping(); }\nonEntry() { this.heal(1); }',
    'Nothing calls ping',
  ],
  ['unused', 'attack = 999;', 'would do nothing'],
  ['unused', '', 'empty'],
  ['silences', 'getPower(move) { return move.power * 2; }', 'silence the talent "Rage"'],
  ['silences', 'getPower(move) { super.getPower; return 2; }', 'silence the talent "Rage"'],
  ['silences', "@Move({ type: 'Fire', category: 'Status' }) tackle() { this.heal(1); }", 'silence the talent "Tackle"'],
  ['clash', 'fury = 5; onEntry() { this.heal(this.fury); }', 'already a field of the talent "Rage"'],
  [
    'clash',
    'rageBonus() { return 1; } onEntry() { this.heal(this.rageBonus()); }',
    'already a method of the talent "Rage"',
  ],
  ['clash', 'override get hp() { return 999; }', 'cannot be overridden'],
  ['clash', "@Move({ type: 'Fire', category: 'Status' }) heal() {}", 'Choose another name'],
  ['forbidden', "getPower(move) { return super['getPower'](move); }", 'super.name'],
  ['forbidden', '#count = 0; onEntry() { this.#count++; }', '#names'],
  ['forbidden', 'static count = 0; onEntry() {}', 'Static'],
  ['forbidden', 'async onTurnEnd() {}', 'synchronous'],
  ['forbidden', 'onTurnEnd() { try { this.heal(1); } catch {} }', 'cannot be caught'],
  ['forbidden', "onTurnEnd() { /a+/.test('a'); }", 'Regular expressions'],
  ['forbidden', 'constructor() { super(); }', 'no constructor'],
  ['shape', 'onTurnEnd = () => { this.heal(1); };', 'cannot hold a function'],
  ['shape', "@Move({ type: 'Fire', category: 'Special', power: Math.PI }) pie() {}", 'only literals'],
  ['shape', '@Spell({}) zap() {}', 'which has @Move'],
  ['too-large', `onEntry() { this.heal(${'('.repeat(5000)}1${')'.repeat(5000)}); }`, 'nests'],
  ['too-large', `onEntry() { ${'this.heal(1);'.repeat(2000)} }`, 'the limit is 20000'],
  ['trial', "@Move({ name: 'tackle', type: 'Fire', category: 'Status' }) other() {}", 'already grants a move named'],
])('refused as %s: %#', async (code, members, words) => {
  expect(refusal(await engine.apply(angry, increment('New', members)))).toEqual({
    code,
    message: expect.stringContaining(words),
  });
});

test.each([
  ['', 'There is no class'],
  [`import fs from 'node:fs';\n${TOUGH_CLAWS}`, 'Nothing can be imported'],
  [`let count = 0;\n${TOUGH_CLAWS}`, 'Nothing may stand outside the class'],
  [TOUGH_CLAWS + EMBER_BITE, 'one class'],
  [TOUGH_CLAWS.replace(/.*\n/, ''), 'needs one decorator'],
  [TOUGH_CLAWS.replace('GreenBug', 'Charizard'), 'extends GreenBug'],
  [TOUGH_CLAWS.replace("'Tough Claws'", "' rage '"), 'already has a talent named "Rage"'],
])('the increment as a whole is refused: %#', async (source, words) => {
  expect(refusal(await engine.apply(angry, source)).message).toContain(words);
});

test('line numbers are those of the text as it was written', async () => {
  const source = `import { Move } from 'x';\n\n${increment('New', 'onEntry() {\nthis.heal(-1);\n}')}`;
  expect(refusal(await engine.apply(born, source)).message).toContain(
    'line 6: The amount to heal must be 0 or more, not -1.\n    this.heal(-1);',
  );
});

describe('replaces', () => {
  test('revises a talent under the same name, and undo brings the old one back', async () => {
    const first = evolved(await engine.apply(born, EMBER_BITE));
    const second = evolved(
      await engine.apply(first, EMBER_BITE.replace('65', '90').replace(' })', ", replaces: ['ember bite'] })")),
    );
    expect(movesOf(second).map(({ power }) => power)).toEqual([40, 60, 90]);
    expect(undo(second)).toEqual(first);
  });

  test('with an empty class forgets talents, innate ones too', async () => {
    const role = evolved(
      await engine.apply(angry, increment('Forget', '', { replaces: ['Rage', 'Tackle', 'Pincer Nip'] })),
    );
    expect(names(role)).toEqual([]);
    expect(await engine.code(role)).not.toContain('fury');
  });

  test('is refused where other talents depend on the removed one, naming them', async () => {
    const role = evolved(await engine.apply(angry, increment('Calm', 'onTurnEnd() { this.fury = 0; }')));
    const reason = refusal(await engine.apply(role, increment('Forget', '', { replaces: ['Rage'] })));
    expect(reason).toEqual({ code: 'depended-on', message: expect.stringContaining('"Calm" would lose "fury"') });
    expect(
      names(evolved(await engine.apply(role, increment('Forget', '', { replaces: ['Rage', 'Calm'] })))),
    ).toHaveLength(2);
  });

  test('of an unknown talent suggests the nearest', async () => {
    const reason = refusal(await engine.apply(angry, increment('Forget', '', { replaces: ['Tackel'] })));
    expect(reason.message).toContain('Did you mean "Tackle"?');
  });
});

test.each([
  ['a rest parameter', [], 'getPower(...args) { return super.getPower(...args) * 2; }'],
  [
    'an inherited type of several lines',
    ['h(o: {\na: number // why\nb: number\n}) { return o.a; }'],
    'override h(o) { return super.h(o) + o.b; }',
  ],
  ['an inherited default', ['h(a = 1) { return a; }'], 'override h(a) { return super.h(a) + 1; }'],
  ['a protected helper', ['protected h() { return 1; }'], 'protected override h() { return super.h() + 1; }'],
  [
    'a parameter that an override added',
    ['h() { return 1; }', 'override h(x = 0) { return super.h() + x; }'],
    'onTurnStart() { this.heal(this.h(2)); }',
  ],
  [
    'comments that only look like placeholders',
    [],
    'onTurnStart() {\n// todo el daño\n// Rest of the method runs when hurt\nthis.heal(1); }',
  ],
  ['asserted options', [], "@Move({ type: 'Bug', category: 'Status' } satisfies MoveOptions) hum() { this.heal(1); }"],
  ['a label named like a global', [], 'onTurnStart() { escape: for (;;) break escape; }'],
])('what is legal in a chain of subclasses passes: %s', async (_what, earlier, members) => {
  const [first, ...others] = earlier;
  const bodies = [...(first ? [`${first}\nonEntry() { void this.h; }`] : []), ...others, members];
  const role = await engine.assemble(
    born.birth,
    bodies.map((body, index) => ({ source: increment(`T${index}`, body) })),
  );
  expect((await engine.trial(role)).faults).toEqual([]);
});

test.each([
  ['type', 'onTurnEnd() { if (this.foe instanceof GreenBug) this.heal(1); }'],
  ['silences', 'onStruck() { void super.onStruck; }'],
  ['shape', 'f = (() => 1) satisfies () => number; onEntry() { this.heal(this.f()); }'],
])('a disguise does not get past the rule %s', async (code, members) => {
  expect(refusal(await engine.apply(angry, increment('New', members))).code).toBe(code);
});

test.each([
  ['parser', `${'f<{['.repeat(30)}1${']:1}'.repeat(30)}`],
  [
    'type check',
    `const a0 = ''; ${Array.from({ length: 40 }, (_, n) => `const a${n + 1} = \`\${a${n}}\${a${n}}\`;`).join(' ')}`,
  ],
])('a few lines that would stall the %s are refused, and it still works afterwards', async (_what, body) => {
  expect(refusal(await engine.apply(born, increment('Stall', `onTurnEnd() { ${body} }`))).code).toBe('too-large');
  expect((await engine.apply(born, EMBER_BITE)).status).toBe('evolved');
  expect(refusal(await engine.apply(born, EMBER_BITE.replace("'burn'", "'boil'"))).code).toBe('type');
});
