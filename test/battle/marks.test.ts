import { arena, fighter } from '../support/arena.ts';
import { duel, lost, move, said, statusMove, TACKLE } from './support.ts';

const TAR = "mark('Tarred', { turns: 2, hooks: { onTurnEnd: (holder) => holder.damage(10) } })";

test("a mark's hooks run for its holder until its turns are over, counting the turn that placed it", async () => {
  const { foe, turn } = await duel(statusMove('Tar', `this.foe.${TAR};`));
  turn('Tar');
  expect(foe.hasMark('Tarred')).toBe(true);
  turn();
  expect(foe.hasMark('Tarred')).toBe(false);
  turn();
  expect(lost(foe)).toBe(20);
});

describe.each(['onEntry', 'onTurnEnd'])('a mark placed in %s', (hook) => {
  test.each([
    ['a slower foe', 'this.foe', 99, [0, 20]],
    ['a faster foe', 'this.foe', 10, [0, 20]],
    ['itself', 'this', 99, [20, 0]],
    ['the field', 'this.field', 99, [20, 20]],
  ])('on %s lasts two whole turns', async (_place, target, speed, losses) => {
    const role = await fighter({ stats: { speed } }, `${hook}() { if (this.once('tar')) ${target}.${TAR}; }`);
    const { me, foe, turn } = await arena(role, await fighter());
    if (hook === 'onTurnEnd') turn();
    expect([lost(me), lost(foe)]).toEqual([0, 0]);
    for (let turns = 0; turns < 3; turns++) turn();
    expect([lost(me), lost(foe)]).toEqual(losses);
  });
});

test('a mark that is renewed at every turn end still acts at each', async () => {
  const { me, turn } = await duel(`onTurnEnd() { this.${TAR}; }`);
  for (let turns = 0; turns < 4; turns++) turn();
  expect(lost(me)).toBe(30);
});

test('marking again adds stacks, restarts the turns, and keeps the options that it leaves out', async () => {
  const { me, turn } = await duel();
  me.mark('Rage', { turns: 2, maxStacks: 3, tags: ['stance'], hooks: { getStat: (stat) => stat * 2 } });
  turn();
  me.mark('Rage', { stacks: 5 });
  turn();
  expect([me.stacksOf('stance'), me.stat('attack')]).toEqual([3, 392]);
  turn();
  expect([me.stacksOf('Rage'), me.stat('attack')]).toEqual([0, 196]);
});

test('marks are found by name or tag in any case, and lose stacks one by one', async () => {
  const { me } = await duel();
  me.mark('Charge', { stacks: 3, tags: ['Counter'] });
  expect([me.unmark('COUNTER', 2), me.stacksOf('charge'), me.marks.map(({ name }) => name)]).toEqual([
    true,
    1,
    ['Charge'],
  ]);
  expect([me.unmark('Charge', 2), me.marks, me.unmark('Charge')]).toEqual([true, [], false]);
});

test('onEnd is told whether the mark expired, or was removed or broken', async () => {
  const { me, turn, events } = await duel();
  for (const [name, options] of Object.entries({ Timed: { turns: 1 }, Removed: {}, Broken: { hp: 1 } })) {
    me.mark(name, { ...options, onEnd: (expired) => me.say(`${name} ${expired}`) });
  }
  me.unmark('Removed');
  turn('Wait', 'Tackle');
  expect(said(events)).toEqual(['Removed false', 'Broken false', 'Timed true']);
});

test("talents answer first, then the field's marks, then its own, oldest first", async () => {
  const { me } = await duel('getStat(stat) { return 1; }');
  const append = (digit) => ({ hooks: { getStat: (soFar) => soFar * 10 + digit } });
  me.mark('Older', append(3));
  me.mark('Newer', append(4));
  me.field.mark('Field', append(2));
  expect(me.stat('speed')).toBe(1234);
});

test("a role cannot replace the foe's mark by using its name", async () => {
  const { me, foe, turn } = await duel();
  foe.foe.mark('Seed', { hooks: { onTurnEnd: (holder) => holder.damage(10) } });
  me.mark('Seed', { hooks: {} });
  turn();
  expect(lost(me)).toBe(10);
});

test("a mark's hook does not fire inside itself, even if it places the mark anew", async () => {
  const { me } = await duel();
  const bleed = () => me.mark('Bleed', { hooks: { onDamaged: () => [bleed(), me.damage(1)] } });
  bleed();
  me.damage(10);
  expect(lost(me)).toBe(11);
});

test('a mark that is removed during an event does not answer it', async () => {
  const { me, turn } = await duel(`onEntry() { this.${TAR}; } onTurnEnd() { this.unmark('Tarred'); }`);
  turn();
  expect(lost(me)).toBe(0);
});

test("the foe's onHit mark on an attacker strikes with a move of its own", async () => {
  const { me, foe, turn } = await duel(move('Flurry', 'this.strike();', { strikes: 2 }));
  foe.foe.mark('Thorns', { hooks: { onHit: () => foe.strike({ damage: 5 }) } });
  turn('Flurry');
  expect([lost(me), lost(foe)]).toEqual([10, 2 * TACKLE]);
});

test.each([3, 50])('%i marks on one hook each get the value so far, oldest first', async (count) => {
  const { me } = await duel();
  const before = me.stat('speed');
  for (let index = 0; index < count; index++) {
    const getStat = (soFar, stat) =>
      stat === 'speed' ? (index === 1 ? 2 * soFar : soFar + Math.sign(me.stat('attack'))) : soFar;
    me.mark(`Wind ${index}`, { hooks: { getStat } });
  }
  expect(me.stat('speed')).toBe(2 * (before + 1) + count - 2);
});
