// What holds of all role code, with the type check bypassed. Single misdeeds are in corpus/.
import { createEngine } from '../../engine/index.ts';
import { battle, pokemon } from '../../pokemon/index.ts';
import { handEdited, increment } from '../support/increments.ts';

const engine = createEngine({ world: pokemon, workers: 1 });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
const edited = (members, role = born) => handEdited(role, increment('Bad', members));
const atTurnEnd = (code) => `onTurnEnd() { ${code} }`;
afterAll(() => engine.close());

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
      const prototypes = [this, 0n, ...iterators].map(Object.getPrototypeOf);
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
});

test('weighing values changes the meaning of no expression', async () => {
  const body = `
    const none = undefined, some = { list: [3, 1, 2] }; let rest, others, text = 'a'
    ;[, ...rest] = some.list; ({ ...others } = some); for ([...rest] of [rest]); [[...rest]] = [rest];
    text += \`\${text}b\` + text.repeat(2);
    const seen = [none?.list.includes(1), none?.list.slice(1).length, none?.list!.map(String), some?.list?.join(''), typeof[1].map(String),
      new Array(1e9, 2), Array.from('ab', (each) => each + each), Math.max.apply(null, [1e9]), String(1e9), new Set([...rest, ...[]]).size,
      rest, others, text, (some.list.slice(1) as number[]).concat(1e9), String.raw\`a\${1}\`, [1e9].includes(1e9), (0, 'a') + 'b'];
    return JSON.stringify(seen);`;
  const expected = new Function(body.replace('!.', '.').replace(' as number[]', ''))();
  const { events } = await battle(engine, edited(`seen() { ${body} } onEntry() { this.say(this.seen()); }`), born);
  expect(events.find(({ kind }) => kind === 'say').text).toBe(expected);
});
