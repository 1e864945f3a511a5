import { arena, fighter } from '../support/arena.ts';
import { duel, lost, move, statusMove, TACKLE } from './support.ts';

const BURN = "if (this.strike().landed) this.foe.inflict('burn');";

async function againstDecoy(members, hp = 100) {
  const game = await duel(members);
  game.foe.mark('Doll', { hp });
  return game;
}

test('a decoy takes a whole hit and its effects, even the hit that breaks it', async () => {
  const { foe, turn } = await againstDecoy(move('Scorch', BURN), 10);
  turn('Scorch');
  expect([lost(foe), foe.status, foe.hasMark('Doll')]).toEqual([0, undefined, false]);
  turn('Scorch');
  expect(foe.status).toBe('burn');
});

test('the later hits of a volley pass a broken decoy, and so do the effects', async () => {
  const { foe, turn } = await againstDecoy(move('Scorch', BURN, { strikes: 2 }), 10);
  turn('Scorch');
  expect([lost(foe), foe.status]).toEqual([TACKLE + 18, 'burn']);
});

test.each([
  [[], undefined],
  [['sound'], 'burn'],
  [['bypasssub'], 'burn'],
])('a Status move with the tags %j leaves the status %s behind a decoy', async (tags, status) => {
  const { foe, turn } = await againstDecoy(statusMove('Hex', BURN, { tags }));
  turn('Hex');
  expect(foe.status).toBe(status);
});

test("a move that hit a decoy still affects its user, and the user's reactions reach the foe", async () => {
  const { me, foe, turn } = await againstDecoy(
    `${move('Ram', 'this.recoil(this.strike().damage); this.foe.damage(1);')} onDamaged() { this.foe.damage(7); }`,
  );
  turn('Ram');
  expect([lost(me), lost(foe)]).toEqual([TACKLE, 7]);
});

test.each([
  ['another move', "this.useMove('Shrug');"],
  ['a strike that misses', 'this.strike({ accuracy: 0 });'],
  ['a secondary effect', 'this.secondary(1, () => this.heal(1));'],
])("%s in between does not let a move's effects past the decoy", async (_what, between) => {
  const { foe, turn } = await againstDecoy(
    `${statusMove('Shrug', "this.say('.');")} ${move('Scorch', `this.strike(); ${between} this.foe.inflict('burn');`)}`,
  );
  turn('Scorch');
  expect(foe.status).toBeUndefined();
});

test('a decoy stops nothing once the move is over', async () => {
  const { foe, turn } = await againstDecoy(
    'onAfterMove() { this.foe.damage(1); } onTurnEnd() { this.strike({ damage: 1 }); this.foe.damage(2); }',
  );
  turn('Tackle');
  expect(lost(foe)).toBe(3);
});

test('a decoy tells what it can still take, and can be built up', async () => {
  const { me, foe, turn } = await arena(await fighter(), await fighter());
  me.mark('Snowman', { hp: 100 });
  const [{ amount }] = turn('Wait', 'Tackle').filter(({ kind }) => kind === 'decoyHit');
  me.mark('Snowman', { hp: me.decoyHp + 20 });
  expect([foe.foe.decoyHp, foe.decoyHp]).toEqual([120 - amount, 0]);
});
