import { powers, spar } from './hard-sparring.ts';

describe('Lunamoth', () => {
  test("Moon Phases halves the foe's accuracy at new moon, and strengthens special moves at full", async () => {
    const { pins, turn } = await spar('lunamoth', 1);
    pins.accuracy = 0.5;
    const month = [1, 2, 3, 4, 5].map(() => turn('Ray', 'Jab'));
    expect(month.map(({ taken }) => taken)).toEqual([0, 40, 40, 40, 0]);
    expect(month.flatMap((night) => night.powers)).toEqual(powers(100, 100, 150, 100, 100));
  });

  test('Tide Dust has an effect for each phase', async () => {
    const { me, foe, turn } = await spar('lunamoth', 2);
    me.setHp(1);
    expect(turn('Tide Dust').powers).toEqual(powers(60));
    expect(foe.status).toBe('sleep');
    expect(turn('Tide Dust').gained).toBe(0);
    expect(me.stageOf('specialAttack')).toBe(1);
    const full = turn('Tide Dust');
    expect(full.gained).toBe(Math.min(330, Math.round(full.dealt / 2)));
    turn('Tide Dust');
    expect(foe.stageOf('specialAttack')).toBe(-1);
  });

  test('Hasten Night skips a phase and heals an eighth, or a third on reaching full moon', async () => {
    const { me, turn, repeat } = await spar('lunamoth', 3);
    me.setHp(50);
    expect(turn('Hasten Night').gained).toBe(41);
    expect(turn('Ray').powers).toEqual(powers(150));
    repeat(2);
    expect(turn('Hasten Night').gained).toBe(110);
  });

  test('Dark Side makes it and its Fairy moves Dark at new moon only', async () => {
    const { me, turn } = await spar('lunamoth', 4);
    expect(me.types).toEqual(['Bug', 'Dark']);
    expect(turn('Tide Dust').types).toEqual(['Dark']);
    expect(me.types).toEqual(['Bug', 'Fairy']);
    expect(turn('Tide Dust').types).toEqual(['Fairy']);
  });

  test('Lingering Moon stays full until it is hit', async () => {
    const { turn, repeat } = await spar('lunamoth', 5);
    expect(repeat(4, 'Ray').powers).toEqual(powers(150));
    expect(turn('Ray', 'Jab').powers).toEqual(powers(150));
    expect(turn('Ray').powers).toEqual(powers(100));
  });

  test('Eclipse needs a full moon, lowers accuracy and makes the moon new', async () => {
    const { foe, turn, repeat, choices } = await spar('lunamoth', 6);
    expect(choices()).not.toContain('Eclipse');
    repeat(2);
    expect(turn('Eclipse').powers).toEqual(powers(150));
    expect(foe.stageOf('accuracy')).toBe(-1);
    expect(choices()).not.toContain('Eclipse');
    turn();
    expect(choices()).toContain('Eclipse');
  });
});

describe('Duelheron', () => {
  test('Change Footing swaps between a high and a low stance', async () => {
    const { turn } = await spar('duelheron', 1);
    expect(turn('Throw', 'Shot')).toMatchObject({ powers: powers(100), taken: 40 });
    expect(turn('Change Footing', 'Quick').taken).toBe(48);
    expect(turn('Throw').powers).toEqual(powers(130));
    expect(turn('Change Footing', 'Shot').taken).toBe(24);
    expect(turn('Throw').powers).toEqual(powers(80));
  });

  test('Beak Flurry hits twice, three times when high, and once critically when low', async () => {
    const { turn } = await spar('duelheron', 2);
    expect(turn('Beak Flurry').powers).toEqual(powers(25, 25));
    turn('Change Footing');
    expect(turn('Beak Flurry').powers).toEqual(powers(32.5, 32.5, 32.5));
    turn('Change Footing');
    expect(turn('Beak Flurry')).toMatchObject({ powers: powers(40), criticals: [true] });
  });

  test('Riposte answers contact in low stance, and then stands high', async () => {
    const { turn } = await spar('duelheron', 3);
    expect(turn('Change Footing', 'Jab').dealt).toBe(0);
    expect(turn('Change Footing', 'Shot').dealt).toBe(0);
    expect(turn('Wait', 'Double')).toMatchObject({ powers: powers(40), types: ['Fighting'], taken: 24 + 48 });
  });

  test('Read the Blade blocks only a repeated attack, and not twice running', async () => {
    const { turn, choices } = await spar('duelheron', 4);
    turn('Wait', 'Jab');
    expect(turn('Read the Blade', 'Jab').taken).toBe(0);
    expect(choices()).not.toContain('Read the Blade');
    expect(turn('Wait', 'Jab').taken).toBe(40);
    expect(turn('Read the Blade', 'Shot').taken).toBe(40);
  });

  test('Wading Legs is fast when high, and grounded and steady when low', async () => {
    const { me, turn } = await spar('duelheron', 5);
    turn('Change Footing', 'Growl');
    expect([me.stat('speed'), me.grounded]).toEqual([339, false]);
    turn('Change Footing', 'Growl');
    expect([me.stat('speed'), me.types, me.stageOf('attack')]).toEqual([226, ['Fighting'], -1]);
  });

  test('the revised Riposte answers physical hits once a turn, stays low and grows to 90', async () => {
    const { turn, repeat } = await spar('duelheron', 6);
    expect(repeat(2, 'Change Footing', 'Beam').dealt).toBe(0);
    expect(turn('Wait', 'Double')).toMatchObject({ powers: powers(24), taken: 48 });
    expect([1, 2, 3, 4].flatMap(() => turn('Wait', 'Shot').powers)).toEqual(powers(40, 56, 72, 72));
  });
});

describe('Masquerime', () => {
  test('Three Masks doubles added chances in Joy, adds power in Rage and softens hits in Sorrow', async () => {
    const { me, turn } = await spar('masquerime', 1);
    me.setHp(215);
    expect(turn('Throw').powers).toEqual(powers(100));
    expect(me.getSecondaryFactor(me.moves[0])).toBe(2);
    me.setHp(214);
    expect(turn('Throw', 'Jab')).toMatchObject({ powers: powers(130), taken: 40 });
    me.setHp(107);
    expect(turn('Throw', 'Jab')).toMatchObject({ powers: powers(100), taken: 28 });
  });

  test('Soliloquy takes its type and added effect from the mask', async () => {
    const { me, foe, pins, turn } = await spar('masquerime', 2);
    pins.secondary = 0.39;
    expect(turn('Soliloquy')).toMatchObject({ powers: powers(70), types: ['Fairy'] });
    expect(foe.hasStatus('confusion')).toBe(true);
    me.setHp(200);
    expect(turn('Soliloquy').types).toEqual(['Fire']);
    expect(foe.status).toBeUndefined();
    pins.secondary = 0.19;
    turn('Soliloquy');
    expect(foe.status).toBe('burn');
    me.setHp(100);
    expect(turn('Soliloquy').types).toEqual(['Water']);
    expect(foe.stageOf('attack')).toBe(-1);
  });

  test('Scene Change cures and quickens it after a turn that changes its mask', async () => {
    const { me, turn } = await spar('masquerime', 3);
    me.inflict('paralysis');
    turn('Wait', 'Slam');
    expect([me.status, me.stageOf('speed')]).toEqual(['paralysis', 0]);
    turn('Wait', 'Jab');
    expect([me.status, me.stageOf('speed')]).toEqual([undefined, 1]);
  });

  test('Understudy buys a large substitute whose fall weakens the foe, but not in Sorrow', async () => {
    const { me, foe, turn } = await spar('masquerime', 4);
    expect(turn('Understudy').gained).toBe(-64);
    expect(turn('Understudy', 'Slam').gained).toBe(0);
    expect([me.decoyHp, foe.stageOf('attack')]).toEqual([7, 0]);
    turn('Wait', 'Jab');
    expect([foe.stageOf('attack'), foe.stageOf('specialAttack')]).toEqual([-1, -1]);
    me.setHp(100);
    expect(turn('Understudy').gained).toBe(0);
  });

  test("Tragic Flaw keeps Rage's power and halves healing after a turn in Sorrow", async () => {
    const { me, turn } = await spar('masquerime', 5);
    me.setHp(100);
    expect(turn('Throw').powers).toEqual(powers(100));
    expect(turn('Throw').powers).toEqual(powers(130));
    expect(me.heal(100)).toBe(50);
    expect(turn('Throw').powers).toEqual(powers(130));
  });

  test('Curtain Call takes an eighth for each mask that it moved in', async () => {
    const { me, turn, repeat } = await spar('masquerime', 6);
    expect(turn('Throw', 'Jab').indirect).toBe(0);
    me.setHp(10);
    repeat(2, 'Throw');
    expect(turn('Throw', 'Jab').indirect).toBe(400);
  });
});

describe('Vanecock', () => {
  test('Turn the Vane goes round the weathers, each for 4 turns', async () => {
    const { me, turn, repeat } = await spar('vanecock', 1);
    const weathers = [1, 2, 3, 4, 5].map(() => {
      turn('Turn the Vane');
      return me.field.weather;
    });
    expect(weathers).toEqual(['rain', 'sun', 'sand', 'snow', 'rain']);
    repeat(2);
    expect(me.field.weather).toBe('rain');
    turn();
    expect(me.field.weather).toBeUndefined();
  });

  test("Dress for It takes the weather's type while it lasts", async () => {
    const { me, turn, repeat } = await spar('vanecock', 2);
    const types = [1, 2, 3, 4].map(() => {
      turn('Turn the Vane');
      return me.types.join('/');
    });
    expect(types).toEqual(['Flying/Water', 'Flying/Fire', 'Flying/Rock', 'Flying/Ice']);
    repeat(3);
    expect(me.types).toEqual(['Flying', 'Water']);
  });

  test('Squall Line gains 20 power for each kind of weather seen, and takes its type', async () => {
    const { foe, turn } = await spar('vanecock', 3);
    expect(turn('Squall Line')).toMatchObject({ powers: powers(50), types: ['Flying'] });
    for (const weather of ['snow', 'sand', 'snow'] as const) foe.field.setWeather(weather);
    expect(turn('Squall Line')).toMatchObject({ powers: powers(90), types: ['Ice'] });
  });

  test('Silver Lining heals a quarter and cures when the sky clears, not when it changes', async () => {
    const { me, repeat } = await spar('vanecock', 4);
    me.setHp(100);
    me.inflict('paralysis');
    expect(repeat(2, 'Turn the Vane').gained).toBe(0);
    expect(repeat(3).gained).toBe(82);
    expect(me.status).toBeUndefined();
  });

  test('Eye of the Storm needs weather, leaves its ailment and clears it', async () => {
    const { me, foe, turn } = await spar('vanecock', 5);
    expect(turn('Eye of the Storm').dealt).toBe(0);
    turn('Turn the Vane');
    turn('Eye of the Storm', 'Protect');
    expect(me.field.weather).toBe('rain');
    expect(turn('Eye of the Storm').powers).toEqual(powers(80));
    expect([foe.stageOf('speed'), me.field.weather]).toEqual([-2, undefined]);
    for (const weather of ['sun', 'sand', 'snow'] as const) {
      me.field.setWeather(weather);
      turn('Eye of the Storm');
    }
    expect([foe.status, foe.stageOf('accuracy'), foe.stageOf('specialDefense')]).toEqual(['burn', -1, -2]);
  });

  test('Hair Trigger turns the weather for 2 turns after a super-effective hit', async () => {
    const { me, turn } = await spar('vanecock', 6);
    turn('Wait', 'Jab');
    expect(me.field.weather).toBeUndefined();
    turn('Wait', 'Zap');
    expect(me.field.weather).toBe('rain');
    turn();
    expect(me.field.weather).toBeUndefined();
  });
});

describe('Chrysalith', () => {
  test('Metamorphosis goes from a weak larva by a tough pupa to a fast adult', async () => {
    const { me, turn, repeat } = await spar('chrysalith', 1);
    expect(repeat(2, 'Throw', 'Jab')).toMatchObject({ powers: powers(75), taken: 40 });
    expect(me.stat('speed')).toBe(83);
    expect(repeat(2, 'Throw', 'Jab')).toMatchObject({ powers: powers(100), taken: 20 });
    expect([me.stat('speed'), me.types]).toEqual([332, ['Bug', 'Flying']]);
    expect(turn('Wait', 'Jab').taken).toBe(40);
  });

  test('Gorge drains everything and hastens growth as a larva, and a quarter later', async () => {
    const { me, turn } = await spar('chrysalith', 2);
    me.setHp(1);
    const larva = turn('Gorge');
    expect(larva).toMatchObject({ powers: powers(45), gained: larva.dealt });
    me.setHp(1);
    const pupa = turn('Gorge');
    expect(pupa).toMatchObject({ powers: powers(60), gained: Math.round(pupa.dealt / 4) });
  });

  test("Tempered Case turns a pupa's knocks into stages, and cures the new adult", async () => {
    const { me, turn, repeat } = await spar('chrysalith', 3);
    turn('Wait', 'Scorch');
    turn('Wait', 'Beam');
    turn('Wait', 'Double');
    expect(me.stageOf('attack')).toBe(0);
    repeat(2, 'Wait', 'Beam');
    expect([me.status, me.stageOf('attack'), me.stageOf('specialAttack')]).toEqual([undefined, 2, 1]);
  });

  test('Prism Wing is for adults, passes substitutes and raised defenses, and fades to 60', async () => {
    const { foe, turn, repeat, choices } = await spar('chrysalith', 4);
    expect(choices()).not.toContain('Prism Wing');
    repeat(4);
    foe.boost('specialDefense', 2);
    expect([1, 2, 3, 4, 5].flatMap(() => turn('Prism Wing', 'Decoy').powers)).toEqual(powers(120, 100, 80, 60, 60));
  });

  test('Lay an Egg replaces Gorge, and brings an adult back once as a larva', async () => {
    const { me, turn, repeat, choices } = await spar('chrysalith', 5);
    expect(choices()).not.toContain('Gorge');
    repeat(4);
    me.boost('attack', 2);
    me.setHp(10);
    turn('Wait', 'Jab');
    expect([me.hp, me.types]).toEqual([113, ['Bug', 'Rock']]);
    expect(turn('Throw').powers).toEqual(powers(75));
    repeat(2);
    repeat(2, 'Wait', 'Slam');
    expect(me.hp).toBe(0);
  });
});
