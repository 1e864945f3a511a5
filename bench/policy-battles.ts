import type { Seat } from '../battle/vocabulary.ts';
import type { Engine } from '../engine/engine.ts';
import { nextSeed, SeededLuck } from '../engine/guest/luck.ts';
import type { Role } from '../engine/role.ts';
import type { Birth, BirthSettings } from '../pokemon/birth.ts';
import { playMatch } from '../pokemon/match.ts';

/** A rated battle. The policy plays `seats`, and any other side chooses at random. Gives side 0 one point, half or none. */
async function policyBattle(
  engine: Engine<Birth, BirthSettings>,
  roles: readonly [Role<Birth>, Role<Birth>],
  seed: number,
  seats: readonly Seat[] = [0, 1],
): Promise<number> {
  const whim = new SeededLuck(nextSeed(seed));
  const turns: [string, string][] = [];
  for (;;) {
    const { result, options, advice } = await playMatch(engine, roles, { seed, turns, rated: true }, seats);
    if (result) return result.winner === null ? 0.5 : 1 - result.winner;
    const choose = (seat: Seat): string =>
      advice[seat] ?? options[seat][Math.floor(whim.roll() * options[seat].length)]?.name ?? '';
    turns.push([choose(0), choose(1)]);
  }
}

/** Side 0's mean score over `count` battles, with seeds from `firstSeed` up. */
export async function policyScore(
  engine: Engine<Birth, BirthSettings>,
  roles: readonly [Role<Birth>, Role<Birth>],
  { count, firstSeed = 1, seats }: { count: number; firstSeed?: number; seats?: readonly Seat[] },
): Promise<number> {
  let points = 0;
  for (let index = 0; index < count; index++) points += await policyBattle(engine, roles, firstSeed + index, seats);
  return points / count;
}
