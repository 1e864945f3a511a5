import fc from 'fast-check';
import { createEngine } from '../../engine/index.ts';
import { battle, movesOf, narrate, offlineProxy, pokemon, TYPES } from '../../pokemon/index.ts';
import { EMBER_BITE, evolved, handEdited, increment, TOUGH_CLAWS } from '../support/increments.ts';

const engine = createEngine({ world: pokemon, proxy: offlineProxy() });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
afterAll(() => engine.close());

const TALENTS = [
  EMBER_BITE,
  TOUGH_CLAWS,
  ...pokemon.examples,
  increment(
    'Tally',
    'hits: number[] = [];\nonStruck(hit) { super.onStruck(hit); this.hits.push(hit.damage); this.heal(this.hits.length); }',
  ),
  increment(
    'Whim',
    "onTurnEnd() { super.onTurnEnd(); this.boost(this.pick(STATS), 1); if (this.chance(0.3)) this.foe.inflict('sleep'); }",
  ),
  increment(
    'Dive',
    "@Move({ type: 'Water', category: 'Physical', power: 30, strikes: [2, 5] }) dive() { if (this.lockMove(2) === 2) this.strike(); }",
  ),
  increment(
    'Shade',
    "@Move({ type: 'Ghost', category: 'Status' }) shade() { this.mark('Shade', { hp: 40 }); this.field.setWeather('sand'); this.say('Boo'); }",
  ),
];

test('a battle replays identically from its seed and choices, in another process', async () => {
  const elsewhere = createEngine({ world: pokemon });
  const roleArbitrary = fc
    .tuple(fc.constantFrom(...TYPES), fc.shuffledSubarray(TALENTS))
    .map(([type, sources]) => sources.reduce(handEdited, { ...born, birth: { ...born.birth, types: [type] } }));
  const property = fc.asyncProperty(roleArbitrary, roleArbitrary, fc.nat(), async (first, second, seed) => {
    const played = await battle(engine, first, second, { seed });
    const [movesA, movesB] = played.choices;
    expect(played.fault).toBeUndefined();
    expect(await battle(engine, first, second, { seed })).toEqual(played);
    expect(await battle(elsewhere, first, second, { seed, movesA, movesB })).toEqual(played);
    for (const event of played.events) expect(narrate(event, ['A', 'B'])).not.toMatch(/undefined|NaN|^$/);
  });
  await fc.assert(property, { seed: 20270102, numRuns: 100 }).finally(() => elsewhere.close());
});

describe("the paper's wishes, with no key", () => {
  test('a talent to burn the enemy burns it', async () => {
    const role = evolved(await engine.evolve(born, 'Let me learn a talent to burn the enemy'));
    const { events } = await battle(engine, role, born, { movesA: [movesOf(role).at(-1).name], movesB: ['Tackle'] });
    expect(events).toContainEqual({ kind: 'status', side: 1, status: 'burn' });
    expect(events).toContainEqual(expect.objectContaining({ kind: 'damage', side: 1, cause: 'burn' }));
  });

  test('Rayquazalize makes it a Dragon and stops the next attack, and only that one', async () => {
    const wish = 'Learn a new move Rayquazalize, which switches my type to Dragon and protects me from the next attack';
    const role = evolved(await engine.evolve(born, wish));
    const slow = await engine.create({ species: 'Slug', types: ['Normal'], stats: { speed: 10 } });
    const { events } = await battle(engine, role, slow, { movesA: ['Rayquazalize', 'Tackle'], movesB: ['Tackle'] });
    const atRole = events.filter(({ side, kind }) => side === 0 && ['types', 'avoid', 'damage'].includes(kind));
    expect(atRole.slice(0, 3)).toMatchObject([{ types: ['Dragon'] }, { reason: 'block' }, { cause: 'strike' }]);
  });
});
