// These calls are made as a role that skipped the type check would make them.
import { duel, faultOf, lost, move } from './support.ts';

const NUMBERS = [Number.NaN, Infinity, '1', {}];
const AMOUNTS = [...NUMBERS, -1];
const TURNS = [Number.NaN, -1, 0, 1.5, '1'];
const WORDS = ['nonsense', 'constructor', 1, {}];
const NAMES = ['', 1, undefined, {}];

/** Each call, with `bad` in the place of one argument, and the values to try there. */
const CALLS = Object.entries({
  'foe.damage(bad)': AMOUNTS,
  'heal(bad)': AMOUNTS,
  'recoil(bad)': AMOUNTS,
  'drain(bad)': AMOUNTS,
  'foe.setHp(bad)': NUMBERS,
  'boost(bad, 1)': WORDS,
  "boost('attack', bad)": NUMBERS,
  'setStage(bad, 1)': WORDS,
  "setStage('attack', bad)": NUMBERS,
  'stageOf(bad)': WORDS,
  'stat(bad)': [...WORDS, 'accuracy'],
  "stat('attack', bad)": NUMBERS,
  'foe.inflict(bad)': WORDS,
  "foe.inflict('sleep', bad)": TURNS,
  'cure(bad)': WORDS,
  'hasStatus(bad)': WORDS,
  'hasType(bad)': WORDS,
  'setTypes(bad)': WORDS,
  'setTypes([bad])': WORDS,
  'skipTurn(bad)': TURNS,
  'lockMove(bad)': TURNS,
  'useMove(bad)': WORDS,
  'strike({ power: bad })': AMOUNTS,
  'strike({ damage: bad })': AMOUNTS,
  'strike({ accuracy: bad })': [Number.NaN, -1, '1'],
  'strike({ priority: bad })': NUMBERS,
  'strike({ critical: bad })': NUMBERS,
  'strike({ strikes: bad })': [...TURNS, [5, 2], [1]],
  'strike({ type: bad })': WORDS,
  'strike({ category: bad })': WORDS,
  'strike({ tags: bad })': ['contact', [1]],
  'strike({ [bad]: 1 })': WORDS,
  'secondary(bad, () => {})': [...AMOUNTS, 30],
  'secondary(1, bad)': WORDS,
  'chance(bad)': [...AMOUNTS, 30],
  'pick(bad)': [[], 'ab', undefined],
  'pick([1], [bad])': [...AMOUNTS, 0, undefined],
  'once(bad)': NAMES,
  'say(bad)': [1, undefined],
  'mark(bad)': NAMES,
  'hasMark(bad)': NAMES,
  'stacksOf(bad)': NAMES,
  'unmark(bad)': NAMES,
  "unmark('X', bad)": TURNS,
  "mark('X', bad)": [null, 1, { turn: 1 }],
  "mark('X', { turns: bad })": TURNS,
  "mark('X', { stacks: bad })": TURNS,
  "mark('X', { maxStacks: bad })": TURNS,
  "mark('X', { hp: bad })": AMOUNTS,
  "mark('X', { onEnd: bad })": WORDS,
  "mark('X', { hooks: bad })": [1, { onTurnEnds() {} }, { onTurnEnd: 1 }],
  'field.setWeather(bad)': WORDS,
  "field.setWeather('sun', bad)": TURNS,
  'field.setTerrain(bad)': WORDS,
  "field.setTerrain('misty', bad)": TURNS,
});

test.each(CALLS)('%s refuses what is not its kind, and nothing happens', async (call, values) => {
  const attempt = new Function('bad', `this.${call};`);
  const { battle, events } = await duel();
  const [wait] = battle.choices(1);
  for (const bad of values) {
    const known = {
      move: wait.move,
      perform() {
        attempt.call(this, bad);
      },
    };
    battle.sides[0].contender.keeper.reset(battle.sides.map(({ contender }) => contender.keeper));
    expect(faultOf(() => battle.playTurn(known, wait))).toMatchObject({
      side: 0,
      message: expect.stringContaining('must be'),
    });
  }
  expect(new Set(events.map(({ kind }) => kind))).toEqual(new Set(['turn', 'move']));
});

test.each([
  ['getPower', Number.NaN],
  ['getPower', Infinity],
  ['getPriority', '1'],
  ['getMoveType', 'Sound'],
  ['getTypes', ['Sound']],
  ['canAct', undefined],
])("a mark whose %s answers %p is its author's fault, not its holder's", async (hook, result) => {
  const { foe, turn } = await duel();
  foe.foe.mark('Jinx', { hooks: { [hook]: () => result } });
  expect(faultOf(() => turn('Tackle'))).toMatchObject({ side: 1, message: expect.stringContaining(hook) });
});

test("a bad reaction is the fault of the side that reacts, though the foe's move is under way", async () => {
  const { turn } = await duel('', 'onStruck() { this.heal(-1); }');
  expect(faultOf(() => turn('Tackle'))).toMatchObject({ side: 1 });
});

test("a field's first value cannot act, since the foe's talents could not answer yet", async () => {
  const sneak = "drop = this.foe.boost('attack', -6); onEntry() { this.say(String(this.drop)); }";
  await expect(duel(sneak)).rejects.toMatchObject({
    details: { side: 0, message: expect.stringContaining('onEntry') },
  });
});

describe('the view of the foe', () => {
  test('has no setter, no hook and nothing that only the foe may do', async () => {
    const { me } = await duel();
    for (const view of [me.foe, me.field]) expect(Object.isFrozen(view) && Reflect.ownKeys(view)).toEqual([]);
    expect(() => Object.assign(me.foe, { hp: 1 })).toThrow(TypeError);
    expect(['strike', 'useMove', 'getPower', 'foe', 'once'].filter((key) => key in me.foe)).toEqual([]);
  });

  test('gives only copies and frozen values', async () => {
    const { me, foe, turn } = await duel('', move('Flurry', 'this.strike();', { strikes: [2, 3] }));
    foe.mark('Doll', { tags: ['decoy'] });
    turn('Tackle', 'Flurry');
    const read = () => ['types', 'moves', 'marks', 'history'].map((key) => me.foe[key]);
    const before = JSON.stringify(read());
    const scribble = (value) => {
      if (typeof value !== 'object') return;
      for (const key of Object.keys(value)) {
        scribble(value[key]);
        Reflect.set(value, key, 'scribble');
      }
    };
    scribble(read());
    expect(JSON.stringify(read())).toBe(before);
  });

  test('acts as its viewer, even with a borrowed method', async () => {
    const { me, foe } = await duel();
    me.recoil.call(me.foe, 10);
    expect([lost(me), lost(foe)]).toEqual([10, 0]);
  });

  test('cannot be made by role code', async () => {
    const { me } = await duel();
    expect(() => new me.foe.constructor({})).toThrow('Only a battle can create a fighter');
  });
});

test('what both roles are shown of a hit is frozen', async () => {
  const { turn } = await duel('', 'onStruck(hit) { Object.assign(hit, { damage: 0 }); }');
  expect(faultOf(() => turn('Tackle'))).toMatchObject({ side: 1, message: expect.stringContaining('read only') });
});
