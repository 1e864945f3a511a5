// Pairs of meanings that lie close together: a barrier and an immunity, attacking and hitting, a condition and an effect.
import { battleWith, effectOf, refusalOf } from './support.ts';

const MISS = { accuracy: 0.999 };
const WILD_SWING = 'New move "Swing" (Normal, Physical, power 60, accuracy 50): None.';

describe('a barrier', () => {
  test.each([
    ['some kinda magic barrier for special attacks', 'The user takes 0.5x damage from Special moves.'],
    ['a screen for special moves', 'The user takes 0.5x damage from Special moves.'],
    ['passive: a barrier against physical attacks', 'The user takes 0.5x damage from Physical moves.'],
    ['shield me from fire', 'The user takes 0.5x damage from Fire-type attacks.'],
    ['a shield that makes me immune to fire moves', 'The user is immune to Fire-type moves.'],
  ])('%s', async (wish, meaning) => {
    expect(await effectOf(wish)).toBe(meaning);
  });

  test.each([
    'a barrier that stops special attacks',
    'a force field that blocks special attacks',
    'protect me from special attacks',
  ])('%s stops only those, for a turn', async (wish) => {
    const { taken, move } = await battleWith(wish);
    expect(taken('Chop', move)).toBeGreaterThan(0);
    expect(taken('Flare', move)).toBe(0);
    expect(taken('Flare')).toBeGreaterThan(0);
  });
});

test.each([
  'chuck a whole lotta pebbles at em',
  'toss a handful of darts',
  'pelt them with lots of pebbles',
  'launch dozens of missiles',
  'a move that fires a lot of bubbles',
  'throw a ton of rocks that might flinch',
])('%s hits many times', async (wish) => {
  expect(await effectOf(wish)).toContain('This move hits 2 to 5 times.');
});

test('thrown sand is no sandstorm', async () => {
  expect(await effectOf('throw lots of sand to lower their accuracy')).toBe(
    "Ground, Physical, power 80, accuracy 100. The target's accuracy falls by 1 stage.",
  );
});

describe('a stat that is replaced', () => {
  test.each([
    [
      '80 power fairy move that uses my sp def instead of sp atk for damage',
      /Special, .* of the user's Special Attack/,
    ],
    ['a beam that uses my defense instead of attack', /Physical, .* of the user's Attack/],
    ['a move that uses their sp def instead of their defense', /Physical, .* of the target's Defense/],
    ['a special move that uses my sp def for damage', /Special, .* Special Defense for damage/],
  ])('%s', async (wish, meaning) => {
    expect(await effectOf(wish)).toMatch(meaning);
  });

  test.each([
    ['a special move that uses my defense instead of my attack', 'Only a Physical move'],
    ['a move that uses my speed instead of my defense', 'instead of my defense'],
  ])('%s is refused', async (wish, reason) => {
    expect(await refusalOf(wish)).toContain(reason);
  });

  test('is replaced only in the moves that use it', async () => {
    const { dealt, me } = await battleWith([
      'my moves use my sp def instead of sp atk',
      'a 40 power fire special move called Glow',
    ]);
    const [physical, special] = [dealt('Tackle'), dealt('Glow')];
    me.boost('specialDefense', 2);
    expect(dealt('Tackle')).toBe(physical);
    expect(dealt('Glow')).toBeGreaterThan(special);
  });
});

describe('attacking is not hitting', () => {
  test.each([
    ['my attacks deal 40% more but i lose 1/10 of my max hp whenever i attack', 30],
    ['my attacks cost 1/10 of my max hp', 30],
    ['i lose 10% hp per attack', 30],
    ['when i attack, burn them and i lose 10% of my max hp', 30],
    ['when i hit, i lose 10% of my max hp', 0],
  ])('%s: a miss costs %i HP', async (wish, cost) => {
    const { taken, foe } = await battleWith([WILD_SWING, wish], MISS);
    expect(taken('Wait', 'Swing')).toBe(cost);
    expect([foe.hp, foe.hasStatus()]).toEqual([301, false]);
    expect(taken('Wait', 'Wait')).toBe(0);
  });

  test.each([
    'a 120 power 50 accuracy move, i lose 10% of my max hp when i attack',
    'a 120 power 50 accuracy move that costs 10% of my max hp',
  ])('%s is paid for on a miss', async (wish) => {
    const { taken, foe, move } = await battleWith(wish, MISS);
    expect([taken('Wait', move), foe.hp]).toEqual([30, 301]);
  });

  test.each([
    ['when the foe attacks, it loses 1/8 of its max hp', 'When the target uses attacks,'],
    ['when i attack, heal half the damage dealt', 'When the user hits with attacks,'],
    ['my fire moves cost me 10% hp but deal double damage', "The user's Fire-type attacks deal 2x damage."],
  ])('%s', async (wish, meaning) => {
    expect(await effectOf(wish)).toContain(meaning);
  });
});

test.each([
  'After this move hits, the user has to recharge during the next turn and cannot act.',
  'The user must recharge next turn.',
  "If this move lands, the user's Attack rises by 1 stage.",
  "On hit, lowers the target's Defense by 1 stage.",
  'a move that raises my speed when it hits',
])('%s is an attack', async (wish) => {
  const { dealt, move } = await battleWith(wish);
  expect(dealt(move)).toBeGreaterThan(0);
});

describe('the second half of a condition', () => {
  test('limits the move, and does nothing else', async () => {
    const { dealt, move } = await battleWith(
      'a 70 power move that fails unless the target selected a damaging move this turn and has not moved yet',
    );
    expect(dealt(move, 'Chop')).toBeGreaterThan(0);
    expect(dealt(move, 'Chop')).toBeGreaterThan(0);
    expect(dealt(move, 'Growl')).toBe(0);
  });

  test.each([
    ['Fails unless the user is burned and has not moved yet.', 'has not moved yet'],
    ['Power doubles if the target is poisoned and cannot act.', 'part of the condition'],
    ['Power doubles if the target is burned but cannot act.', 'part of the condition'],
    ['Power doubles if the target is burned and did not attack.', 'did not attack'],
    ["If the target is asleep and cannot act, this move's power doubles.", 'part of the condition'],
    ['Deals double damage if it is raining and the target cannot attack.', 'part of the condition'],
    ['Fails unless the target is asleep and takes no damage.', 'part of the condition'],
  ])('%s is refused', async (wish, reason) => {
    expect(await refusalOf(wish)).toContain(reason);
  });
});

test('"as its attacking stat" names the stat for damage', async () => {
  expect(
    await effectOf("a 70 power Flying move. The user's Speed stat is used as its attacking stat for this move."),
  ).toContain("uses the user's Speed for damage");
});
