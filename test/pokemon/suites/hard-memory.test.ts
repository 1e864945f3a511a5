import { powers, spar } from './hard-sparring.ts';

describe('Horolisk', () => {
  test('Tick Tock favours physical moves on odd turns and special moves on even ones', async () => {
    const { turn } = await spar('horolisk', 1);
    expect(['Throw', 'Throw', 'Ray', 'Ray'].flatMap((name) => turn(name).powers)).toEqual(powers(130, 80, 80, 130));
  });

  test('Alarm Bell rings two turns later for a quarter, wakes the foe and cannot be reset', async () => {
    const { foe, turn, repeat } = await spar('horolisk', 2);
    expect(repeat(2, 'Alarm Bell').indirect).toBe(0);
    foe.inflict('sleep', 3);
    expect(turn().indirect).toBe(400);
    expect(foe.status).toBeUndefined();
    expect(turn().indirect).toBe(0);
  });

  test("Rewind returns once to the HP of the previous turn's start", async () => {
    const { turn } = await spar('horolisk', 3);
    expect(turn('Rewind', 'Jab').gained).toBe(-40);
    turn('Wait', 'Slam');
    expect(turn('Rewind').gained).toBe(100);
    turn('Wait', 'Slam');
    expect(turn('Rewind').gained).toBe(0);
  });

  test('On the Hour puts its attacks first and makes them sure on every third turn', async () => {
    const { me, pins, turn, repeat } = await spar('horolisk', 4, { speed: 200 });
    me.boost('accuracy', -6);
    pins.accuracy = 0.9;
    expect(repeat(2, 'Throw')).toMatchObject({ order: ['Wait', 'Throw'], dealt: 0 });
    expect(turn('Throw')).toMatchObject({ order: ['Throw', 'Wait'], powers: powers(130) });
  });

  test('the reworked Tick Tock guards against the other kind instead of weakening it', async () => {
    const { turn } = await spar('horolisk', 5);
    expect(turn('Ray', 'Beam')).toMatchObject({ powers: powers(100), taken: 32 });
    expect(turn('Ray', 'Beam')).toMatchObject({ powers: powers(130), taken: 40 });
    expect(turn('Throw', 'Jab')).toMatchObject({ powers: powers(130), taken: 40 });
    expect(turn('Throw', 'Jab')).toMatchObject({ powers: powers(100), taken: 32 });
  });

  test('Snooze trades a hanging bell for an eighth and a lost action, but not through a substitute', async () => {
    const { turn } = await spar('horolisk', 6);
    expect(turn('Snooze', 'Jab')).toMatchObject({ powers: powers(55), indirect: 0, taken: 40 });
    turn('Alarm Bell');
    expect(turn('Snooze', 'Jab')).toMatchObject({ indirect: 200, taken: 0 });
    expect(turn('Wait', 'Shot')).toMatchObject({ indirect: 0, taken: 32 });
    turn('Alarm Bell');
    expect(turn('Snooze', 'Decoy').indirect).toBe(0);
    expect(turn().indirect).toBe(400);
  });
});

describe('Archivowl', () => {
  test('Catalogue softens a type by 30% from its second hit', async () => {
    const { turn } = await spar('archivowl', 1);
    expect(turn('Wait', 'Double').taken).toBe(40 + 28);
    expect(turn('Wait', 'Flame').taken).toBe(40);
    expect(turn('Wait', 'Beam').taken).toBe(28);
  });

  test('Citation takes the newest filed type, and 15 power for each', async () => {
    const { turn } = await spar('archivowl', 2);
    expect(turn('Citation', 'Flame')).toMatchObject({ powers: powers(50), types: ['Normal'] });
    turn('Wait', 'Splash');
    turn('Wait', 'Flame');
    expect(turn('Citation')).toMatchObject({ powers: powers(80), types: ['Water'] });
  });

  test('Shush bans attacks of filed types for 3 turns', async () => {
    const { turn, choices } = await spar('archivowl', 3);
    turn('Wait', 'Jab');
    expect(turn('Shush', 'Jab').taken).toBe(0);
    expect(turn('Wait', 'Flame').taken).toBe(40);
    expect(choices(1)).not.toContain('Flame');
    expect(choices(1)).toContain('Growl');
    turn();
    expect(choices(1)).toContain('Jab');
  });

  test('Short Shelf drops the oldest of three types, and raises Special Attack', async () => {
    const { me, turn } = await spar('archivowl', 4);
    for (const name of ['Jab', 'Flame']) turn('Wait', name);
    expect(me.stageOf('specialAttack')).toBe(0);
    turn('Wait', 'Splash');
    expect(me.stageOf('specialAttack')).toBe(1);
    expect([turn('Wait', 'Flame').taken, turn('Wait', 'Jab').taken]).toEqual([28, 40]);
  });

  test('Burn the Books heals a fifth for each type, and quickens it if Fire was among them', async () => {
    const { me, turn } = await spar('archivowl', 5);
    turn('Wait', 'Slam');
    expect(turn('Burn the Books').gained).toBe(68);
    expect(turn('Burn the Books', 'Slam').gained).toBe(-100);
    expect(me.stageOf('speed')).toBe(0);
    turn('Wait', 'Blaze');
    expect(turn('Burn the Books').gained).toBe(136);
    expect(me.stageOf('speed')).toBe(2);
  });

  test('Original Research replaces Shush, and strengthens the first use of each attack', async () => {
    const { turn, choices } = await spar('archivowl', 6);
    expect(choices()).not.toContain('Shush');
    expect(['Throw', 'Ray', 'Throw'].flatMap((name) => turn(name).powers)).toEqual(powers(140, 140, 100));
    turn('Tackle', 'Protect');
    expect(turn('Tackle').powers).toEqual(powers(40));
  });
});

describe('Gavelodon', () => {
  test('Criminal Record adds 10% damage for each status, lowered stage and critical hit', async () => {
    const { turn, repeat } = await spar('gavelodon', 1);
    turn('Wait', 'Jab');
    expect(turn('Ray', 'Growl').powers).toEqual(powers(100));
    expect(turn('Ray', 'Scorch').powers).toEqual(powers(110));
    expect(turn('Ray', 'Crit').powers).toEqual(powers(120));
    expect(turn('Ray').powers).toEqual(powers(130));
    expect(repeat(4, 'Ray', 'Growl').powers).toEqual(powers(150));
  });

  test("Injunction fines the foe's last move for 3 turns", async () => {
    const { turn } = await spar('gavelodon', 2);
    expect(turn('Injunction', 'Jab').indirect).toBe(0);
    expect(turn('Injunction', 'Jab').indirect).toBe(200);
    expect(turn('Wait', 'Shot').indirect).toBe(0);
    expect(turn('Wait', 'Jab').indirect).toBe(200);
    expect(turn('Ray', 'Jab')).toMatchObject({ powers: powers(120), indirect: 0 });
  });

  test('Sentence deals 40 an offence and clears them, and from three costs the foe an action', async () => {
    const { turn, repeat } = await spar('gavelodon', 3);
    expect(turn('Sentence').dealt).toBe(0);
    turn('Wait', 'Growl');
    expect(turn('Sentence', 'Growl')).toMatchObject({ dealt: 80, order: ['Growl', 'Sentence'] });
    expect(repeat(3, 'Wait', 'Growl').order).toEqual(['Wait', 'Growl']);
    expect(turn('Sentence').dealt).toBe(120);
    expect(turn('Wait', 'Jab').taken).toBe(0);
  });

  test('Contempt of Court halves priority attacks and counts them as offences', async () => {
    const { turn } = await spar('gavelodon', 4);
    turn('Wait', 'Protect');
    expect(turn('Ray', 'Jab')).toMatchObject({ powers: powers(100), taken: 40 });
    expect(turn('Ray', 'Quick')).toMatchObject({ powers: powers(110), taken: 20 });
  });

  test('Order in Court stops rises and healing on both sides for 4 turns', async () => {
    const { me, foe, turn, repeat } = await spar('gavelodon', 5);
    me.setHp(100);
    turn('Order in Court', 'Focus');
    turn('Order in Court', 'Growl');
    expect([me.heal(50), me.boost('speed', 1), me.stageOf('attack')]).toEqual([0, 0, -1]);
    repeat(2, 'Wait', 'Focus');
    expect(foe.stageOf('attack')).toBe(0);
    expect(me.heal(50)).toBe(50);
  });

  test('Good Behaviour pardons an offence after a turn without a hit', async () => {
    const { me, turn, repeat } = await spar('gavelodon', 6);
    repeat(2, 'Wait', 'Quick');
    expect(me.stageOf('specialDefense')).toBe(0);
    expect([1, 2, 3].flatMap(() => turn('Ray').powers)).toEqual(powers(120, 110, 100));
    expect(me.stageOf('specialDefense')).toBe(2);
  });
});

describe('Glaciarch', () => {
  test('Ice Plates takes 40 off three hits, unless fire melts them', async () => {
    const { turn } = await spar('glaciarch', 1);
    expect(turn('Wait', 'Double').taken).toBe(2);
    expect([turn('Wait', 'Slam').taken, turn('Wait', 'Slam').taken]).toEqual([60, 100]);
    const melted = await spar('glaciarch', 1);
    expect([melted.turn('Wait', 'Flame').taken, melted.turn('Wait', 'Slam').taken]).toEqual([40, 100]);
  });

  test('Creeping Frost slows the foe by 20% a layer, and the third freezes it', async () => {
    const { foe, pins, turn, repeat } = await spar('glaciarch', 2, { speed: 82 });
    pins.thaw = 0.9;
    expect(repeat(2, 'Creeping Frost').powers).toEqual(powers(45));
    expect([foe.stat('speed'), foe.status]).toEqual([120, undefined]);
    turn('Creeping Frost');
    expect([foe.stat('speed'), foe.status]).toEqual([200, 'freeze']);
  });

  test('Refreeze regrows a plate after two quiet turns, or each turn in snow', async () => {
    const { me, turn, repeat } = await spar('glaciarch', 3);
    turn('Wait', 'Flame');
    turn();
    expect(turn('Wait', 'Jab').taken).toBe(40);
    repeat(2);
    expect(turn('Wait', 'Double').taken).toBe(1 + 40);
    me.field.setWeather('snow');
    expect([turn('Wait', 'Jab').taken, turn('Wait', 'Jab').taken]).toEqual([40, 1]);
  });

  test('Calve throws each plate with its Defense, and gains as much Speed', async () => {
    const { me, turn, choices } = await spar('glaciarch', 4);
    turn('Wait', 'Jab');
    const byDefense = (50 * 216) / 176;
    expect(turn('Calve').powers).toEqual(powers(byDefense, byDefense));
    expect(me.stageOf('speed')).toBe(2);
    expect(choices()).not.toContain('Calve');
  });

  test('Brittle Cold finds critical hits in frost, and shatters a frozen foe', async () => {
    const { foe, pins, turn } = await spar('glaciarch', 5);
    pins.thaw = 0.9;
    pins.critical = 0.4;
    turn('Creeping Frost');
    expect(turn('Throw').criticals).toEqual([false]);
    turn('Creeping Frost');
    expect(turn('Throw')).toMatchObject({ criticals: [true], indirect: 0 });
    expect(turn('Creeping Frost').criticals).toEqual([false]);
    expect(turn('Calve')).toMatchObject({ criticals: [true, false, false], indirect: 200 });
    expect(foe.status).toBeUndefined();
  });
});

describe('Echolyre', () => {
  test('Reverb repeats a third of its special damage a turn later', async () => {
    const { turn } = await spar('echolyre', 1);
    const { dealt, indirect } = turn('Ray');
    expect(indirect).toBe(0);
    expect(turn('Throw').indirect).toBe(Math.floor(dealt / 3));
    expect(turn().indirect).toBe(0);
  });

  test('Crescendo sings for three turns, louder each time, and then lowers Special Defense', async () => {
    const { me, turn, choices } = await spar('echolyre', 2);
    expect(turn('Crescendo').powers).toEqual(powers(40));
    expect(choices()).toEqual(['Crescendo']);
    expect(turn('Crescendo').powers).toEqual(powers(70));
    expect(me.stageOf('specialDefense')).toBe(0);
    expect(turn('Crescendo').powers).toEqual(powers(100));
    expect(me.stageOf('specialDefense')).toBe(-1);
  });

  test('Triad rewards three moves of three kinds, and spends them', async () => {
    const { me, turn } = await spar('echolyre', 3);
    me.setHp(100);
    expect(['Throw', 'Throw', 'Ray', 'Wait', 'Throw', 'Ray', 'Wait'].map((name) => turn(name).gained)).toEqual([
      0, 0, 0, 55, 0, 0, 55,
    ]);
    expect(me.stageOf('specialAttack')).toBe(2);
  });

  test('Fermata delays an echo and doubles it, up to a sum of 450', async () => {
    const { me, turn, repeat } = await spar('echolyre', 4);
    me.boost('specialAttack', -6);
    const { dealt } = turn('Ray');
    expect(turn('Fermata').indirect).toBe(0);
    expect(turn().indirect).toBe(Math.floor((2 * dealt) / 3));
    turn('Fermata');
    expect(turn().indirect).toBe(0);
    turn('Ray');
    repeat(3, 'Fermata');
    expect(turn().indirect).toBe(150);
  });

  test("Sympathetic String copies the foe's rises, and is healed by its sound moves", async () => {
    const { me, turn } = await spar('echolyre', 5);
    turn('Wait', 'Focus');
    expect(me.stageOf('attack')).toBe(2);
    expect(turn('Wait', 'Slam').taken).toBe(100);
    expect(turn('Wait', 'Shout')).toMatchObject({ taken: 0, gained: 41 });
    expect(me.stageOf('attack')).toBe(2);
  });
});

describe('Croupimp', () => {
  test('Hot Streak trades accuracy for power, until an attack does not land', async () => {
    const { pins, turn } = await spar('croupimp', 1);
    expect([1, 2, 3, 4, 5, 6].flatMap(() => turn('Throw').powers)).toEqual(powers(100, 120, 140, 160, 180, 180));
    pins.accuracy = 0.8;
    expect(turn('Throw').dealt).toBe(0);
    expect(turn('Throw').powers).toEqual(powers(100));
  });

  test('Cash Out heals an eighth a point, and from 3 raises both defenses', async () => {
    const { me, turn, repeat } = await spar('croupimp', 2);
    me.setHp(50);
    repeat(2, 'Throw');
    expect(turn('Cash Out').gained).toBe(80);
    expect(turn('Cash Out').gained).toBe(0);
    expect(me.stageOf('defense')).toBe(0);
    repeat(3, 'Throw');
    expect(turn('Cash Out').gained).toBe(120);
    expect([me.stageOf('defense'), me.stageOf('specialDefense')]).toEqual([1, 1]);
  });

  test('Double or Nothing wins 40% of the time, and 70% after a loss', async () => {
    const { pins, turn } = await spar('croupimp', 3);
    pins.chance = 0.4;
    const loss = turn('Double or Nothing');
    expect(loss).toMatchObject({ powers: powers(40), gained: -Math.round(loss.dealt / 2) });
    expect(turn('Double or Nothing')).toMatchObject({ powers: powers(168), gained: 0 });
    expect(turn('Double or Nothing').powers).toEqual(powers(56));
  });

  test('Call the Bluff stops a status move and adds 2 to the streak, or else costs Defense', async () => {
    const { me, foe, turn } = await spar('croupimp', 4);
    turn('Call the Bluff', 'Focus');
    expect([foe.stageOf('attack'), me.stageOf('defense')]).toEqual([0, 0]);
    expect(turn('Call the Bluff', 'Jab').taken).toBe(40);
    expect(me.stageOf('defense')).toBe(-1);
    expect(turn('Throw').powers).toEqual(powers(140));
  });

  test('Ace Up the Sleeve saves a streak once, and makes the next attack sure and critical', async () => {
    const { pins, turn, repeat } = await spar('croupimp', 5);
    repeat(2, 'Throw');
    pins.accuracy = 0.99;
    expect(turn('Throw').dealt).toBe(0);
    expect(turn('Throw')).toMatchObject({ powers: powers(140), criticals: [true] });
    expect(turn('Throw').dealt).toBe(0);
    expect(turn('Throw')).toMatchObject({ powers: powers(100), criticals: [false] });
  });
});
