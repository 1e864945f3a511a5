import { duel, lost, move, ofKind, said, TACKLE } from './support.ts';

test('amounts round down but never to nothing, while recoil and drain round to the nearest', async () => {
  const { me } = await duel();
  expect([me.damage(20.9), me.damage(0.1), me.damage(0), me.recoil(2.5), me.heal(2.9), me.drain(2.5)]).toEqual([
    20, 1, 0, 3, 2, 3,
  ]);
});

test('healing stops at full HP', async () => {
  const { me } = await duel();
  me.foe.damage(10);
  expect([me.foe.heal(99), me.foe.hp, me.foe.hpFraction]).toEqual([10, 301, 1]);
});

test('no hook softens setHp', async () => {
  const { me } = await duel(
    'getIndirectDamage(amount, cause) { return 0; } getHealing(amount, cause) { return 0; } survivesLethal(cause) { return true; }',
  );
  expect([100, 999, -5].map((hp) => [me.setHp(hp), me.hp][1])).toEqual([100, 301, 0]);
});

test('a fainted role cannot be healed, attacked or changed', async () => {
  const { me, events } = await duel();
  const { foe } = me;
  foe.setHp(0);
  const logged = events.length;
  expect([
    foe.heal(9),
    foe.damage(9),
    foe.boost('speed', 1),
    foe.inflict('burn'),
    foe.mark('X'),
    me.strike({ power: 40 }).landed,
  ]).toEqual([0, 0, 0, false, false, false]);
  foe.setHp(9);
  foe.setStage('speed', 1);
  foe.setTypes(['Fire']);
  expect([foe.hp, events.length]).toEqual([0, logged]);
});

test.each([
  [30, 'strike'],
  [1, 'strike'],
  [1, 'poison'],
])('a role at %i HP survives a lethal %s, and revives in onDamaged', async (hp, cause) => {
  const { me, turn } = await duel(`
    saved = false;
    survivesLethal(cause) { this.saved = true; return true; }
    onDamaged() { if (this.saved) this.heal(99); }`);
  me.setHp(hp);
  if (cause === 'poison') me.inflict('poison');
  turn('Wait', cause === 'strike' ? 'Tackle' : 'Wait');
  expect(me.hp).toBe(100);
});

test('a role faints once, even if it finishes itself while answering the blow', async () => {
  const { turn } = await duel('', "onStruck() { this.setHp(0); } onFaint() { this.say('down'); }");
  const events = turn('Tackle');
  expect([ofKind(events, 'faint').length, said(events)]).toEqual([1, ['down']]);
});

describe.each([0, 1])('from seat %i', (seat) => {
  const seated = (mine, theirs) => (seat === 0 ? [mine, theirs] : [theirs, mine]);
  const DRAW = { winner: null, reason: 'doubleFaint' };

  test.each([
    ['recoil', move('Ram', 'this.strike(); this.recoil(999);'), ''],
    ['an explosion', move('Ram', 'this.setHp(0); this.strike();'), ''],
    ["the foe's last act", move('Ram', 'this.strike();'), 'onFaint() { this.foe.setHp(0); }'],
    ["the foe's last strike", move('Ram', 'this.strike();'), 'onFaint() { this.strike({ damage: 999 }); }'],
  ])('a knock-out that costs the attacker its life by %s is a draw', async (_how, mine, theirs) => {
    const { battle, turn } = await duel(...seated(mine, theirs));
    battle.sides[1 - seat].role.setHp(1);
    expect(ofKind(turn(...seated('Ram', 'Wait')), 'faint')).toHaveLength(2);
    expect(battle.result).toEqual(DRAW);
  });

  test('two faints at the end of one turn are a draw, whichever is first', async () => {
    const { battle, turn } = await duel(...seated('onTurnEnd() { this.setHp(0); }', ''));
    const poisoned = battle.sides[1 - seat].role;
    poisoned.setHp(1);
    poisoned.inflict('poison');
    turn();
    expect(battle.result).toEqual(DRAW);
  });

  test('a knock-out ends the battle before poison can take the winner', async () => {
    const { battle, me, foe, turn } = await duel();
    for (const role of [me, foe]) role.setHp(1);
    battle.sides[seat].role.inflict('poison');
    turn(...seated('Tackle', 'Wait'));
    expect(battle.result).toEqual({ winner: seat, reason: 'knockOut' });
  });

  test('a knock-out on entry ends the battle before its first turn', async () => {
    const { battle } = await duel(...seated('onEntry() { this.foe.setHp(0); }', ''));
    expect([battle.turn, battle.result]).toEqual([0, { winner: seat, reason: 'knockOut' }]);
  });
});

test.each(['onDamaged(amount) { this.foe.damage(amount); }', 'onStruck(hit) { this.strike({ damage: hit.damage }); }'])(
  'two roles with %s reflect once each',
  async (reflect) => {
    const { me, foe, turn } = await duel(reflect, reflect);
    turn('Tackle');
    expect([lost(me), lost(foe)]).toEqual([TACKLE, 2 * TACKLE]);
  },
);
