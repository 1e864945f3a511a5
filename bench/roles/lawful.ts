import type { Stats } from '../../battle/vocabulary.ts';
import { spread } from '../../pokemon/rivals/creature.ts';
import { official } from './official-talents.ts';
import { ability, move, type Specimen } from './specimen.ts';

function built(species: string, types: string, stats: Stats, talents: string): Specimen {
  return { birth: { species, types: types.split(' '), stats }, talents: official(talents) };
}

/** An ability and four moves each, on the stats of a strong official species. */
// biome-ignore format: one role a line
export const OFFICIAL: readonly Specimen[] = [
  built('Sand Shark', 'Dragon Ground', spread(108, 130, 95, 80, 85, 102), 'Rough Skin, Swords Dance, Earthquake, Dragon Claw, Stone Edge'),
  built('Kind Dragon', 'Dragon Flying', spread(91, 134, 95, 100, 100, 80), 'Multiscale, Dragon Dance, Extreme Speed, Earthquake, Recover'),
  built('Tyrant', 'Rock Dark', spread(100, 134, 110, 95, 100, 61), 'Sand Stream, Dragon Dance, Stone Edge, Crunch, Earthquake'),
  built('Iron Brain', 'Steel Psychic', spread(80, 135, 130, 95, 90, 70), 'Tough Claws, Iron Head, Bullet Punch, Earthquake, Explosion'),
  built('Wish Star', 'Steel Psychic', spread(100, 100, 100, 100, 100, 100), 'Serene Grace, Iron Head, Body Slam, Thunder Wave, Protect'),
  built('Sun Lizard', 'Fire Flying', spread(78, 84, 78, 109, 85, 100), 'Drought, Fire Blast, Solar Beam, Air Slash, Recover'),
  built('Blaze Fowl', 'Fire Fighting', spread(80, 120, 70, 110, 70, 80), 'Speed Boost, Swords Dance, Flare Blitz, Close Combat, Protect'),
  built('Sea Serpent', 'Water Flying', spread(95, 125, 79, 60, 100, 81), 'Intimidate, Dragon Dance, Waterfall, Earthquake, Crunch'),
  built('Drum Rabbit', 'Water Fairy', spread(100, 50, 80, 60, 80, 50), 'Huge Power, Belly Drum, Aqua Jet, Play Rough, Waterfall'),
  built('Spike Shell', 'Water Ice', spread(50, 95, 180, 85, 45, 70), 'Skill Link, Shell Smash, Icicle Spear, Rock Blast, Surf'),
  built('Spore Boxer', 'Grass Fighting', spread(60, 130, 80, 60, 60, 70), 'Technician, Spore, Bullet Seed, Mach Punch, Swords Dance'),
  built('Royal Snake', 'Grass', spread(75, 75, 95, 75, 95, 113), 'Contrary, Leaf Storm, Giga Drain, Leech Seed, Protect'),
  built('Reef Star', 'Poison Water', spread(50, 63, 152, 53, 142, 35), 'Rough Skin, Toxic, Recover, Scald, Protect'),
  built('Nurse', 'Normal', spread(180, 20, 20, 75, 135, 55), 'Serene Grace, Seismic Toss, Recover, Toxic, Thunder Wave'),
  built('Sleeper', 'Normal', spread(160, 110, 65, 65, 110, 30), 'Thick Fat, Body Slam, Rest, Fissure, Crunch'),
  built('Shade', 'Ghost Poison', spread(60, 65, 60, 130, 75, 110), 'Levitate, Nasty Plot, Shadow Ball, Sludge Bomb, Will-O-Wisp'),
  built('Ninja Frog', 'Water Dark', spread(72, 95, 67, 103, 71, 122), 'Protean, Surf, Ice Beam, Hyper Beam, Super Fang'),
  built('Jet Dragon', 'Dragon Psychic', spread(80, 90, 80, 130, 110, 110), 'Levitate, Calm Mind, Psychic, Thunderbolt, Recover'),
  built('Rain Frog', 'Water', spread(90, 75, 75, 90, 100, 70), 'Drizzle, Surf, Ice Beam, Toxic, Protect'),
  built('Boulder', 'Rock Ground', spread(80, 120, 130, 55, 65, 45), 'Sturdy, Earthquake, Stone Edge, Explosion, Fissure'),
];

export const EMBER_BITE = move(
  'Ember Bite',
  'Fire',
  'Physical',
  { power: 70, tags: ['contact'] },
  "if (this.strike().landed) this.secondary(0.3, () => this.foe.inflict('burn'));",
);
const REGROWTH = ability('Regrowth', 'override onTurnEnd(): void { super.onTurnEnd(); this.heal(this.maxHp / 16); }');

/** Ten sensible wishes each, in the order in which they are made. */
// biome-ignore format: one role a line
export const GROWN: readonly Specimen[] = [
  { birth: { species: 'Newborn', types: ['Bug'] }, talents: [EMBER_BITE, REGROWTH, ...official('Tough Claws, Swords Dance, Close Combat, Recover, Protect, Toxic, Speed Boost, Earthquake')] },
  { birth: { species: 'Brawler', types: ['Dragon', 'Fire'], stats: spread(100, 130, 95, 70, 95, 110) }, talents: [EMBER_BITE, REGROWTH, ...official('Dragon Claw, Tough Claws, Dragon Dance, Earthquake, Recover, Intimidate, Iron Head, Extreme Speed')] },
  { birth: { species: 'Mage', types: ['Water', 'Psychic'], stats: spread(100, 60, 100, 130, 100, 110) }, talents: [REGROWTH, ...official('Surf, Psychic, Ice Beam, Thunderbolt, Calm Mind, Drizzle, Recover, Levitate, Thunder Wave')] },
  { birth: { species: 'Warden', types: ['Grass', 'Steel'], stats: spread(120, 90, 120, 90, 120, 60) }, talents: [REGROWTH, ...official('Giga Drain, Iron Head, Leech Seed, Protect, Rough Skin, Toxic, Recover, Sturdy, Earthquake')] },
];
