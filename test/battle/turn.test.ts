import { duel, faultOf, hindrances, lost, move, movesUsed, said, statusMove, TACKLE } from './support.ts';

const CHARGE = move('Beam', 'if (this.lockMove(2) === 1) return; this.strike();');
const choices = (battle) => battle.choices(0).map((known) => known.move.name);

test('a charging move is the only choice until it strikes', async () => {
  const { battle, foe, turn } = await duel(CHARGE);
  turn('Beam');
  expect([choices(battle), lost(foe)]).toEqual([['Beam'], 0]);
  turn();
  expect([choices(battle).length, lost(foe)]).toEqual([3, TACKLE]);
});

test('lockMove counts its turns, and starts again at the next use', async () => {
  const { turn, events } = await duel(move('Roll', 'this.say(String(this.lockMove(3)));'));
  for (let turns = 0; turns < 4; turns++) turn('Roll');
  expect(said(events)).toEqual(['1', '2', '3', '1']);
});

test('a lost turn breaks a lock, but a ban does not', async () => {
  const { battle, me, foe, turn } = await duel(CHARGE);
  turn('Beam');
  me.inflict('sleep', 1);
  turn();
  expect([choices(battle).length, lost(foe)]).toEqual([3, 0]);
  turn('Beam');
  me.mark('Ban', { hooks: { allowsMove: () => false } });
  turn();
  expect(lost(foe)).toBe(TACKLE);
});

test('lockMove outside a move is a fault', async () => {
  const { turn } = await duel('onTurnEnd() { this.lockMove(2); }');
  expect(faultOf(turn)).toMatchObject({ side: 0, message: 'lockMove works only inside a move' });
});

test('skipTurn costs the next actions, and two skips do not add up', async () => {
  const { me, turn } = await duel(move('Blast', 'this.skipTurn(); this.foe.skipTurn(2); this.foe.skipTurn();'));
  expect([turn('Blast'), turn()].map(hindrances)).toEqual([['skip'], ['skip', 'skip']]);
  expect([me.history.lastMoveFailed, hindrances(turn())]).toEqual([false, []]);
});

test('a move that is banned after it was chosen is lost', async () => {
  const ban = "this.foe.mark('Ban', { hooks: { allowsMove: () => false } });";
  const { turn } = await duel(statusMove('Hush', ban));
  expect(hindrances(turn('Hush', 'Tackle'))).toEqual(['forbidden']);
});

test('useMove runs a whole move inside another, which then goes on', async () => {
  const { foe, turn } = await duel(move('Combo', "this.useMove('head-bump'); this.strike();"));
  expect([movesUsed(turn('Combo')), lost(foe)]).toEqual([['Combo', 'Head Bump', 'Wait'], 72 + TACKLE]);
});

test('a role that repeats its last move can repeat a Struggle that the foe forced on it', async () => {
  const { foe, turn } = await duel('onAfterMove(move) { this.useMove(move.name); }');
  foe.foe.mark('Ban', { hooks: { allowsMove: () => false } });
  expect(movesUsed(turn('Struggle'))).toEqual(['Struggle', 'Struggle', 'Wait']);
});

test('a change of speed in onTurnStart orders that very turn', async () => {
  const { turn } = await duel('', "onTurnStart() { this.boost('speed', 1); }");
  expect(movesUsed(turn('Tackle', 'Head Bump'))).toEqual(['Head Bump', 'Tackle']);
});

test('luck settles a speed tie', async () => {
  const { turn } = await duel('', '', { speedTie: 0.5 });
  expect(movesUsed(turn('Tackle', 'Head Bump'))).toEqual(['Head Bump', 'Tackle']);
});
