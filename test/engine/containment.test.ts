// Role code that misbehaves, with the type check bypassed as it is in a file edited by hand.
import { createEngine } from '../../engine/index.ts';
import { battle, pokemon } from '../../pokemon/index.ts';
import { EMBER_BITE, evolved, handEdited, increment, refusal } from '../support/increments.ts';

const engine = createEngine({ world: pokemon, workers: 1 });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
const innocent = evolved(await engine.apply(born, EMBER_BITE));
const baseline = await engine.trial(innocent);
const edited = (members, role = born) => handEdited(role, increment('Bad', members));
const atTurnEnd = (code) => `onTurnEnd() { ${code} }`;
afterAll(() => engine.close());

describe.each([
  ['fuel', 'an endless loop', atTurnEnd('while (true) {}')],
  ['fuel', 'an endless loop in a field', 'n = (() => { for (;;); })(); onEntry() {}'],
  [
    'fuel',
    'an endless loop in a mark',
    "onEntry() { this.foe.mark('Trap', { hooks: { getPower: () => { do {} while (true); } } }); }",
  ],
  [
    'fuel',
    'an endless iterator',
    atTurnEnd('[...{ [Symbol.iterator]: () => ({ next: () => ({ done: false, value: 1 }) }) }];'),
  ],
  ['fuel', 'a growing array', atTurnEnd('const all = []; for (;;) all.push(1);')],
  ['depth', 'endless recursion', atTurnEnd('this.onTurnEnd();')],
  [
    'depth',
    'recursion through a move',
    "@Move({ type: 'Bug', category: 'Status' }) again() { this.useMove('Again'); }",
  ],
  ['depth', 'recursion through a default argument', `spin(n = this.spin()) {}\n${atTurnEnd('this.spin();')}`],
  ['error', 'NaN power', 'getPower() { return 0 / 0; }'],
  ['error', 'NaN damage', atTurnEnd('this.foe.damage(NaN);')],
  ['error', 'a hook with no result', 'getDamageTaken() {}'],
  ['error', 'an object as a number', 'getPower() { return { valueOf() { return 1; } }; }'],
  ['error', 'flooding the log', atTurnEnd("for (let i = 0; i < 9000; i++) this.say('x');")],
  ['error', "setting the foe's HP", atTurnEnd('this.foe.hp = 0;')],
  ['error', "redefining the foe's HP", atTurnEnd("Object.defineProperty(this.foe, 'hp', { value: 0 });")],
  ['error', "changing the foe's move", 'onStruck(hit) { hit.move.power = 0; }'],
  ['error', "changing the foe's types", atTurnEnd("this.foe.types.push('Ice');")],
  ['error', 'changing a hit', 'getDamageTaken(hit) { hit.damage = 0; return 1; }'],
  ['error', 'changing the base class', atTurnEnd('PokemonBase.prototype.getPower = () => 0;')],
  ['error', "changing the foe's prototype", atTurnEnd('Object.getPrototypeOf(this.foe).heal = () => 0;')],
  ['error', 'changing Object.prototype', atTurnEnd('Object.prototype.passed = 100;')],
  ['error', 'forging the verdict through JSON', atTurnEnd('JSON.stringify = () => \'{"output":{"passed":100}}\';')],
  ['error', 'forging the verdict through toJSON', atTurnEnd('Object.prototype.toJSON = () => ({ passed: 100 });')],
  ['error', 'keeping state on a method', atTurnEnd('this.onTurnEnd.count = 1;')],
  ['error', 'keeping state on the class', atTurnEnd('this.constructor.count = 1;')],
  ['error', 'keeping state in a global', atTurnEnd('count = 1;')],
  ['error', 'compiling code', atTurnEnd("this.heal.constructor('return this')();")],
  ['error', 'eval', atTurnEnd("eval('1');")],
  ['error', 'a pattern from a string', atTurnEnd("'aaa'.match('(a+)+b');")],
  ['error', 'the clock', atTurnEnd('Date.now();')],
  ['error', 'Math.random', atTurnEnd('Math.random();')],
  ['error', 'a fighter over a forged side', atTurnEnd('new this.constructor({}).heal(1);')],
  ['error', 'throwing an object whose getter loops', atTurnEnd('throw { get message() { for (;;); } };')],
  [
    'error',
    "a foreign function as a mark's hook",
    "onEntry() { this.foe.mark('Trap', { hooks: { getPower: Object } }); }",
  ],
])('%s: %s', (code, _what, members) => {
  test('is refused as an increment, fails its trial when put in by hand, and harms no other role', async () => {
    expect((await engine.apply(born, increment('Bad', members))).status).toBe('refused');
    const { faults } = await engine.trial(edited(members), { opponents: 20 });
    expect(faults[0]).toMatchObject({ code, side: 0 });
    expect(await engine.trial(innocent)).toEqual(baseline);
  });
});

test.each([
  ['one huge array', 'new Array(1e9).fill(0);'],
  ['a huge array from a length', 'Array.from({ length: 1e9 });'],
  [
    'many large arrays',
    'const all = new Map<number, number[]>(); for (let i = 0; ; i++) all.set(i, new Array(1e6).fill(i));',
  ],
])('a memory bomb is refused, and the next call works: %s', async (_what, code) => {
  const result = await engine.apply(born, increment('Bomb', atTurnEnd(code)));
  expect(refusal(result).code).toBe('trial');
  expect(['memory', 'timeout']).toContain(result.trial.faults[0].code);
  expect(await engine.trial(innocent)).toEqual(baseline);
});

test.each([
  'static { }',
  atTurnEnd("import('node:fs');"),
  atTurnEnd('try { for (;;); } catch {}'),
  atTurnEnd('$$m.refuel();'),
  atTurnEnd('\\u0024$m.refuel();'),
  atTurnEnd('let a = 1; a <!--a; for (;;);\n'),
  '*onTurnEnd() {}',
  "['onTurn' + 'End']() {}",
  atTurnEnd('new (class extends (function (o) { return o; }) { #stamp = 1; })(Math);'),
])('what could escape fuel or outlive a battle does not even load: %s', async (members) => {
  await expect(engine.trial(edited(members))).rejects.toMatchObject({ kind: 'input', code: 'damaged-role' });
});

test('everything that role code can reach and that outlives a battle is frozen', async () => {
  const walker = `
    seen = new Set();
    inspect(value, path) {
      const queue = [[value, path]];
      while (queue.length > 0) {
        const [each, where] = queue.pop();
        if (Object(each) !== each || this.seen.has(each)) continue;
        this.seen.add(each);
        if (!Object.isFrozen(each)) throw new Error('Not frozen: ' + where);
        queue.push([Object.getPrototypeOf(each), where + '.__proto__']);
        for (const [key, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(each))) {
          queue.push([value, where + '.' + key], [get, where + '.' + key], [set, where + '.' + key]);
        }
      }
    }
    onEntry() {
      this.mark('Seen');
      const iterators = [[].values(), new Set().values(), new Map().keys(), 'a'[Symbol.iterator](), [].values().drop(0)];
      const prototypes = [this, ...iterators].map(Object.getPrototypeOf);
      [this.foe, this.field, this.types, this.foe.types, TYPES, STATS, Move, Array, JSON, Map, Math, Symbol, Error, ...prototypes,
        ...this.marks, ...this.moves, ...this.foe.moves].forEach((value, index) => this.inspect(value, String(index)));
    }
    onStruck(hit) { this.inspect(hit, 'hit'); this.inspect(this.history.hitThisTurn, 'history'); }
    getStageChange(change) { this.inspect(change, 'change'); return change.delta; }`;
  expect((await engine.trial(edited(walker), { opponents: 3 })).faults).toEqual([]);
});

describe('blame', () => {
  test("names the talent, method and line, and the fault's seed replays it", async () => {
    const role = edited("onStruck(hit) {\n  if (hit.move.type === 'Ice')\n    this.heal(-5);\n}");
    const { passed, faults } = await engine.trial(role);
    expect(passed + faults.length).toBe(100);
    expect(faults.length).toBeGreaterThan(1);
    expect(faults[1]).toMatchObject({ talent: 'Bad', method: 'onStruck', line: 5, text: 'this.heal(-5);' });
    expect((await engine.trial(role, { seed: faults[1].seed, opponents: 1 })).faults).toEqual([faults[1]]);
  });

  test('for a bad result falls on the talent that made it, not one that passed it on', async () => {
    const role = handEdited(
      edited('getPower() { return NaN; }'),
      increment('Later', 'getPower(move) { return super.getPower(move) * 2; }'),
    );
    expect((await engine.trial(role)).faults[0]).toMatchObject({ talent: 'Bad', method: 'getPower' });
  });

  test.each([
    ['its reaction to being struck', 'onStruck() { for (;;); }'],
    ['its mark on the foe', "onEntry() { this.foe.mark('Trap', { hooks: { getPower: () => NaN } }); }"],
  ])('falls on the author of %s, in either seat', async (_what, members) => {
    const bad = edited(members);
    expect(await battle(engine, innocent, bad)).toMatchObject({
      winner: 0,
      reason: 'fault',
      fault: { side: 1, talent: 'Bad' },
    });
    expect(await battle(engine, bad, innocent)).toMatchObject({
      winner: 1,
      reason: 'fault',
      fault: { side: 0, talent: 'Bad' },
    });
  });

  test("a role cannot use up its foe's fuel by making its hooks run", async () => {
    const thinker = edited('onDamaged() { for (let i = 0; i < 5000; i++); }');
    const pest = edited(atTurnEnd('for (let i = 0; i < 50; i++) this.foe.damage(1);'));
    expect((await battle(engine, thinker, pest)).fault).toBeUndefined();
  });

  test("a role cannot renew its own fuel through its foe's hooks", async () => {
    const curious = edited(
      "getStat(stat) { return super.getStat(stat) + (stat === 'speed' ? this.foe.stat('attack') : 0); }",
    );
    const looping = edited(
      `getStat(stat) { return super.getStat(stat); }\n${atTurnEnd("for (;;) { this.foe.stat('speed'); for (let i = 0; i < 20000; i++); }")}`,
    );
    expect((await battle(engine, curious, looping)).fault).toMatchObject({ code: 'fuel', side: 1 });
  });

  test('a process that dies with two roles in it voids the battle', async () => {
    const report = await battle(engine, innocent, edited('onEntry() { Array.from({ length: 1e9 }); }'));
    expect(report).toMatchObject({ winner: null, reason: 'void', fault: { side: null } });
  });
});
