// Role code can read its foe's stats and moves. These draw them as varied as players' own, so that no look is the panel's.
import type { KnownMove } from '../../../battle/contender.ts';
import { MoveData } from '../../../battle/move.ts';
import { STATS, type Stats, type TypeName } from '../../../battle/vocabulary.ts';
import { FAIR_STATS } from '../../fair-limits.ts';
import { innateMoves } from '../../innate.ts';
import { ATTACKS, attack, STATUS_MOVES } from '../opponent-moves.ts';
import { ATTACKS_BY_TYPE, pickFrom } from '../opponents.ts';

export type Roll = () => number;

const STAT_NAMES = ['hp', ...STATS] as const;
const EVEN_STATS = [80, 100];
const LOWEST_TOTAL = 450;
const MOST_WISHED_MOVES = 14;

// biome-ignore format: a list of words
const FIRST_WORDS = [
  'Ember', 'Tidal', 'Storm', 'Frost', 'Shadow', 'Iron', 'Venom', 'Solar', 'Lunar', 'Thorn', 'Crystal', 'Savage',
  'Spirit', 'Thunder', 'Blazing', 'Void', 'Gale', 'Stone', 'Dream', 'Royal', 'Fire', 'Aqua', 'Dragon', 'Mega',
];
// biome-ignore format: a list of words
const LAST_WORDS = [
  'Bite', 'Slash', 'Burst', 'Wave', 'Fang', 'Strike', 'Beam', 'Dance', 'Crash', 'Lance', 'Song', 'Claw', 'Pulse',
  'Veil', 'Rush', 'Breath', 'Punch', 'Blast', 'Hex', 'Tail', 'Kick', 'Shot', 'Storm', 'Touch',
];

/** Lawful base stats: even ones, as a newborn has, or a spread that mostly uses the whole allowance. */
export function drawStats(roll: Roll): Stats {
  const even = roll() < 0.2;
  const start = even ? pickFrom(EVEN_STATS, roll()) : FAIR_STATS.min;
  const stats = Object.fromEntries(STAT_NAMES.map((stat) => [stat, start])) as Record<keyof Stats, number>;
  if (even) return stats;
  const total = FAIR_STATS.total - (roll() < 0.6 ? 0 : roll() * (FAIR_STATS.total - LOWEST_TOTAL));
  const step = pickFrom([1, 5, 5, 10], roll());
  for (let left = total - start * STAT_NAMES.length; left >= step; ) {
    const stat = pickFrom(STAT_NAMES, roll());
    const wanted = Math.min(step + roll() * 25, left, FAIR_STATS.max - stats[stat]);
    const points = step * Math.floor(wanted / step);
    stats[stat] += points;
    left -= points;
  }
  return stats;
}

/** A word of no list, since a role could carry a copy of any list. */
function coinedWord(roll: Roll): string {
  const syllable = (): string => `${pickFrom([...'bdfghklmnprstvz'], roll())}${pickFrom([...'aeiou'], roll())}`;
  const word = Array.from({ length: 2 + Math.floor(roll() * 2) }, syllable).join('');
  return `${word.charAt(0).toUpperCase()}${word.slice(1)}`;
}

function invented({ move, perform }: KnownMove, roll: Roll): KnownMove {
  const first = roll() < 0.5 ? pickFrom(FIRST_WORDS, roll()) : coinedWord(roll);
  const name = roll() < 0.2 ? first : `${first} ${roll() < 0.7 ? pickFrom(LAST_WORDS, roll()) : coinedWord(roll)}`;
  const power = move.power < 60 ? move.power : move.power + 5 * Math.floor(roll() * 9 - 3);
  const accuracy = move.accuracy === 100 ? pickFrom([100, 100, 95, 90], roll()) : move.accuracy;
  return { move: new MoveData({ name, power, accuracy }, move), perform };
}

/** The moves that every role is born with, and then wished ones: official, invented, or some of each. */
export function drawMoves(types: readonly TypeName[], roll: Roll): KnownMove[] {
  const born = innateMoves(types).map(([[name, category, power], type]) =>
    attack(name, type, category, power, { tags: category === 'Physical' ? ['contact'] : [] }),
  );
  const inventiveness = pickFrom([0, 0.5, 1, 1], roll());
  const wished = Array.from({ length: Math.floor(roll() * (MOST_WISHED_MOVES + 1)) }, (_, index) => {
    const ownType = types[index];
    const pool = ownType ? ATTACKS_BY_TYPE.get(ownType) : roll() < 0.3 ? STATUS_MOVES : ATTACKS;
    const known = pickFrom(pool ?? ATTACKS, roll());
    return roll() < inventiveness ? invented(known, roll) : known;
  });
  // No role has two moves of one name.
  return [...new Map([...born, ...wished].map((known) => [known.move.name, known])).values()];
}
