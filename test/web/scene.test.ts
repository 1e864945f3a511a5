import { matching, moveChoices } from '../../web/battle/move-list.ts';
import { sceneOf, turnStops } from '../../web/battle/scene.ts';

const CREATURES = [
  { maxHp: 300, types: ['Fire'] },
  { maxHp: 200, types: ['Water'] },
];
const logOf = (events) => events.map((event) => ({ event, text: '' }));
const sceneAfter = (...events) => sceneOf(CREATURES, logOf(events));

describe('the scene', () => {
  test('follows the HP that the events report, on their own side only', () => {
    const { fighters } = sceneAfter(
      { kind: 'damage', side: 1, amount: 90, hp: 110, cause: 'strike' },
      { kind: 'heal', side: 1, amount: 20, hp: 130, cause: 'effect' },
    );
    expect(fighters.map(({ hp }) => hp)).toEqual([300, 130]);
  });

  test('empties the bar at a faint whose damage was never logged', () => {
    expect(sceneAfter({ kind: 'faint', side: 0 }).fighters[0]).toMatchObject({ hp: 0, fainted: true });
  });

  test('keeps confusion apart from a status', () => {
    const both = [
      { kind: 'status', side: 0, status: 'burn' },
      { kind: 'status', side: 0, status: 'confusion' },
    ];
    expect(sceneAfter(...both).fighters[0]).toMatchObject({ status: 'burn', confused: true });
    expect(sceneAfter(...both, { kind: 'cure', side: 0, status: 'confusion' }).fighters[0]).toMatchObject({
      status: 'burn',
      confused: false,
    });
    expect(sceneAfter(...both, { kind: 'cure', side: 0, status: 'burn' }).fighters[0]).toMatchObject({
      status: null,
      confused: true,
    });
  });

  test('shows the latest stages and types', () => {
    const { fighters } = sceneAfter(
      { kind: 'stage', side: 0, stage: 'attack', delta: 2, value: 2 },
      { kind: 'stage', side: 0, stage: 'speed', delta: -1, value: -1 },
      { kind: 'stage', side: 0, stage: 'attack', delta: 1, value: 3 },
      { kind: 'types', side: 0, types: ['Dragon'] },
    );
    expect(fighters[0]).toMatchObject({ stages: { attack: 3, speed: -1 }, types: ['Dragon'] });
  });

  test('restacks a mark in its place, and keeps those of the field apart', () => {
    const mark = (side, name, stacks) => ({ kind: 'mark', side, name, stacks, turns: null });
    const marked = [mark(0, 'Grudge', 1), mark(0, 'Guard', 1), mark(null, 'Grudge', 1), mark(0, 'Grudge', 2)];
    const scene = sceneAfter(...marked, { kind: 'unmark', side: null, name: 'Grudge' });
    expect(sceneAfter(...marked).marks).toEqual([{ name: 'Grudge', stacks: 1 }]);
    expect(scene.marks).toEqual([]);
    expect(scene.fighters[0].marks).toEqual([
      { name: 'Grudge', stacks: 2 },
      { name: 'Guard', stacks: 1 },
    ]);
  });

  test('lets weather end while terrain lasts', () => {
    const scene = sceneAfter(
      { kind: 'weather', weather: 'rain' },
      { kind: 'terrain', terrain: 'misty' },
      { kind: 'weather', weather: null },
    );
    expect(scene).toMatchObject({ weather: null, terrain: 'misty' });
  });
});

test('a replay rests at its start, before each turn and at its end', () => {
  const [turn, other] = [{ kind: 'turn' }, { kind: 'say' }];
  expect(turnStops(logOf([other, turn, other, other, turn, other]))).toEqual([0, 1, 4, 6]);
  expect(turnStops(logOf([turn, other]))).toEqual([0, 2]);
  expect(turnStops([])).toEqual([0]);
});

describe('the list of moves', () => {
  const creature = {
    moves: [
      { name: 'Tackle', type: 'Normal' },
      { name: 'Zap', type: 'Electric' },
    ],
    talents: [
      { innate: true, moves: ['Tackle'] },
      { innate: false, moves: ['Zap'] },
    ],
  };
  const options = [
    { name: 'Tackle', type: 'Fairy', effectiveness: 2 },
    { name: 'Zap', type: 'Electric', effectiveness: 1 },
  ];

  test('puts the newest first and marks it, and shows types as talents have changed them', () => {
    expect(moveChoices(creature, options)).toMatchObject([
      { name: 'Zap', fresh: true },
      { name: 'Tackle', fresh: false, type: 'Fairy' },
    ]);
  });

  test('offers Struggle when nothing else is allowed', () => {
    const choices = moveChoices(creature, [{ name: 'Struggle', type: 'Normal', effectiveness: 1 }]);
    expect(choices.map(({ name, allowed }) => [name, allowed])).toEqual([
      ['Struggle', true],
      ['Zap', false],
      ['Tackle', false],
    ]);
  });

  test.each([
    ['ELEC', 'Zap'],
    ['super', 'Tackle'],
    ['fairy tack', 'Tackle'],
  ])('finds "%s"', (search, name) => {
    expect(matching(moveChoices(creature, options), search)).toMatchObject([{ name }]);
  });
});
