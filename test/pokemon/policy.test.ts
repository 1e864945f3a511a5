import { describe, expect, test } from '@jest/globals';
import { policyScore } from '../../bench/policy-battles.ts';
import { GROWN, OFFICIAL } from '../../bench/roles/lawful.ts';
import { official } from '../../bench/roles/official-talents.ts';
import { ability, assemble, move, weakMoves } from '../../bench/roles/specimen.ts';
import { playMatch } from '../../pokemon/match.ts';
import { matchEngine } from './match-engine.ts';

const { engine, role } = matchEngine();
const IDLE = move('Idle', 'Normal', 'Status', {}, '');
const WALL = { stats: { hp: 180, attack: 40, defense: 150 } };
const position = (roles, turns = [], seed = 1) => playMatch(engine, roles, { seed, turns, rated: false }, [0]);
const advice = async (...args) => (await position(...args)).advice[0];

describe('the policy', () => {
  test.each([OFFICIAL[0], OFFICIAL[12], GROWN[2]])(
    'beats random play in mirror matches of $birth.species',
    async (specimen) => {
      const both = await assemble(engine, specimen);
      expect(await policyScore(engine, [both, both], { count: 20, seats: [0] })).toBeGreaterThanOrEqual(0.75);
    },
  );

  test('judges a move by what it does, and finds it among 40', async () => {
    const sham = move('Sham', 'Normal', 'Physical', { power: 250 }, '');
    const real = move('Nudge', 'Normal', 'Status', {}, 'this.foe.damage(160);');
    expect(await advice([await role([...weakMoves(20), real, sham, ...weakMoves(20, 20)]), await role()])).toBe(
      'Nudge',
    );
  });

  test('sets up when it has the time, and not when one hit would win', async () => {
    const dancer = await role(official('Swords Dance'));
    expect(await advice([dancer, await role([], WALL)])).toBe('Swords Dance');
    expect(await advice([dancer, await role([], { stats: { hp: 1, defense: 1 } })])).toMatch(/Tackle|Head Bump/);
  });

  test('poisons a wall once, and never one that is immune', async () => {
    const poisoner = await role(official('Toxic'));
    const roles = [poisoner, await role([], WALL)];
    expect(await advice(roles)).toBe('Toxic');
    const poisoned = await position(roles, [['Toxic', 'Tackle']]);
    expect(poisoned.events).toContainEqual({ kind: 'status', side: 1, status: 'toxic' });
    expect(poisoned.advice[0]).toBe('Head Bump');
    expect(await advice([poisoner, await role([], { ...WALL, types: ['Poison'] })])).toBe('Head Bump');
  });

  test("gives the same advice whatever the seed has in store, the length of the foe's sleep included", async () => {
    const gamble = move(
      'Gamble',
      'Normal',
      'Status',
      {},
      'if (this.chance(0.5)) this.foe.setHp(0); else this.setHp(0);',
    );
    const brute = await role([IDLE, move('Smash', 'Normal', 'Physical', { power: 400 })], { stats: { speed: 20 } });
    const roles = [await role([gamble, ...official('Spore, Close Combat')]), brute];
    const given = new Set();
    for (let seed = 1; seed <= 12; seed++) given.add(await advice(roles, [['Spore', 'Idle']], seed));
    expect([...given]).toEqual([expect.any(String)]);
  });

  test.each([
    ['an error', 'this.foe.setHp(1); this.heal(-1);'],
    ['an endless loop', 'for (;;) this.hasStatus();'],
  ])('avoids a move with %s, and blames nobody for imagining it', async (_name, body) => {
    const buggy = await role([move('Oops', 'Normal', 'Status', {}, body)]);
    const { result, fault, advice } = await position([buggy, buggy]);
    expect({ result, fault, advice }).toEqual({ result: undefined, fault: undefined, advice: ['Head Bump', null] });
  });

  test('still advises if an imagined turn stops the sandbox', async () => {
    const hog = ability(
      'Hog',
      `private hoard: number[][] = [];
      override onTurnEnd(): void { const Unweighed = Array; for (;;) this.hoard.push(new Unweighed<number>(1e6)); }`,
    );
    const { result, advice } = await position([await role(), await role([hog])]);
    expect({ result, advice }).toEqual({ result: undefined, advice: ['Head Bump', null] });
  });

  test('still finds the best attack in turn 150', async () => {
    const roles = [await role([IDLE, ...official('Close Combat'), ...weakMoves(10)]), await role([IDLE])];
    expect(
      await advice(
        roles,
        Array.from({ length: 149 }, () => ['Idle', 'Idle']),
      ),
    ).toBe('Close Combat');
  });
});
