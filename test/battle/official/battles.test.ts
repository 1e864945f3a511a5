import { Dex } from '@pkmn/sim';
import { ABILITIES } from '../../../pokemon/guest/opponent-abilities.ts';
import { ATTACKS, STATUS_MOVES } from '../../../pokemon/guest/opponent-moves.ts';
import { dice } from '../dice.ts';
import { MOVES, twinBattles } from './simulator.ts';

const BATTLES = 1000;
const MOST_TURNS = 30;
// The simulator fixes Arceus's type, whatever its ability.
const SPECIES = Dex.species
  .all()
  .filter(({ isNonstandard, forme, name }) => !isNonstandard && !forme && name !== 'Arceus');

function drawSet({ pick }) {
  const moves = [ATTACKS, ATTACKS, STATUS_MOVES, STATUS_MOVES].map((pool) => pick(pool).move.name);
  return { species: pick(SPECIES).name, ability: pick(Object.keys(ABILITIES)), moves: [...new Set(moves)] };
}

/** Whether the turn may meet a difference of order that docs/rules.md lists. */
function meetsKnownDifference(before, { battle }, sets, moves) {
  return battle.sides.some(({ seat, foe, role }) => {
    const move = moves[seat];
    const wasFrozen = before.sides[foe.seat].status === 'frz';
    const burnsThawed = wasFrozen && foe.status === 'burn';
    const drainsFromThorns = move.has('drain') && move.has('contact') && sets[foe.seat].ability === 'Rough Skin';
    const seedsWhileHurt =
      foe.role.hasMark('Leech Seed') &&
      (role.hasStatus('burn') || role.hasStatus('poison') || role.hasMark('Leech Seed'));
    return burnsThawed || drainsFromThorns || seedsWhileHurt;
  });
}

/** The simulator stops at the first faint of a turn's end, where this battle goes on and may end in a draw. */
function expectSameFaints(twins, seed) {
  const [ours, official] = [twins.ours(), twins.official()].map(({ sides }) => sides.map(({ hp }) => hp === 0));
  const lastDamage = twins.events.findLast(({ kind }) => kind === 'damage');
  const drawnAtTurnEnd =
    twins.battle.result?.reason === 'doubleFaint' && !['strike', 'recoil'].includes(lastDamage.cause);
  if (drawnAtTurnEnd) expect(official).toContain(true);
  else expect({ seed, fainted: ours }).toEqual({ seed, fainted: official });
}

test('1,000 random battles go as in @pkmn/sim, turn by turn', () => {
  const tally = { turns: 0, knockOuts: 0, cutShort: 0 };
  for (let seed = 1; seed <= BATTLES; seed++) {
    const luck = dice(seed);
    const sets = [drawSet(luck), drawSet(luck)];
    const twins = twinBattles(...sets);
    const { battle, simulation, pins } = twins;
    while (battle.turn < MOST_TURNS) {
      const before = twins.ours();
      expect({ seed, turn: battle.turn, ...before }).toEqual({ seed, turn: battle.turn, ...twins.official() });
      for (const purpose of Object.keys(pins)) if (purpose !== 'speedTie') pins[purpose] = luck.roll();
      const moves = [0, 1].map((seat) => luck.pick(battle.choices(seat)).move);
      twins.turn(...moves.map(({ name }) => name));
      if (meetsKnownDifference(before, twins, sets, moves)) {
        tally.cutShort++;
        break;
      }
      tally.turns++;
      if (battle.result || simulation.ended) {
        tally.knockOuts++;
        expectSameFaints(twins, seed);
        break;
      }
    }
  }
  expect(tally.turns).toBeGreaterThan(6000);
  expect(tally.cutShort).toBeLessThan(50);
});

const FLAGS = {
  contact: 'contact',
  punch: 'punch',
  bite: 'bite',
  slice: 'slicing',
  sound: 'sound',
  pulse: 'pulse',
  bullet: 'bullet',
  wind: 'wind',
  powder: 'powder',
  dance: 'dance',
  heal: 'heal',
  thaw: 'defrost',
};

test("the opponents' moves have their official data", () => {
  for (const { move } of MOVES) {
    const official = Dex.moves.get(move.name);
    const { name, type, category, power, accuracy, priority, critical, strikes } = move;
    expect({
      ...{ name, type, category, power, accuracy, priority, critical, strikes },
      flags: Object.keys(FLAGS).filter((tag) => move.has(tag)),
      effects: ['secondary', 'recoil', 'drain'].filter((tag) => move.has(tag)),
    }).toEqual({
      name: official.name,
      type: official.type,
      category: official.category,
      power: official.basePower,
      accuracy: official.accuracy === true ? Infinity : official.accuracy,
      priority: official.priority,
      critical: official.critRatio - 1,
      strikes: official.multihit ?? 1,
      flags: Object.keys(FLAGS).filter((tag) => official.flags[FLAGS[tag]]),
      effects: ['secondary', 'recoil', 'drain'].filter((field) => official[field]),
    });
  }
});
