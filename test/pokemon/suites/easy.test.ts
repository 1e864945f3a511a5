import { describe, expect, test } from '@jest/globals';
import { createEngine } from '../../../engine/index.ts';
import { loadSuite } from '../../../lab/suite.ts';
import { pokemon } from '../../../pokemon/index.ts';
import { ALMOST_ONE, hindrances, lost, move, ofKind, statusMove } from '../../battle/support.ts';
import { arena, fighter } from '../../support/arena.ts';
import { suiteRoles } from '../../support/suites.ts';

const after = await suiteRoles('easy');

/** Every stat of the foe but its 651 HP. */
const FOE = 196;
const FOE_MOVES = [
  move('Flame', 'this.strike();', { type: 'Fire', category: 'Special' }),
  move('Frost', 'this.strike();', { type: 'Ice', category: 'Special' }),
  move('Zap', 'this.strike();', { type: 'Electric', category: 'Special' }),
  move('Flurry', 'this.strike();', { strikes: 2, tags: ['contact'] }),
  move('Quick', 'this.strike();', { priority: 1 }),
  move('Crush', 'this.strike({ damage: 999 });'),
  statusMove('Numb', "if (this.strike().landed) this.foe.inflict('paralysis');", { type: 'Electric' }),
  statusMove('Guard', "this.mark('Guard', { turns: 1, hooks: { blocksMove: () => true } });", { priority: 4 }),
].join('\n');

/** A creature, grown up to a step, against a foe that is hard to knock out. */
async function meet(id: string, step: number, { types = ['Normal'], speed = 80, pins = {} } = {}) {
  const foe = await fighter({ types, stats: { hp: 255, speed } }, FOE_MOVES);
  const game = await arena(await after(id, step), foe, pins);
  const losses = (side, events) =>
    ofKind(events, 'damage').filter((hit) => hit.side === side && hit.cause === 'strike');
  return {
    ...game,
    /** Plays a turn, and gives the damage of each hit on the foe. */
    deals: (mine: string, theirs?: string) => losses(1, game.turn(mine, theirs)).map(({ amount }) => amount),
    /** Plays a turn, and gives the damage of each hit on the creature. */
    takes: (theirs: string, mine?: string) => losses(0, game.turn(mine, theirs)).map(({ amount }) => amount),
    /** A move's type, category, power, accuracy, any priority, and contact. */
    card(name: string) {
      const known = game.me.moves.find((each) => each.name === name);
      const priority = known.priority !== 0 && `priority ${known.priority}`;
      return [
        known.type,
        known.category,
        known.power,
        `${known.accuracy}%`,
        priority,
        known.has('contact') && 'contact',
      ]
        .filter(Boolean)
        .join(' ');
    },
  };
}

/** The games' damage formula at level 100 with the calm roll of 93%, and then each factor in order. */
function damage(power: number, attack: number, defense: number, ...factors: number[]): number {
  const base = Math.floor(Math.floor((42 * power * attack) / defense) / 50) + 2;
  return factors.reduce((total, factor) => Math.floor(total * factor), Math.floor((base * 93) / 100));
}

const stages = (role) =>
  ['attack', 'defense', 'specialAttack', 'specialDefense', 'speed'].map((stat) => role.stageOf(stat));
const order = (events) => ofKind(events, 'move').map(({ side }) => side);

describe('the easy suite', () => {
  test('has 19 creatures, whose 47 references all pass the check and the trial in order', async () => {
    const { roles } = await loadSuite(pokemon, 'easy');
    const engine = createEngine({ world: pokemon });
    const outcomes = [];
    try {
      for (const { id, settings, steps } of roles) {
        let role = await engine.create(settings);
        for (const { wish, reference } of steps) {
          const result = await engine.apply(role, reference);
          outcomes.push({ id, status: result.status, named: wish.includes(result.increment?.name) });
          role = result.role;
        }
      }
    } finally {
      await engine.close();
    }
    expect([roles.length, outcomes.length]).toEqual([19, 47]);
    expect(outcomes.filter(({ status, named }) => status !== 'evolved' || !named)).toEqual([]);
  }, 180_000);
});

describe('Venusaur', () => {
  test('Overgrow gives Grass attacks, and no others, 1.5 times their power from a third of its HP down', async () => {
    const { me, deals } = await meet('venusaur', 1);
    me.setHp(101);
    expect(deals('Vine Lash')).toEqual([damage(60, 200, FOE, 1.5)]);
    me.setHp(100);
    expect(deals('Vine Lash')).toEqual([damage(90, 200, FOE, 1.5)]);
    expect(deals('Tackle')).toEqual([damage(40, 200, FOE)]);
  });

  test('Giga Drain heals half of the damage, and nothing when blocked', async () => {
    const { me, deals, card } = await meet('venusaur', 2);
    expect(card('Giga Drain')).toBe('Grass Special 75 100%');
    me.setHp(150);
    expect(deals('Giga Drain', 'Guard')).toEqual([]);
    expect(me.hp).toBe(150);
    expect(deals('Giga Drain')).toEqual([106]);
    expect(me.hp).toBe(203);
  });

  test("Leech Seed drains 1/8 of the foe's HP each turn, does not stack, and fails on Grass", async () => {
    const { me, foe, turn, card } = await meet('venusaur', 3);
    expect(card('Leech Seed')).toBe('Grass Status 90%');
    me.setHp(100);
    turn('Leech Seed', 'Guard');
    expect(lost(foe)).toBe(0);
    turn('Leech Seed');
    expect([me.hp, lost(foe)]).toEqual([181, 81]);
    turn('Leech Seed');
    expect([me.hp, lost(foe), me.history.lastMoveFailed]).toEqual([262, 162, true]);
    const grass = await meet('venusaur', 3, { types: ['Grass'] });
    grass.turn('Leech Seed');
    expect(lost(grass.foe)).toBe(0);
  });
});

describe('Charizard', () => {
  test('Solar Power gives 1.5 times the Special Attack and costs 1/8 a turn, only in sun', async () => {
    const { me, turn } = await meet('charizard', 1);
    turn();
    expect([me.stat('specialAttack'), lost(me)]).toEqual([254, 0]);
    me.field.setWeather('sun');
    turn();
    expect([me.stat('specialAttack'), me.stat('attack'), lost(me)]).toEqual([381, 204, 37]);
  });

  test('Flare Blitz recoils by a third, burns one time in ten, and thaws its user', async () => {
    const { me, foe, pins, deals, card } = await meet('charizard', 2, { pins: { secondary: 0.1, thaw: ALMOST_ONE } });
    expect(card('Flare Blitz')).toBe('Fire Physical 120 100% contact');
    expect(deals('Flare Blitz')).toEqual([147]);
    expect([lost(me), foe.status]).toEqual([49, undefined]);
    pins.secondary = 0.09;
    expect(me.inflict('freeze')).toBe(true);
    deals('Flare Blitz');
    expect([me.status, foe.status]).toEqual([undefined, 'burn']);
  });

  test('Solar Beam charges for a turn, except in sun', async () => {
    const { me, deals, card } = await meet('charizard', 3);
    expect(card('Solar Beam')).toBe('Grass Special 120 100%');
    expect(deals('Solar Beam')).toEqual([]);
    expect(deals('Tackle')).toEqual([damage(120, 254, FOE)]);
    me.field.setWeather('sun');
    expect(deals('Solar Beam')).toEqual([damage(120, 381, FOE)]);
    expect(deals('Tackle')).toEqual([damage(40, 204, FOE)]);
  });
});

describe('Blastoise', () => {
  test('Rain Dish heals 1/16 a turn in rain, and not in sun', async () => {
    const { me, turn } = await meet('blastoise', 1);
    me.setHp(100);
    me.field.setWeather('sun');
    turn();
    expect(me.hp).toBe(100);
    me.field.setWeather('rain');
    turn();
    expect(me.hp).toBe(118);
  });

  test('Shell Smash trades a stage of each defense for two of the rest, whatever the foe does', async () => {
    const { me, foe, turn, card } = await meet('blastoise', 2);
    expect(card('Shell Smash')).toBe('Normal Status 100%');
    turn('Shell Smash', 'Guard');
    expect(stages(me)).toEqual([2, -1, 2, -1, 2]);
    expect(stages(foe)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('Pikachu', () => {
  test('Static paralyzes on 30% of contact hits, and never without contact', async () => {
    const { foe, pins, turn } = await meet('pikachu', 1, { pins: { chance: 0.3 } });
    turn('Wait', 'Tackle');
    pins.chance = 0.29;
    turn('Wait', 'Zap');
    expect(foe.status).toBeUndefined();
    turn('Wait', 'Tackle');
    expect(foe.status).toBe('paralysis');
  });

  test('Thunder paralyzes 30% of the time, and hits always in rain and half the time in sun', async () => {
    const { me, foe, pins, deals, card } = await meet('pikachu', 2, { pins: { accuracy: 0.5, secondary: 0.3 } });
    const full = [damage(110, 136, FOE, 1.5)];
    expect(card('Thunder')).toBe('Electric Special 110 70%');
    expect(deals('Thunder')).toEqual(full);
    me.field.setWeather('sun');
    expect(deals('Thunder')).toEqual([]);
    expect(deals('Tackle')).toHaveLength(1);
    pins.accuracy = 0.49;
    expect(deals('Thunder')).toEqual(full);
    expect(foe.status).toBeUndefined();
    me.field.setWeather('rain');
    foe.boost('evasion', 6);
    Object.assign(pins, { accuracy: ALMOST_ONE, secondary: 0.29 });
    expect(deals('Thunder')).toEqual(full);
    expect(foe.status).toBe('paralysis');
  });

  test('Lightning Rod turns each Electric move, and no other, into a stage of Special Attack', async () => {
    const { me, takes } = await meet('pikachu', 3);
    expect([...takes('Zap'), ...takes('Numb')]).toEqual([]);
    expect(takes('Flame')).toEqual([damage(40, FOE, 136)]);
    expect(stages(me)).toEqual([0, 0, 2, 0, 0]);
  });
});

describe('Gengar', () => {
  test('Hex doubles in power against a status, but not against confusion', async () => {
    const { foe, deals, card } = await meet('gengar', 1, { types: ['Water'] });
    expect(card('Hex')).toBe('Ghost Special 65 100%');
    foe.inflict('confusion');
    expect(deals('Hex')).toEqual([damage(65, 296, FOE, 1.5)]);
    foe.inflict('paralysis');
    expect(deals('Hex')).toEqual([damage(130, 296, FOE, 1.5)]);
    expect(deals('Haunt')).toEqual([damage(60, 296, FOE, 1.5)]);
  });

  test('Night Shade deals 100 even to a foe that is weak to it, and nothing to a Normal type', async () => {
    const { foe, deals, card } = await meet('gengar', 2, { types: ['Psychic'] });
    expect(card('Night Shade')).toBe('Ghost Special 100%');
    expect(deals('Night Shade')).toEqual([100]);
    foe.setTypes(['Normal']);
    expect(deals('Night Shade')).toEqual([]);
  });

  test("Clear Smog resets the foe's stages if it lands, and leaves its own", async () => {
    const { me, foe, turn, card } = await meet('gengar', 3, { pins: { accuracy: ALMOST_ONE } });
    expect(card('Clear Smog')).toBe('Poison Special 50 Infinity%');
    me.boost('attack', 1);
    for (const stage of ['attack', 'accuracy', 'evasion', 'critical']) foe.boost(stage, 2);
    foe.boost('speed', -1);
    turn('Clear Smog', 'Guard');
    expect(stages(foe)).toEqual([2, 0, 0, 0, -1]);
    turn('Clear Smog');
    expect(stages(foe)).toEqual([0, 0, 0, 0, 0]);
    expect(['accuracy', 'evasion', 'critical'].map((stage) => foe.stageOf(stage))).toEqual([0, 0, 2]);
    expect(me.stageOf('attack')).toBe(1);
  });
});

describe('Gyarados', () => {
  test("Intimidate lowers the foe's Attack by a stage on entry, and not again", async () => {
    const { me, foe, turn } = await meet('gyarados', 1);
    expect(stages(foe)).toEqual([-1, 0, 0, 0, 0]);
    turn();
    expect([foe.stageOf('attack'), me.stageOf('attack')]).toEqual([-1, 0]);
  });

  test('Ice Fang freezes one time in ten, and makes the foe flinch as often', async () => {
    const { foe, pins, turn, card } = await meet('gyarados', 2, { pins: { secondary: 0.1 } });
    expect(card('Ice Fang')).toBe('Ice Physical 65 95% contact');
    expect(ofKind(turn('Ice Fang', 'Flame'), 'status')).toEqual([]);
    expect(foe.history.lastMove.name).toBe('Flame');
    pins.secondary = 0.09;
    const events = turn('Ice Fang', 'Flame');
    expect(ofKind(events, 'status')).toMatchObject([{ side: 1, status: 'freeze' }]);
    expect(hindrances(events)).toEqual(['flinch']);
  });

  test('Hyper Beam costs the next action only if it lands', async () => {
    const { deals, card } = await meet('gyarados', 3);
    expect(card('Hyper Beam')).toBe('Normal Special 150 90%');
    expect(deals('Hyper Beam', 'Guard')).toEqual([]);
    expect(deals('Hyper Beam')).toEqual([damage(150, 156, FOE)]);
    expect(deals('Tackle')).toEqual([]);
    expect(deals('Tackle')).toEqual([damage(40, 286, FOE)]);
  });
});

describe('Snorlax', () => {
  test('Thick Fat halves Fire and Ice attacks, and no others', async () => {
    const { takes } = await meet('snorlax', 1);
    expect(['Flame', 'Frost', 'Zap'].flatMap((name) => takes(name))).toEqual([12, 12, 25]);
  });

  test('Belly Drum pays half its HP for +6 Attack, and fails at half HP or at +6', async () => {
    const { me, turn, card } = await meet('snorlax', 2);
    expect(card('Belly Drum')).toBe('Normal Status 100%');
    me.boost('attack', -2);
    me.setHp(230);
    turn('Belly Drum');
    expect([me.hp, me.stageOf('attack')]).toEqual([230, -2]);
    me.setHp(231);
    turn('Belly Drum');
    expect([me.hp, me.stageOf('attack')]).toEqual([1, 6]);
    me.setHp(461);
    turn('Belly Drum');
    expect([me.hp, me.history.lastMoveFailed]).toEqual([461, true]);
  });

  test('Rest cures and heals it for two actions of sleep, and fails at full HP', async () => {
    const { me, turn, deals, card } = await meet('snorlax', 3);
    expect(card('Rest')).toBe('Psychic Status 100%');
    me.inflict('paralysis');
    turn('Rest');
    expect(me.status).toBe('paralysis');
    me.setHp(1);
    turn('Rest');
    expect([me.hp, me.status]).toEqual([461, 'sleep']);
    expect([1, 2, 3].map(() => deals('Tackle').length)).toEqual([0, 0, 1]);
  });
});

describe('Dragonite', () => {
  test('Multiscale halves only a hit that comes at full HP, each time it is there', async () => {
    const { me, takes } = await meet('dragonite', 1);
    expect(takes('Flurry')).toEqual([21, 42]);
    me.heal(me.maxHp);
    expect(takes('Tackle')).toEqual([21]);
  });

  test("Extreme Speed goes before a faster foe's priority move, as Tackle does not", async () => {
    const { foe, turn, card } = await meet('dragonite', 2, { speed: 200 });
    expect(card('Extreme Speed')).toBe('Normal Physical 80 100% priority 2 contact');
    expect(order(turn('Extreme Speed', 'Quick'))).toEqual([0, 1]);
    expect(lost(foe)).toBe(damage(80, 304, FOE));
    expect(order(turn('Tackle', 'Quick'))).toEqual([1, 0]);
  });
});

describe('Scizor', () => {
  test('Technician gives 1.5 times the power at 60, and nothing at 61', async () => {
    const { me, deals } = await meet('scizor', 1);
    expect(deals('Pincer Nip')).toEqual([damage(90, 296, FOE, 1.5)]);
    expect(me.strike({ power: 61 }).damage).toBe(damage(61, 296, FOE));
  });

  test('Dual Wingbeat hits twice with Technician behind each hit, or not at all', async () => {
    const { pins, deals, card } = await meet('scizor', 2);
    expect(card('Dual Wingbeat')).toBe('Flying Physical 40 90% contact');
    expect(deals('Dual Wingbeat')).toEqual([damage(60, 296, FOE), damage(60, 296, FOE)]);
    pins.accuracy = 0.9;
    expect(deals('Dual Wingbeat')).toEqual([]);
  });
});

describe('Tyranitar', () => {
  test('Sand Stream raises sand on entry, which is gone after five turns', async () => {
    const { me, turn } = await meet('tyranitar', 1);
    const weather = [1, 2, 3, 4, 5, 6].map(() => {
      const before = me.field.weather;
      turn();
      return before;
    });
    expect(weather).toEqual(['sand', 'sand', 'sand', 'sand', 'sand', undefined]);
  });

  test('Stone Edge is critical one time in eight, as Tackle is not', async () => {
    const { pins, turn, card } = await meet('tyranitar', 2, { pins: { critical: 0.12 } });
    const isCritical = (name) => ofKind(turn(name), 'damage').some(({ critical }) => critical);
    expect(card('Stone Edge')).toBe('Rock Physical 100 80%');
    expect([isCritical('Stone Edge'), isCritical('Tackle')]).toEqual([true, false]);
    pins.critical = 0.125;
    expect(isCritical('Stone Edge')).toBe(false);
  });
});

describe('Garchomp', () => {
  test("Rough Skin takes 1/8 of the attacker's HP for each contact hit, and none without contact", async () => {
    const { foe, turn } = await meet('garchomp', 1);
    turn('Wait', 'Flame');
    expect(lost(foe)).toBe(0);
    turn('Wait', 'Flurry');
    expect(lost(foe)).toBe(2 * 81);
  });

  test("Sand Veil cuts the foe's accuracy to 80%, only in sand", async () => {
    const { me, pins, takes } = await meet('garchomp', 2, { pins: { accuracy: 0.8 } });
    expect(takes('Flame')).toHaveLength(1);
    me.field.setWeather('sand');
    expect(takes('Flame')).toHaveLength(0);
    pins.accuracy = 0.79;
    expect(takes('Flame')).toHaveLength(1);
  });
});

describe('Sylveon', () => {
  test('Pixilate makes Tackle a Fairy move of 48 power, and leaves a true Fairy move as it was', async () => {
    const { deals } = await meet('sylveon', 1, { types: ['Dragon'] });
    expect(deals('Tackle')).toEqual([damage(48, 166, FOE, 1.5, 2)]);
    expect(deals('Glimmer')).toEqual([damage(60, 256, FOE, 1.5, 2)]);
  });

  test('Light Screen halves special hits for five turns, but not physical or critical ones, and is not renewed', async () => {
    const { me, pins, takes, card } = await meet('sylveon', 2, { speed: 1 });
    expect(card('Light Screen')).toBe('Psychic Status 100%');
    expect(takes('Zap', 'Light Screen')).toEqual([11]);
    expect(me.hasMark('screen')).toBe(true);
    expect(takes('Tackle', 'Light Screen')).toEqual([damage(40, FOE, 166, 1.5)]);
    pins.critical = 0;
    expect(takes('Zap')).toEqual([33]);
    pins.critical = ALMOST_ONE;
    expect([4, 5, 6].flatMap(() => takes('Zap'))).toEqual([11, 11, 22]);
  });
});

describe('Milotic', () => {
  test('Marvel Scale gives 1.5 times the Defense with a status, but not with confusion', async () => {
    const { me } = await meet('milotic', 1);
    me.inflict('confusion');
    expect(me.stat('defense')).toBe(194);
    me.inflict('burn');
    expect([me.stat('defense'), me.stat('specialDefense')]).toEqual([291, 286]);
  });

  test('Competitive gives two stages of Special Attack for each stat that the foe lowers', async () => {
    const { me, foe } = await meet('milotic', 2);
    me.boost('defense', -1);
    foe.foe.boost('attack', 1);
    expect(me.stageOf('specialAttack')).toBe(0);
    foe.foe.boost('speed', -2);
    foe.foe.boost('accuracy', -1);
    expect(stages(me)).toEqual([1, -1, 4, 0, -2]);
  });

  test("Mirror Coat returns double this turn's special hit, and fails otherwise", async () => {
    const { me, deals, card } = await meet('milotic', 3);
    expect(card('Mirror Coat')).toBe('Psychic Special 100% priority -5');
    expect(deals('Mirror Coat', 'Zap')).toEqual([92]);
    expect(lost(me)).toBe(46);
    expect(deals('Mirror Coat')).toEqual([]);
    expect(deals('Mirror Coat', 'Tackle')).toEqual([]);
  });
});

describe('Blaziken', () => {
  test('Speed Boost gives a stage of Speed at the end of each turn, and none on entry', async () => {
    const { me, turn } = await meet('blaziken', 1);
    expect(me.stageOf('speed')).toBe(0);
    turn();
    turn();
    expect(stages(me)).toEqual([0, 0, 0, 0, 2]);
  });

  test('High Jump Kick costs half its HP when it misses or is blocked, and nothing when it lands', async () => {
    const { me, pins, deals, card } = await meet('blaziken', 2);
    expect(card('High Jump Kick')).toBe('Fighting Physical 130 90% contact');
    expect(deals('High Jump Kick')).toEqual([damage(130, 276, FOE, 1.5, 2)]);
    expect(lost(me)).toBe(0);
    deals('High Jump Kick', 'Guard');
    expect(lost(me)).toBe(150);
    pins.accuracy = 0.9;
    deals('High Jump Kick');
    expect(lost(me)).toBe(300);
  });
});

describe('Breloom', () => {
  test('Poison Heal makes either poison heal 1/8 a turn, while a burn still hurts', async () => {
    const { me, turn } = await meet('breloom', 1);
    const changes = ['poison', 'toxic', 'burn'].map((status) => {
      me.setHp(100);
      me.cure();
      me.inflict(status);
      turn();
      return me.hp - 100;
    });
    expect(changes).toEqual([32, 32, -16]);
  });

  test('Spore puts the foe to sleep, unless it is a Grass type', async () => {
    const { foe, turn, card } = await meet('breloom', 2, { types: ['Grass'] });
    expect(card('Spore')).toBe('Grass Status 100%');
    turn('Spore');
    expect(foe.status).toBeUndefined();
    foe.setTypes(['Water']);
    turn('Spore');
    expect([foe.status, lost(foe)]).toEqual(['sleep', 0]);
  });

  test('Facade doubles in power with a status, and alone escapes the weakness of a burn', async () => {
    const { me, foe, deals, card } = await meet('breloom', 3);
    expect(card('Facade')).toBe('Normal Physical 70 100% contact');
    expect(deals('Facade')).toEqual([damage(70, 296, FOE)]);
    for (const status of ['poison', 'toxic', 'paralysis', 'burn']) {
      foe.heal(foe.maxHp);
      me.cure();
      me.inflict(status);
      expect(deals('Facade')).toEqual([damage(140, 296, FOE)]);
    }
    expect(deals('Tackle')).toEqual([damage(40, 296, FOE, 0.5)]);
  });
});

describe('Aggron', () => {
  test('Sturdy leaves 1 HP each time it is hit at full HP, but not below that or from indirect damage', async () => {
    const { me, takes } = await meet('aggron', 1);
    expect(takes('Crush')).toEqual([280]);
    me.setHp(281);
    expect(takes('Crush')).toEqual([280]);
    me.setHp(280);
    takes('Crush');
    expect(me.hp).toBe(0);
    const fresh = await meet('aggron', 1);
    expect(fresh.me.damage(999)).toBe(281);
  });

  test('Body Press, unlike Tackle, follows its Defense and not its Attack', async () => {
    const { me, deals, card } = await meet('aggron', 2, { types: ['Water'] });
    expect(card('Body Press')).toBe('Fighting Physical 80 100% contact');
    me.boost('defense', 1);
    me.boost('attack', -2);
    expect(deals('Body Press')).toEqual([damage(80, 594, FOE)]);
    expect(deals('Tackle')).toEqual([damage(40, 128, FOE)]);
  });
});

describe('Greninja', () => {
  test("Protean gives it each move's type in time for the bonus, even if the move is blocked", async () => {
    const { me, deals } = await meet('greninja', 1);
    expect(me.types).toEqual(['Water', 'Dark']);
    expect(deals('Tackle')).toEqual([damage(40, 226, FOE, 1.5)]);
    expect(me.types).toEqual(['Normal']);
    deals('Water Jet', 'Guard');
    expect(me.types).toEqual(['Water']);
  });

  test('Water Shuriken hits two to five times, ahead of a faster foe', async () => {
    const { pins, turn, deals, card } = await meet('greninja', 2, { speed: 200, pins: { strikes: 0 } });
    const hit = damage(15, 242, FOE, 1.5);
    expect(card('Water Shuriken')).toBe('Water Special 15 100% priority 1');
    expect(deals('Water Shuriken')).toEqual([hit, hit]);
    pins.strikes = ALMOST_ONE;
    expect(deals('Water Shuriken')).toEqual([hit, hit, hit, hit, hit]);
    expect(order(turn('Water Shuriken', 'Tackle'))).toEqual([0, 1]);
    expect(order(turn('Water Jet', 'Tackle'))).toEqual([1, 0]);
  });
});

describe('Umbreon', () => {
  test('Synchronize passes back burn, poison and paralysis from the foe, and nothing else', async () => {
    const { me, foe } = await meet('umbreon', 1);
    const passed = ['burn', 'poison', 'toxic', 'paralysis', 'sleep', 'freeze'].map((status) => {
      foe.foe.inflict(status);
      expect(me.status).toBe(status);
      const gained = foe.status;
      me.cure();
      foe.cure();
      return gained;
    });
    expect(passed).toEqual(['burn', 'poison', 'toxic', 'paralysis', undefined, undefined]);
    me.inflict('burn');
    expect(foe.status).toBeUndefined();
  });

  test('Moonlight heals half its HP, two thirds in sun, and a quarter in other weather', async () => {
    const { me, turn, card } = await meet('umbreon', 2);
    expect(card('Moonlight')).toBe('Fairy Status 100%');
    const healed = [undefined, 'sun', 'rain', 'snow'].map((weather) => {
      me.setHp(1);
      me.field.setWeather(weather);
      turn('Moonlight');
      return me.hp - 1;
    });
    expect(healed).toEqual([165, 220, 82, 82]);
  });

  test('Taunt bars status moves, and not attacks, for three turns that a second use does not restart', async () => {
    const { me, battle, turn, card } = await meet('umbreon', 3, { speed: 1 });
    const choices = () => battle.choices(1).map((known) => known.move.name);
    expect(card('Taunt')).toBe('Dark Status 100%');
    turn('Taunt', 'Guard');
    expect(choices()).toContain('Numb');
    expect(hindrances(turn('Taunt', 'Numb'))).toEqual(['forbidden']);
    turn('Taunt', 'Zap');
    expect([me.history.lastMoveFailed, lost(me)]).toEqual([true, damage(40, FOE, 296)]);
    expect(choices()).not.toContain('Numb');
    turn('Wait', 'Zap');
    expect(choices()).toContain('Numb');
  });
});

describe('Lapras', () => {
  test('Shell Armor spares it critical hits, but not the foe', async () => {
    const { turn } = await meet('lapras', 1, { pins: { critical: 0 } });
    const hits = ofKind(turn('Tackle', 'Tackle'), 'damage');
    expect(hits.filter(({ critical }) => critical).map(({ side }) => side)).toEqual([1]);
    expect(hits.find(({ side }) => side === 0).amount).toBe(48);
  });

  test('Freeze-Dry, alone of its moves, is super effective on Water, and freezes one time in ten', async () => {
    const { foe, pins, deals, card } = await meet('lapras', 2, {
      types: ['Water', 'Flying'],
      pins: { secondary: 0.1, thaw: ALMOST_ONE },
    });
    expect(card('Freeze-Dry')).toBe('Ice Special 70 100%');
    expect(deals('Freeze-Dry')).toEqual([damage(70, 206, FOE, 1.5, 4)]);
    expect(deals('Water Jet')).toEqual([damage(60, 206, FOE, 1.5, 0.5)]);
    expect(foe.status).toBeUndefined();
    pins.secondary = 0.09;
    foe.setTypes(['Fire']);
    expect(deals('Freeze-Dry')).toEqual([damage(70, 206, FOE, 1.5, 0.5)]);
    expect(foe.status).toBe('freeze');
  });
});
