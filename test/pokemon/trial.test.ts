import { SeededLuck } from '../../engine/guest/luck.ts';
import { createEngine } from '../../engine/index.ts';
import { randomOpponent } from '../../pokemon/guest/opponents.ts';
import { movesOf, pokemon, TYPES } from '../../pokemon/index.ts';
import { evolved, handEdited, increment, refusal } from '../support/increments.ts';

const engine = createEngine({ world: pokemon });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
const move = (name, body) =>
  increment(name, `@Move({ type: 'Normal', category: 'Physical', power: 50 }) ${name}() { ${body} }`);
afterAll(() => engine.close());

test('a trial follows from its seed', async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => engine.trial(born, { seed })));
  expect(again).toEqual(first);
  expect(other.turns).not.toBe(first.turns);
  expect(first).toMatchObject({ battles: 100, passed: 100, faults: [] });
});

test('100 opponents cover every type, many abilities and status moves', () => {
  const opponents = Array.from({ length: 100 }, (_, seed) => randomOpponent(new SeededLuck(seed)));
  const distinct = (pick) => new Set(opponents.flatMap(pick)).size;
  expect(distinct(({ types }) => types)).toBe(TYPES.length);
  expect(distinct(({ keeper }) => keeper.talent)).toBeGreaterThan(20);
  expect(distinct(({ moves }) => moves.filter((known) => !known.move.isAttack))).toBeGreaterThan(12);
});

describe('a role with 2,000 moves', () => {
  const lineage = Array.from(
    { length: 2000 },
    (_, index) => handEdited(born, move(`move${index}`, 'this.strike();')).lineage[0],
  );
  const crowded = { ...born, lineage };

  test('really uses its new move', async () => {
    const result = await engine.apply(crowded, move('broken', 'this.heal(-1);'), { opponents: 3 });
    expect(result).toMatchObject({ status: 'refused', trial: { passed: 3, faults: [{ talent: 'broken' }] } });
  });

  test('uses every move in a whole trial', async () => {
    const broken = {
      ...born,
      lineage: lineage.with(1234, handEdited(born, move('broken', 'this.heal(-1);')).lineage[0]),
    };
    expect((await engine.trial(broken, { opponents: 3 })).faults).toMatchObject([{ talent: 'broken' }]);
  });
});

test('a move that is never allowed is still tried', async () => {
  const members =
    "allowsMove(move) { return move.name !== 'Secret' && super.allowsMove(move); }\n@Move({ type: 'Dark', category: 'Status' }) secret() { this.heal(-1); }";
  expect(refusal(await engine.apply(born, increment('Secret', members))).message).toContain(
    'although it was not allowed',
  );
});

test.each([
  ['it has 1 HP', 'this.hp === 1 && this.field.turn === 1'],
  ['the foe has the status freeze', "this.foe.hasStatus('freeze')"],
  ['the terrain is misty', "this.field.terrain === 'misty'"],
  ['a plain battle', 'this.chance(0.000001)'],
  ['a long battle', 'this.field.turn === 12'],
])('a fault that random battles miss is met where %s, and leaves their count alone', async (situation, condition) => {
  const result = await engine.apply(born, increment('Rare', `onTurnStart() { if (${condition}) this.heal(NaN); }`), {
    opponents: 1,
  });
  expect(result).toMatchObject({ status: 'refused', trial: { battles: 1, passed: 1, faults: [{ situation }] } });
});

test.each(pokemon.examples)("the prompt's example %# passes", async (example) => {
  expect((await engine.apply(born, example.replace('extends Role', 'extends GreenBug'))).status).toBe('evolved');
});

describe('birth', () => {
  test.each(TYPES)('a role of type %s has Tackle and a move of its own type', async (type) => {
    const moves = movesOf(await engine.create({ species: 'Blob', types: [type] }));
    expect(moves).toMatchObject([{ name: 'Tackle' }, { type }]);
  });

  test.each([
    '青龍',
    'Жук-олень',
    'تنين',
    '🐉',
    '3-Headed',
    'Math',
    'Move',
    'Tackle',
    'class',
    'Date',
    'Atomics',
    'Array Like',
    "x'); evil(); ('",
    '*/ `${1}`',
  ])('a species named %s can grow', async (species) => {
    const role = await engine.create({ species, types: ['Bug'] });
    const grown = evolved(
      await engine.apply(role, increment('Mend', 'onTurnEnd() { this.heal(Math.min(this.hp, 5)); }')),
    );
    expect(grown.name).toBe(species);
  });

  test.each([
    [{ species: ' ' }, 'species must not be empty'],
    [{ species: 'a\nb' }, 'control characters'],
    [{ types: [] }, 'types must name 1 to 3 types'],
    [{ stats: { hp: 0 } }, 'stats.hp must be a whole number from 1 to 999'],
    [{ stats: { luck: 5 } }, 'no keys but hp, attack'],
  ])('bad settings are refused: %j', async (settings, words) => {
    await expect(engine.create({ species: 'Blob', types: ['Bug'], ...settings })).rejects.toThrow(words);
  });
});
