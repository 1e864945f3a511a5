import { Dex } from '@pkmn/sim';
import { officialAbilities, officialMoves } from '../../../bench/coverage/sets.ts';
import { dice } from '../../battle/dice.ts';
import { STAT_IDS } from '../../battle/official/ids.ts';
import { twinBattles } from '../../battle/official/simulator.ts';
import { compiler, contender, fighter } from '../../support/arena.ts';
import { effectOf, propose, refusalOf } from './support.ts';

const { types, baseStats } = Dex.species.get('Mew');
const stats = Object.fromEntries(Object.entries({ hp: 'hp', ...STAT_IDS }).map(([stat, id]) => [stat, baseStats[id]]));
const mew = await fighter({ types: [...types], stats });

const FOES = ['Blissey', 'Toxapex', 'Corviknight', 'Hippowdon', 'Amoonguss', 'Dragapult', 'Skeledirge'];
const FOE_MOVES = [
  'Quick Attack',
  'Flamethrower',
  'Hyper Voice',
  'Mud-Slap',
  'Swords Dance',
  'Scary Face',
  'Glare',
  'Protect',
];
const OWN_MOVES = ['Tackle', 'Flamethrower', 'Bullet Seed', 'Drain Punch', 'Crunch', 'Air Slash', 'Swords Dance'];
const TURNS = 4;

const KNOWN_DIFFERENCES = [
  // Their cost is rounded down here and up there, which is 1 HP.
  ...['Chloroblast', 'Steel Beam'],
  // The simulator draws their luck in a way that the pins do not reach.
  ...['Dire Claw', 'Effect Spore', 'Fickle Beam', 'Outrage', 'Petal Dance'],
  // A move that the target has already chosen fails here, and is exchanged there.
  'Encore',
  // Using it again renews its state here.
  'Syrup Bomb',
  // The simulator keeps an added type apart from the others.
  "Forest's Curse",
  // In the simulator they work for one species only, which their descriptions do not say.
  ...['Cornerstone', 'Hearthflame', 'Teal', 'Wellspring'].map((mask) => `Embody Aspect (${mask})`),
];

/** The type check is left to other tests: here it would take most of the time. */
async function withOfficial(role, wish) {
  const { source } = await propose(wish, role);
  return source && { ...role, lineage: [...role.lineage, compiler.innate(role, source)] };
}

/** The first turn on which a seeded battle differs from the simulator's, if there is one. */
function difference(mine, seed) {
  const luck = dice(seed);
  const twins = twinBattles(
    { species: 'Mew', ...mine },
    { species: luck.pick(FOES), ability: 'Run Away', moves: FOE_MOVES },
  );
  const { battle, pins } = twins;
  const stateOf = ({ movers: _movers, sides, ...field }) =>
    JSON.stringify({ ...field, sides: sides.map(({ marks: _marks, ...side }) => side) });
  while (battle.turn < TURNS) {
    for (const purpose of ['accuracy', 'critical', 'damage', 'strikes', 'secondary', 'chance'])
      pins[purpose] = luck.roll();
    const usable = battle.choices(0).filter(({ move }) => mine.moves.includes(move.name));
    // The simulator has a move of its own for recharging.
    if (usable.length === 0 || battle.sides[0].turnsToSkip > 0) return undefined;
    const moves = [usable, battle.choices(1)].map((known) => luck.pick(known).move.name);
    twins.turn(...moves);
    // After a faint the simulator clears that side and skips the rest of the turn.
    const [ours, official] = [twins.ours(), twins.official()];
    const fainted = [ours, official].map(({ sides }) => sides.some(({ hp }) => hp === 0));
    if (fainted[0] && fainted[1]) return undefined;
    if (stateOf(ours) !== stateOf(official))
      return `seed ${seed}, turn ${battle.turn}, ${moves}\n${stateOf(ours)}\n${stateOf(official)}`;
  }
  return undefined;
}

const namesIn = (entries, lead) => entries.map(({ wish }) => wish.slice(lead.length));

async function compare(names, setOf, seeds) {
  const differences = {};
  let granted = 0;
  for (const [index, name] of names.entries()) {
    const mine = await setOf(name);
    if (!mine) continue;
    granted++;
    for (let seed = 0; seed < seeds; seed++) {
      differences[name] ??= difference(mine, index * seeds + seed);
    }
  }
  const unexpected = Object.entries(differences).filter(([name, found]) => found && !KNOWN_DIFFERENCES.includes(name));
  return { share: granted / names.length, differing: unexpected };
}

test('official moves leave the same HP, stages, statuses and field as in @pkmn/sim', async () => {
  const { share, differing } = await compare(
    namesIn(officialMoves(), 'Teach me '),
    async (name) => {
      const role = await withOfficial(mew, `Teach me the move ${name}`);
      return role && { moves: [name], contender: await contender(role) };
    },
    3,
  );
  expect(differing).toEqual([]);
  expect(share).toBeGreaterThan(0.85);
});

test('official abilities do too', async () => {
  let learned = mew;
  for (const name of OWN_MOVES.slice(1)) learned = await withOfficial(learned, name);
  const { share, differing } = await compare(
    namesIn(officialAbilities(), 'Give me the ability '),
    async (ability) => {
      const role = await withOfficial(learned, `Give me the ability ${ability}`);
      return role && { ability, moves: OWN_MOVES, contender: await contender(role) };
    },
    6,
  );
  expect(differing).toEqual([]);
  expect(share).toBeGreaterThan(0.75);
});

test.each([
  [
    'teach me Flamethrower',
    'Fire, Special, power 90, accuracy 100. There is a 10% chance that the target becomes burned.',
  ],
  [
    'can i get thunderblot pls',
    'Electric, Special, power 90, accuracy 100. There is a 10% chance that the target becomes paralyzed.',
  ],
  ['the ability Intimidate', "On entry, the target's Attack falls by 1 stage."],
])('"%s" is found by name', async (wish, effect) => {
  expect(await effectOf(wish)).toBe(effect);
});

test('a text that is given wins over the official move of that name', async () => {
  const wish = 'New move "Flamethrower" (Water, Special, power 10, accuracy 50): None';
  expect(await effectOf(wish)).toBe('Water, Special, power 10, accuracy 50.');
});

test('an official move is refused by name when it needs what the game lacks, or is only partly understood', async () => {
  expect(await refusalOf('teach me U-turn')).toMatch(/official move U-turn needs what this game does not have/);
  expect(await refusalOf('teach me Trick Room')).toMatch(/know the official move Trick Room, but cannot grant all/);
});
