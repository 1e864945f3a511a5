import { PokemonBase } from '../../../battle/views/pokemon-base.ts';
import { ABILITIES } from '../../../pokemon/guest/opponent-abilities.ts';
import { compareStrikes } from './calculator.ts';

/** An ability that overrides each hook with a function of the value so far, the role, and the hook's arguments. */
function ability(name, hooks) {
  class Role extends PokemonBase {}
  for (const [hook, change] of Object.entries(hooks)) {
    Role.prototype[hook] = function (...args) {
      return change(PokemonBase.prototype[hook].apply(this, args), this, ...args);
    };
  }
  return { name, Role };
}
const scaling = (name, hook, factor, applies) =>
  ability(name, { [hook]: (value, role, argument) => (applies(argument, role) ? value * factor : value) });
const opponents = (name) => ({ name, Role: ABILITIES[name] });

const TOUGH_CLAWS = scaling('Tough Claws', 'getPower', 1.3, (move) => move.has('contact'));
const TINTED_LENS = scaling('Tinted Lens', 'getDamageDealt', 2, (hit) => hit.effectiveness < 1);
const transistor = (factor) => scaling('Transistor', 'getAttack', factor, (move) => move.type === 'Electric');
const FILTER = scaling('Filter', 'getDamageTaken', 0.75, (hit) => hit.effectiveness > 1);
const UNAWARE = ability('Unaware', { ignoresFoeStage: () => true });
const FUR_COAT = scaling('Fur Coat', 'getStat', 2, (stat) => stat === 'defense');
const MOLD_BREAKER = ability('Mold Breaker', { ignoresFoeTalents: () => true });

test('12,000 random strikes have the same 16 damage rolls as in @smogon/calc', () => {
  expect(compareStrikes(12_000, 1).slice(0, 3)).toEqual([]);
});

test.each(
  Object.entries({
    'Tough Claws': { attacker: TOUGH_CLAWS },
    'Iron Fist': { attacker: scaling('Iron Fist', 'getPower', 1.2, () => true), move: { name: 'Mega Punch' } },
    'Tinted Lens': { attacker: TINTED_LENS, move: { power: 150 } },
    Technician: { attacker: opponents('Technician') },
    'Huge Power': { attacker: scaling('Huge Power', 'getStat', 2, (stat) => stat === 'attack') },
    Adaptability: { attacker: ability('Adaptability', { getSameTypeFactor: (factor) => (factor > 1 ? 2 : 1) }) },
    Sniper: { attacker: scaling('Sniper', 'getDamageDealt', 1.5, (hit) => hit.critical) },
    Guts: {
      attacker: ability('Guts', {
        getStat: (value, role, stat) => (stat === 'attack' && role.hasStatus() ? value * 1.5 : value),
        getBurnFactor: () => 1,
      }),
    },
    Scrappy: {
      attacker: ability('Scrappy', {
        getEffectiveness: (value, _role, _move, type) => (type === 'Ghost' && value === 0 ? 1 : value),
      }),
    },
    'Transistor as 5325/4096': { attacker: transistor(5325 / 4096), move: { type: 'Electric' } },
    'Foul Play': {
      attacker: ability('Run Away', { getAttack: (_value, role) => role.foe.stat('attack') }),
      move: { name: 'Foul Play', category: 'Physical' },
    },
    Multiscale: { defender: opponents('Multiscale') },
    Filter: { defender: FILTER },
    'Fur Coat': { defender: FUR_COAT },
    'Marvel Scale': { defender: opponents('Marvel Scale') },
    Levitate: { defender: opponents('Levitate'), move: { type: 'Ground' } },
    Unaware: { attacker: UNAWARE, defender: UNAWARE },
    'Mold Breaker against Fur Coat': { attacker: MOLD_BREAKER, defender: FUR_COAT },
    'Mold Breaker against Levitate': {
      attacker: MOLD_BREAKER,
      defender: opponents('Levitate'),
      move: { type: 'Ground' },
    },
    Reflect: { reflect: true },
    'Reflect with Filter': { reflect: true, defender: FILTER },
    'Infiltrator against Reflect': { reflect: true, attacker: opponents('Infiltrator') },
  }),
)('%s gives the official rolls in 300 random strikes', (_name, setup) => {
  expect(compareStrikes(300, 2, setup).slice(0, 3)).toEqual([]);
});

describe('where a talent cannot be exact', () => {
  test('the least damage of 1 applies before getDamageDealt, so Tinted Lens doubles it', () => {
    const differences = compareStrikes(300, 3, { attacker: TINTED_LENS, move: { power: 1 } });
    expect(differences.length).toBeGreaterThan(0);
    for (const { ours, official } of differences) {
      expect(ours.map((damage, roll) => (damage === 2 && official[roll] === 1 ? 1 : damage))).toEqual(official);
    }
  });

  test('1.3 in getAttack rounds a half down, where the official 5325/4096 is just above it', () => {
    const differences = compareStrikes(1000, 3, { attacker: transistor(1.3), move: { type: 'Electric' } });
    expect(differences.length).toBeGreaterThan(0);
    expect(differences.length).toBeLessThan(30);
  });
});
