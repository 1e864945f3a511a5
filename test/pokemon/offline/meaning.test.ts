// Wordings that are easily misread, each with what it must come to.
import { battleWith, effectOf, refusalOf, sourceFor, summaryOf } from './support.ts';

const move = (text) => `New move "Probe" (Normal, Physical, power 60, accuracy 100): ${text}`;
const ability = (text) => `New ability "Probe": ${text}`;

test.each([
  [move('Restores all HP and status.'), 'The user is cured of status conditions.'],
  [move('The target is unaffected unless it is burned.'), 'Unless the target is burned, this move fails.'],
  [move('Lowers their Speed by 1 stage each of the next two turns.'), "at the end of each turn, the target's Speed"],
  [move('Boosts my spa and spd.'), 'Special Attack and Special Defense rise'],
  [move('After dealing damage, summons rain for 3 turns.'), 'accuracy 100. Rain begins for 3 turns.'],
  [
    move('Inflicts "Soggy" on the target. A Soggy Pokemon is immune to burn and loses 5 HP each turn.'),
    'the target loses 5 HP',
  ],
  [ability('Gains 1 Fury each turn. Each Fury raises the power of its moves by 5%.'), '+5% power for each "Fury"'],
  [ability('Its moves deal 2x damage against foes with higher Speed.'), "If the target's Speed is above the user's"],
  [ability('When hit by a Grass move, its Speed falls by 1 stage.'), "the user's Speed falls"],
  [ability('When it uses a punching move, the target flinches.'), 'When the user hits with punch attacks'],
  [ability("The user's stat changes are doubled."), "The user's stat changes are doubled."],
  [
    ability('Each turn, heals 5 HP, or 9 HP in snow.'),
    'At the end of each turn, if snow is active, the user restores 9',
  ],
  ['an ice attack that does more to foes that are not frozen', 'Unless the target is frozen'],
  ['a burning kick that lowers their defense', "tags: contact, kick. The target's Defense falls by 1 stage."],
  ['hiding in snow so i dodge better', 'If snow is active'],
  ['strike 2 times with ice', 'Ice, Physical'],
  ['nap to recover', 'The user falls asleep. The user restores'],
  ['i want her to heal each turn', 'the user restores'],
  ['a move that can poison', '30% chance'],
  ['a huge grass attack', 'Grass, Physical, power 120'],
  ['a barrier that burns attackers', 'when the user is hit by moves, the target becomes burned'],
  ['attackers get poisoned', 'When the user is hit by moves'],
  ['no recovery for me', 'The user cannot heal.'],
  ['a 90 power kick, -1 speed for me', "The user's Speed falls"],
  ['a slow heavy club', 'power 120, accuracy 100, tags: contact.'],
  ['a move that raises my speed, nothing else', 'Status'],
  ['raise all stats except defense', 'Attack, Special Attack, Special Defense and Speed rise'],
  ['toughen up, +3 defense', "accuracy 100. The user's Defense rises by 3 stages."],
  ['a shield against special attacks for 2 turns', 'protected from Special moves'],
])('%s', async (wish, meaning) => {
  expect(await effectOf(wish)).toContain(meaning);
});

test.each([
  ability('For the first 2 turns its Attack is halved; afterwards its Speed is doubled.'),
  'when hit by special: attack -1',
  'explode when i am knocked out',
  'a kick that burns, no burn',
  'an unstoppable kick that burns',
  'a kick with knockback',
  'teleport, then burn them',
  'ember but it poisons',
  'teach me Double Shock',
  'leer but stronger',
  'pound but tougher',
  'the foe is too strong',
  'i cannot kill the enemy',
  'a taunt kick',
])('"%s" is refused', async (wish) => {
  expect(await refusalOf(wish)).toContain('--proxy');
});

test.each([
  ['my little otter should be immune to burns', 'i am immune to burns'],
  ['paralyze them because i am so unlucky', 'paralyze them'],
  ['raise my speed like a cheetah', 'raise my speed'],
  ['make it raaain', 'make it rain'],
  ['a jazzy waltz that confuses them', 'confuse them'],
  ['getting hit by a water move raises my attack', 'when i am hit by a water move, raise my attack'],
  ['snow makes me faster', 'in snow my speed is multiplied by 1.5'],
  ['a 90 power kick, no recoil', 'a 90 power kick'],
  ['hurl a wardrobe at them', 'an attack'],
  ['ice / special / 70 / 90 acc', 'ice special 70 power 90 accuracy'],
  ['gengars shadow ball plzz', 'teach me Shadow Ball'],
])('"%s" means "%s"', async (wish, plain) => {
  expect(await effectOf(wish)).toBe(await effectOf(plain));
});

test.each(['a flurry of kicks', 'something that never misses', 'hits twice as hard in rain'])(
  '"%s" is one move, and no change to all of them',
  async (wish) => {
    expect(summaryOf(await sourceFor(wish)).actions).toHaveLength(1);
  },
);

test.each([
  ['water gun but it burns', 'Water, Special, power 40, accuracy 100. The target becomes burned.'],
  ['ember but it poisons instead', 'Fire, Special, power 40, accuracy 100. The target becomes poisoned.'],
  ['pound but 70 power and ghost type', 'Ghost, Physical, power 70, accuracy 100, tags: contact.'],
  ['pound but frosty', 'Ice, Physical, power 40, accuracy 100, tags: contact.'],
  ['pound but stronger', 'Normal, Physical, power 40, accuracy 100, tags: contact. This move has 1.3x power.'],
])('the official move in "%s" is changed', async (wish, effect) => {
  expect(await effectOf(wish)).toBe(effect);
});

describe('in battle', () => {
  test('"already" asks how things stood before the move', async () => {
    const { turn, me } = await battleWith(
      move('Poisons the target. If the target is already poisoned, raises my Speed.'),
    );
    turn('Probe');
    expect(me.stageOf('speed')).toBe(0);
    turn('Probe');
    expect(me.stageOf('speed')).toBe(1);
  });

  test('a shield that is raised again may fail', async () => {
    const { taken, move: shield } = await battleWith('a move that protects me', { chance: 0.5 });
    expect(taken('Chop', shield)).toBe(0);
    expect(taken('Chop', shield)).toBeGreaterThan(0);
  });

  test('growing power stops at its cap', async () => {
    const { dealt } = await battleWith(move('+20 power for each consecutive use, up to 80.'));
    const [first, second, third] = [dealt('Probe'), dealt('Probe'), dealt('Probe')];
    expect(second).toBeGreaterThan(first);
    expect(third).toBe(second);
  });

  test('a move of a single use fails the second time', async () => {
    const { dealt, move: once } = await battleWith('a 60 power attack, once per battle');
    expect([dealt(once) > 0, dealt(once)]).toEqual([true, 0]);
  });

  test('a merciful move leaves 1 HP', async () => {
    const { turn, foe } = await battleWith(move('Leaves the target with at least 1 HP.'));
    for (let count = 0; count < 9; count++) turn('Probe');
    expect(foe.hp).toBe(1);
  });

  test('shared HP is equal', async () => {
    const { turn, move: share, me, foe } = await battleWith('share our hp equally');
    turn('Wait', 'Chop');
    const total = me.hp + foe.hp;
    turn(share);
    expect([me.hp, foe.hp]).toEqual([Math.floor(total / 2), Math.floor(total / 2)]);
  });

  test('suppressed weather never stays', async () => {
    const { turn, move: rain, battle } = await battleWith(['suppress the weather', 'make it rain']);
    expect(turn(rain).some(({ weather }) => weather === 'rain')).toBe(true);
    expect(battle.weather).toBeUndefined();
  });
});

test.each(['When it hits', 'If it lands', 'When it connects', 'On a successful hit', 'On impact'])(
  '"%s" is the trigger of an ability, and only the usual time of a move',
  async (when) => {
    expect(await effectOf(`New ability "Pace": ${when}, its Speed rises by 1 stage.`)).toBe(
      "When the user hits with attacks, the user's Speed rises by 1 stage.",
    );
    expect(await effectOf(`a fire punch that burns them ${when.toLowerCase()}`)).toMatch(
      /punch\. The target becomes burned\.$/,
    );
  },
);
