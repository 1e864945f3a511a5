import { arena, fighter } from '../support/arena.ts';
import { duel, lost, TACKLE } from './support.ts';

test('a stat asked for at stage 0 leaves out its stages', async () => {
  const { me } = await duel();
  me.boost('defense', 2);
  expect([me.stat('defense'), me.stat('defense', 0), me.stat('defense', -2), me.highestStat()]).toEqual([
    392,
    196,
    98,
    'defense',
  ]);
});

test('a stage stays within 6 either way, and boost says how far it moved', async () => {
  const { me } = await duel();
  expect([4, 4, 1, -20].map((delta) => me.foe.boost('speed', delta))).toEqual([4, 2, 0, -12]);
  me.setStage('speed', 99);
  expect([me.stageOf('speed'), me.foe.stageOf('speed')]).toEqual([6, -6]);
});

test('setStage passes every hook', async () => {
  const { me } = await duel('getStageChange(change) { return 0; } onStageChanged() { this.damage(1); }');
  me.setStage('attack', -2);
  expect([me.stageOf('attack'), lost(me)]).toEqual([-2, 0]);
});

test('a stat can be defined by another of its own', async () => {
  const { me } = await duel("getStat(stat) { return stat === 'attack' ? this.stat('speed') + 1 : 500; }");
  expect(me.stat('attack')).toBe(501);
});

test("two roles that each define a stat by the other's meet the plain stat", async () => {
  const copy = 'getStat(stat) { return this.foe.stat(stat) + 1; }';
  const { me, foe } = await arena(await fighter({}, copy), await fighter({ stats: { attack: 30 } }, copy));
  expect([me.stat('attack'), foe.stat('attack')]).toEqual([198, 98]);
});

test("two roles that each ask for the other's highest stat keep their talents through the turn", async () => {
  const rival = 'getStat(stat) { return this.foe.stat(this.foe.highestStat()); } getStrikeCount(move) { return 2; }';
  const { me, foe, turn } = await duel(rival, rival);
  turn('Tackle', 'Tackle');
  expect([lost(me), lost(foe)]).toEqual([2 * TACKLE, 2 * TACKLE]);
});
