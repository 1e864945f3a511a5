import { powers, spar } from './hard-sparring.ts';

describe('Kilnback', () => {
  test('Stoked Shell adds 10% to Fire moves for each hit taken, up to 5', async () => {
    const { turn } = await spar('kilnback', 1);
    expect(turn('Cinder Spit', 'Double').powers).toEqual(powers(60));
    expect(turn('Cinder Spit', 'Double').powers).toEqual(powers(72));
    expect(turn('Throw', 'Double').powers).toEqual(powers(100));
    expect(turn('Cinder Spit').powers).toEqual(powers(90));
  });

  test('Vent grows with heat, and spends it only if it lands', async () => {
    const { turn } = await spar('kilnback', 2);
    turn('Wait', 'Double');
    turn('Vent', 'Protect');
    expect(turn('Vent').powers).toEqual(powers(96));
    expect(turn('Vent').powers).toEqual(powers(40));
  });

  test('Glaze softens physical hits from 3 heat, until water quenches it', async () => {
    const { me, turn, repeat } = await spar('kilnback', 3);
    expect(repeat(3, 'Wait', 'Jab').taken).toBe(40);
    expect(turn('Wait', 'Jab').taken).toBe(30);
    expect(turn('Wait', 'Splash').taken).toBe(40);
    expect(me.stageOf('defense')).toBe(1);
    expect(turn('Cinder Spit').powers).toEqual(powers(60));
  });

  test('Bank the Coals heals a quarter and adds 2 heat, but fails from 4 heat', async () => {
    const { me, turn, repeat } = await spar('kilnback', 4);
    me.setHp(50);
    expect(repeat(2, 'Bank the Coals').gained).toBe(90);
    expect(turn('Bank the Coals').gained).toBe(0);
    expect(turn('Cinder Spit').powers).toEqual(powers(84));
  });

  test('Meltdown bursts at 5 heat and leaves 2', async () => {
    const { turn, repeat } = await spar('kilnback', 5);
    expect(repeat(2, 'Bank the Coals').indirect).toBe(0);
    expect(turn('Wait', 'Beam')).toMatchObject({ indirect: 266, gained: -70 });
    expect(turn('Cinder Spit').powers).toEqual(powers(72));
  });

  test('the better Vent keeps half the heat, and burns 15% of the time for each heat', async () => {
    const { foe, pins, turn, repeat } = await spar('kilnback', 6);
    repeat(2, 'Bank the Coals');
    pins.secondary = 0.61;
    expect(turn('Vent').powers).toEqual(powers(168));
    expect(foe.status).toBeUndefined();
    pins.secondary = 0.29;
    expect(turn('Vent').powers).toEqual(powers(96));
    expect(foe.status).toBe('burn');
  });
});

describe('Usurat', () => {
  test('Buy Now Pay Later halves a hit, and collects as much again by halves', async () => {
    const { turn } = await spar('usurat', 1);
    expect(turn('Wait', 'Slam')).toMatchObject({ taken: 50, gained: -75 });
    expect([1, 2, 3, 4, 5, 6].map(() => turn().gained)).toEqual([-13, -6, -3, -2, -1, 0]);
  });

  test('Pass the Bill adds the debt to its power, and clears it only if it lands', async () => {
    const { turn } = await spar('usurat', 2);
    turn('Wait', 'Slam');
    expect(turn('Pass the Bill', 'Protect').gained).toBe(-13);
    expect(turn('Pass the Bill')).toMatchObject({ powers: powers(62), gained: 0 });
  });

  test('Payday Loan heals half on credit, and fails above 50 debt', async () => {
    const { me, turn } = await spar('usurat', 3);
    me.setHp(100);
    expect(turn('Payday Loan').gained).toBe(170 - 85);
    expect(turn('Payday Loan').gained).toBe(-43);
    expect(me.stageOf('speed')).toBe(1);
  });

  test('Windfall Tax takes 1/16 for a status move and pays off debt', async () => {
    const { turn } = await spar('usurat', 4);
    expect(turn('Wait', 'Slam').indirect).toBe(0);
    expect(turn('Wait', 'Focus')).toMatchObject({ indirect: 100, gained: 0 });
  });

  test('Bankruptcy cancels one fatal payment, at the price of its raised stages', async () => {
    const { me, turn } = await spar('usurat', 5);
    me.boost('speed', 2);
    me.setHp(60);
    turn('Wait', 'Slam');
    expect([me.hp, me.stageOf('speed'), me.stageOf('attack')]).toEqual([10, 0, -1]);
    me.setHp(60);
    turn('Wait', 'Slam');
    expect(me.hp).toBe(0);
  });

  test('Clean Books replaces Payday Loan, and adds a quarter to power without debt', async () => {
    const { turn, choices } = await spar('usurat', 6);
    expect(choices()).not.toContain('Payday Loan');
    expect(turn('Throw', 'Slam').powers).toEqual(powers(125));
    expect(turn('Throw').powers).toEqual(powers(100));
  });
});

describe('Mycelord', () => {
  test('Spore Colony takes 1/32 a turn for each contact hit, up to 4', async () => {
    const { turn, repeat } = await spar('mycelord', 1);
    expect(turn('Wait', 'Shot').indirect).toBe(0);
    expect(turn('Wait', 'Jab').indirect).toBe(50);
    expect(repeat(2, 'Wait', 'Double').indirect).toBe(200);
  });

  test('Puffball plants 2 spores, poisons when they overflow, and spares Grass types', async () => {
    const { foe, turn, repeat } = await spar('mycelord', 2);
    expect(repeat(2, 'Puffball').indirect).toBe(200);
    expect(foe.status).toBeUndefined();
    turn('Puffball');
    expect(foe.status).toBe('poison');
    const grass = await spar('mycelord', 2, { types: ['Grass'] });
    expect(grass.turn('Puffball').indirect).toBe(0);
  });

  test('Harvest Caps heals a tenth for each spore, and cures from 3', async () => {
    const { me, turn, repeat } = await spar('mycelord', 3);
    me.setHp(100);
    me.inflict('paralysis');
    turn('Puffball');
    expect(turn('Harvest Caps')).toMatchObject({ powers: powers(60), gained: 74, indirect: 0 });
    expect(me.status).toBe('paralysis');
    repeat(2, 'Puffball');
    expect(turn('Harvest Caps').gained).toBe(148);
    expect(me.status).toBeUndefined();
  });

  test('Damp Rot grows a spore a turn in rain, and Fire moves burn off two', async () => {
    const { me, turn } = await spar('mycelord', 4);
    turn('Wait', 'Jab');
    me.field.setWeather('rain');
    expect([turn().indirect, turn().indirect]).toEqual([50, 100]);
    expect(turn('Wait', 'Flame').indirect).toBe(50);
  });

  test('Puppet Threads softens hits by 5% a spore, and blocks status moves at 4', async () => {
    const { me, turn } = await spar('mycelord', 5);
    expect(turn('Puffball', 'Slam').taken).toBe(90);
    turn('Wait', 'Growl');
    expect(turn('Puffball', 'Slam').taken).toBe(80);
    turn('Wait', 'Growl');
    expect(me.stageOf('attack')).toBe(-1);
  });

  test('Fruiting Body regrows once from the spores, counting the one just planted', async () => {
    const { me, turn } = await spar('mycelord', 6);
    me.setHp(10);
    expect(turn('Puffball', 'Jab').indirect).toBe(0);
    expect(me.hp).toBe(1 + 139);
    me.setHp(10);
    turn('Puffball', 'Jab');
    expect(me.hp).toBe(0);
  });
});

describe('Dynamole', () => {
  test('Flywheel adds 20% Speed for each contact move up to 3, and runs down', async () => {
    const { me, turn, repeat } = await spar('dynamole', 1);
    repeat(4, 'Tackle');
    expect(me.stat('speed')).toBe(314);
    turn('Throw');
    expect(me.stat('speed')).toBe(274);
  });

  test('Arc Chain hits once more for each charge, even a Ground type', async () => {
    const { turn, repeat } = await spar('dynamole', 2, { types: ['Ground'] });
    repeat(2, 'Tackle');
    expect(turn('Arc Chain').powers).toEqual(powers(30, 30, 30));
    expect(turn('Arc Chain').powers).toEqual(powers(30));
    expect(turn('Jolt').dealt).toBe(0);
  });

  test('Tunnel Bore hides for a turn from all but Ground moves, or strikes at once at full charge', async () => {
    const { turn } = await spar('dynamole', 3);
    expect(turn('Tunnel Bore', 'Jab')).toMatchObject({ dealt: 0, taken: 0 });
    expect(turn('Tunnel Bore', 'Jab')).toMatchObject({ powers: powers(90), taken: 40 });
    expect(turn('Tunnel Bore', 'Quake')).toMatchObject({ dealt: 0, taken: 40 });
    expect(turn('Tunnel Bore').powers).toEqual(powers(90));
    expect(turn('Tunnel Bore').powers).toEqual(powers(90));
  });

  test('Circuit Breaker spends 2 charge to shed a status and paralyse the foe', async () => {
    const { me, foe, turn, repeat } = await spar('dynamole', 4);
    repeat(2, 'Tackle');
    turn('Tackle', 'Scorch');
    expect([me.status, foe.status]).toEqual([undefined, 'paralysis']);
    turn('Wait', 'Scorch');
    expect(me.status).toBe('burn');
  });

  test('Mains Supply brings 3 turns of electric terrain at full charge, in which none leaks', async () => {
    const { me, turn, repeat } = await spar('dynamole', 5);
    repeat(2, 'Tackle');
    expect(me.field.terrain).toBeUndefined();
    turn('Tackle');
    turn();
    expect(me.field.terrain).toBe('electric');
    turn();
    expect([me.field.terrain, me.stat('speed')]).toEqual([undefined, 314]);
    turn();
    expect(me.stat('speed')).toBe(274);
  });
});

describe('Hydrabud', () => {
  test('Many Heads adds 10% Attack for each heavy hit that is not Fire', async () => {
    const { me, turn } = await spar('hydrabud', 1);
    turn('Wait', 'Jab');
    turn('Wait', 'Blaze');
    expect(me.stat('attack')).toBe(216);
    turn('Wait', 'Slam');
    expect(me.stat('attack')).toBe(238);
  });

  test('Snapping Chorus bites once a head, harder each time, and 90% accurately', async () => {
    const { pins, turn } = await spar('hydrabud', 2);
    expect(turn('Snapping Chorus', 'Slam').powers).toEqual(powers(30));
    expect(turn('Snapping Chorus').powers).toEqual(powers(33, 44));
    pins.accuracy = 0.9;
    expect(turn('Snapping Chorus').dealt).toBe(0);
  });

  test('Self-Prune pays an eighth for a head and sheds lowered stages, up to 4 heads', async () => {
    const { me, turn, repeat } = await spar('hydrabud', 3);
    me.boost('attack', -2);
    expect(repeat(3, 'Self-Prune').gained).toBe(-46);
    expect(me.stat('attack')).toBe(281);
    expect(turn('Self-Prune').gained).toBe(0);
  });

  test('Night Watch stops confusion at 2 heads, and sleep and critical hits at 3', async () => {
    const { me, turn } = await spar('hydrabud', 4);
    turn('Self-Prune', 'Dizzy');
    expect(me.hasStatus('confusion')).toBe(false);
    const critical = turn('Wait', 'Crit').taken;
    turn('Wait', 'Lull');
    expect(me.status).toBe('sleep');
    me.cure();
    turn('Self-Prune', 'Lull');
    expect(me.status).toBeUndefined();
    expect(critical / turn('Wait', 'Crit').taken).toBeCloseTo(1.5, 1);
  });

  test('Grazing Heads heals 1/32 for each extra head, and a burn withers them', async () => {
    const { me, turn, repeat } = await spar('hydrabud', 5);
    repeat(2, 'Self-Prune');
    expect(turn().gained).toBe(23);
    expect(turn('Wait', 'Scorch').gained).toBe(-23);
    expect(me.stat('attack')).toBe(238);
  });

  test('the revised Snapping Chorus grows by 15 a bite, goes on after a miss, and lowers Defense from three bites', async () => {
    const { foe, turn } = await spar('hydrabud', 6);
    turn('Self-Prune');
    expect(turn('Snapping Chorus').powers).toEqual(powers(33, 49.5));
    expect(foe.stageOf('defense')).toBe(0);
    turn('Self-Prune');
    expect(turn('Snapping Chorus').powers).toEqual(powers(36, 54, 72));
    expect(foe.stageOf('defense')).toBe(-1);
    foe.mark('Duck', { hooks: { blocksMove: () => foe.once('Duck') } });
    expect(turn('Snapping Chorus').powers).toHaveLength(2);
  });
});
