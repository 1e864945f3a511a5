import { describe, expect, test } from '@jest/globals';
import { policyScore } from '../../bench/policy-battles.ts';
import { EMBER_BITE, GROWN } from '../../bench/roles/lawful.ts';
import { assemble } from '../../bench/roles/specimen.ts';
import { RIVALS, STARTERS } from '../../pokemon/rivals/index.ts';
import { matchEngine } from './match-engine.ts';

const { engine, role } = matchEngine({ laws: 'fair', secret: 9 });
const CREATURES = [...STARTERS, ...RIVALS];

describe('the creatures that come with the game', () => {
  test('have distinct slugs, and the rivals are in order of rating', () => {
    const ids = CREATURES.map(({ id }) => id);
    expect([...new Set(ids)].filter((id) => /^[a-z][a-z-]*$/.test(id))).toEqual(ids);
    const ratings = RIVALS.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((one, other) => one - other));
  });

  test.each(CREATURES)('$id passes its trial and is lawful', async (creature) => {
    const { trial, reason } = await engine.judge(await assemble(engine, creature));
    expect({ passed: trial.passed, reason }).toEqual({ passed: 100, reason: undefined });
  });

  test('the first rival mostly loses to a newborn with one wish', async () => {
    const roles = [await role([EMBER_BITE], { types: ['Bug'] }), await assemble(engine, RIVALS[0])];
    expect(await policyScore(engine, roles, { count: 20 })).toBeGreaterThan(0.7);
  });

  test('the last rival mostly beats roles with ten good wishes', async () => {
    const last = await assemble(engine, RIVALS.at(-1));
    let total = 0;
    for (const grown of GROWN) total += await policyScore(engine, [last, await assemble(engine, grown)], { count: 5 });
    expect(total / GROWN.length).toBeGreaterThan(0.5);
  });
});
