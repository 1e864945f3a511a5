import { ALMOST_ONE, duel, faultOf, lost, move, ofKind, said, statusMove, TACKLE } from './support.ts';

const BREAKER = 'ignoresFoeTalents(move) { return true; }';

test('a strike sums its hits, and reports the HP really lost', async () => {
  const { me, foe } = await duel();
  foe.setHp(100);
  expect(me.strike({ power: 40, strikes: 5 })).toMatchObject({
    landed: true,
    hits: 3,
    damage: 100,
    critical: false,
    effectiveness: 1,
  });
});

test('options change one strike alone', async () => {
  const { turn } = await duel(move('Combo', "this.strike({ type: 'Fighting' }); this.strike();"));
  expect(ofKind(turn('Combo'), 'damage').map(({ amount }) => amount)).toEqual([64, TACKLE]);
});

test('a power makes the strike of a Status move an attack', async () => {
  const { foe, turn } = await duel(statusMove('Feint', 'this.strike({ power: 40 });'));
  turn('Feint');
  expect(lost(foe)).toBe(TACKLE);
});

test('a Status move ignores the type chart, but a powder does nothing to Grass', async () => {
  const { me, foe } = await duel();
  foe.setTypes(['Ghost', 'Grass']);
  expect([[], ['powder']].map((tags) => me.strike({ category: 'Status', power: 0, tags }).landed)).toEqual([
    true,
    false,
  ]);
});

test("fixed damage skips the formula and the attacker's talents, but not immunity or the defender's", async () => {
  const { me, foe } = await duel(
    'getDamageDealt(hit) { return hit.damage * 9; }',
    'getDamageTaken(hit) { return hit.damage - hit.move.name.length; }',
  );
  expect(me.strike({ name: 'Jab', type: 'Fighting', damage: 50 }).damage).toBe(47);
  foe.setTypes(['Ghost']);
  expect(me.strike({ damage: 50 })).toMatchObject({ landed: false, effectiveness: 0 });
});

test('outside a move, a strike must be described', async () => {
  const { turn } = await duel('onTurnEnd() { this.strike(); }');
  expect(faultOf(turn)).toMatchObject({ side: 0, message: expect.stringContaining('Outside a move') });
});

test("a reaction's strike takes nothing from the move under way", async () => {
  const { foe, me, turn } = await duel(
    `${move('Flurry', 'this.strike();', { strikes: 2 })} onDamaged() { this.strike({ damage: 1 }); }`,
    'onStruck(hit) { if (hit.move.name === "Flurry") this.foe.damage(1); }',
  );
  turn('Flurry');
  expect([lost(foe), me.history.lastMoveFailed]).toEqual([2 * TACKLE + 2, false]);
});

test('onHit belongs to the move, so it can strike with it again', async () => {
  const { foe, turn } = await duel('onHit() { this.strike(); }');
  turn('Tackle');
  expect(lost(foe)).toBe(2 * TACKLE);
});

test('each drop of accuracy makes a move miss more', async () => {
  const { me, foe, pins } = await duel();
  const hitsAt = (stage, percent) => {
    me.setStage('accuracy', stage);
    pins.accuracy = percent / 100;
    return me.strike({ damage: 1 }).landed;
  };
  for (const [drop, percent] of [75, 60, 50, 42, 37, 33].entries()) {
    expect([hitsAt(-1 - drop, percent - 0.5), hitsAt(-1 - drop, percent + 0.5)]).toEqual([true, false]);
  }
  expect(lost(foe)).toBe(6);
});

test('a lowered critical stage is never critical', async () => {
  const { me } = await duel('', '', { critical: 0 });
  me.boost('critical', -1);
  expect(me.strike({ power: 40 }).critical).toBe(false);
});

test.each([
  ['a Flying type', "getTypes() { return ['Flying']; }"],
  ['an airborne foe', 'isAirborne() { return true; }'],
])('getEffectiveness can lift the immunity of %s to Ground', async (_foe, talent) => {
  const landed = async (mine) => (await duel(mine, talent)).me.strike({ type: 'Ground', power: 40 }).landed;
  expect(await landed('')).toBe(false);
  expect(await landed('getEffectiveness(move, type) { return super.getEffectiveness(move, type) || 1; }')).toBe(true);
});

test('confusion damage reaches no hook that expects a move', async () => {
  const { me, turn } = await duel(
    'getDamageTaken(hit) { return hit.move.power; } onStruck(hit) { this.say(hit.move.name); } onDamaged(amount, cause) { this.say(cause); }',
    '',
    { confusion: 0 },
  );
  me.inflict('confusion');
  expect(said(turn('Tackle'))).toEqual(['confusion']);
});

test("a refused secondary effect does nothing to the foe, by any means, but still helps the move's user", async () => {
  const effect = "this.boost('speed', 1); this.strike(); this.foe.inflict('burn');";
  const { me, foe, turn } = await duel(
    move('Trick', `this.secondary(1, () => { ${effect} }); this.foe.damage(1);`),
    'acceptsSecondary(move) { return false; }',
  );
  turn('Trick');
  expect([me.stageOf('speed'), lost(foe), foe.status]).toEqual([1, 1, undefined]);
});

test('a secondary effect says whether its chance came true', async () => {
  const { me } = await duel('', '', { secondary: 0.3 });
  expect([0, 0.3, 0.31, 1].map((chance) => me.secondary(chance, () => {}))).toEqual([false, false, true, true]);
});

describe("passing the foe's talents", () => {
  const STRONG = 'getStat(stat) { return super.getStat(stat) * 2; }';

  test('ends with the move', async () => {
    const { me, turn } = await duel(BREAKER, 'acceptsStatus(status, byFoe) { return false; }');
    turn('Tackle');
    expect(me.foe.inflict('burn')).toBe(false);
  });

  test('holds for a strike outside a move', async () => {
    const { me, foe } = await duel(BREAKER, STRONG);
    expect([me.strike({ power: 40 }).damage, foe.stat('defense')]).toEqual([TACKLE, 392]);
  });

  test("leaves the foe's talents and marks on for its own counter-attack", async () => {
    const { me, foe, turn } = await duel(
      `${BREAKER} bypassesMark(move, mark) { return true; }`,
      `${STRONG} onStruck() { this.strike({ power: 10 }); }`,
    );
    foe.mark('Might', { hooks: { getStat: (stat) => stat * 2 } });
    turn('Head Bump');
    expect([lost(foe), lost(me)]).toEqual([72, TACKLE]);
  });
});

test('a miss, a block and an immunity each count as a failed move', async () => {
  const { me, foe, turn } = await duel('', '', { accuracy: ALMOST_ONE });
  const outcome = () => [ofKind(turn('Tackle'), 'avoid')[0]?.reason, me.history.lastMoveFailed];
  expect(outcome()).toEqual([undefined, false]);
  foe.boost('evasion', 1);
  expect(outcome()).toEqual(['miss', true]);
  foe.setTypes(['Ghost']);
  expect(outcome()).toEqual(['immune', true]);
  foe.mark('Guard', { hooks: { blocksMove: () => true } });
  expect(outcome()).toEqual(['block', true]);
});
