// Draws random strikes, and works each out twice: in a real battle, and with @smogon/calc.
import calc from '@smogon/calc';
import { useMove } from '../../../battle/action.ts';
import { Battle } from '../../../battle/battle.ts';
import { PokemonBase } from '../../../battle/views/pokemon-base.ts';
import { STATS, TERRAINS, TYPES, WEATHERS } from '../../../battle/vocabulary.ts';
import { attack, STATUS_MOVES } from '../../../pokemon/guest/opponent-moves.ts';
import { breedOf, opponentOf } from '../../../pokemon/guest/opponents.ts';
import { dice } from '../dice.ts';
import { STAT_IDS, STATUS_IDS, withIds } from './ids.ts';

const PLAIN = { name: 'Run Away', Role: PokemonBase };
const REFLECT = STATUS_MOVES.find(({ move }) => move.name === 'Reflect');
/** So much that no strike is cut short by a faint. */
const ENDLESS_HP = 1e6;
/** The calculator keeps damage in 16 bits, as the games do. */
const MOST_BASE_STAT = 160;
const capital = (word) => word && word[0].toUpperCase() + word.slice(1);

function drawFighter({ pick, between, roll }, ability) {
  const byStat = (draw) => Object.fromEntries(STATS.map((stat) => [stat, draw()]));
  return {
    ability,
    types: [...new Set(roll() < 0.4 ? [pick(TYPES)] : [pick(TYPES), pick(TYPES)])],
    base: { hp: 100, ...byStat(() => between(30, MOST_BASE_STAT)) },
    stages: byStat(() => (roll() < 0.5 ? 0 : between(-6, 6))),
    status: roll() < 0.3 ? 'burn' : undefined,
  };
}

function ourRolls({ attacker, defender, move, critical, weather, terrain, reflect }, breeds) {
  const known = attack('Test', move.type, move.category, move.power, { tags: move.contact ? ['contact'] : [] });
  const contenders = [attacker, defender].map(({ types, base }, seat) => {
    const contender = opponentOf(breeds[seat], types, base, [known]);
    return { ...contender, stats: { ...contender.stats, hp: ENDLESS_HP } };
  });
  const pins = { critical: critical ? 0 : 0.99 };
  const battle = new Battle(...contenders, { roll: (purpose) => pins[purpose] ?? 0 }).start();
  Object.assign(battle, { weather, terrain });
  for (const [seat, { stages, status }] of [attacker, defender].entries()) {
    Object.assign(battle.sides[seat].stages, stages);
    battle.sides[seat].status = status;
  }
  const [user, target] = battle.sides;
  if (reflect) useMove(target, REFLECT);
  return Array.from({ length: 16 }, (_, roll) => {
    pins.damage = roll / 16;
    target.hp = ENDLESS_HP;
    useMove(user, known);
    return ENDLESS_HP - target.hp;
  });
}

function officialRolls({ attacker, defender, move, critical, weather, terrain, reflect }) {
  const fighters = [attacker, defender].map(
    ({ ability, types, base, stages, status }) =>
      new calc.Pokemon(9, 'Mew', {
        ability,
        status: STATUS_IDS[status],
        boosts: withIds(stages, STAT_IDS),
        overrides: { types, baseStats: { hp: base.hp, ...withIds(base, STAT_IDS) } },
      }),
  );
  const { type, category, power, contact } = move;
  const { damage } = calc.calculate(
    9,
    ...fighters,
    new calc.Move(9, move.name ?? 'Pound', {
      isCrit: critical,
      overrides: { type, category, basePower: power, flags: { contact: Number(contact) } },
    }),
    new calc.Field({ weather: capital(weather), terrain: capital(terrain), defenderSide: { isReflect: reflect } }),
  );
  return damage === 0 ? Array(16).fill(0) : damage;
}

/** The cases in which any of the 16 rolls differs. `fixed` sets parts of every case. */
export function compareStrikes(count, seed, { attacker = PLAIN, defender = PLAIN, move, ...fixed } = {}) {
  const luck = dice(seed);
  const { pick, between, roll } = luck;
  const breeds = [attacker, defender].map(({ name, Role }) => breedOf(name, Role));
  const differences = [];
  for (let index = 0; index < count; index++) {
    const strike = {
      attacker: drawFighter(luck, attacker.name),
      defender: drawFighter(luck, defender.name),
      move: {
        type: pick(TYPES),
        category: pick(['Physical', 'Special']),
        power: between(10, 150),
        contact: roll() < 0.5,
        ...move,
      },
      critical: roll() < 0.3,
      weather: pick([undefined, ...WEATHERS]),
      terrain: pick([undefined, ...TERRAINS]),
      reflect: false,
      ...fixed,
    };
    const [ours, official] = [ourRolls(strike, breeds), officialRolls(strike)];
    if (ours.join() !== official.join()) differences.push({ strike, ours, official });
  }
  return differences;
}
