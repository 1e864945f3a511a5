// Doc comments on what a role can see are part of the prompt, so they are written for a reader who has nothing else.

// biome-ignore format: a list of words
export const TYPES = [
  'Normal', 'Fire', 'Water', 'Electric', 'Grass', 'Ice', 'Fighting', 'Poison', 'Ground',
  'Flying', 'Psychic', 'Bug', 'Rock', 'Ghost', 'Dragon', 'Dark', 'Steel', 'Fairy',
] as const;
export type TypeName = (typeof TYPES)[number];

export const STATS = ['attack', 'defense', 'specialAttack', 'specialDefense', 'speed'] as const;
export type Stat = (typeof STATS)[number];

export const STAGES = [...STATS, 'accuracy', 'evasion', 'critical'] as const;
export type Stage = Stat | 'accuracy' | 'evasion' | 'critical';

export const STATUSES = ['burn', 'poison', 'toxic', 'paralysis', 'sleep', 'freeze'] as const;
/** One at a time. `toxic` is bad poison. */
export type Status = (typeof STATUSES)[number];

export const AILMENTS = [...STATUSES, 'confusion', 'flinch'] as const;
export type Ailment = Status | 'confusion' | 'flinch';

export const WEATHERS = ['sun', 'rain', 'sand', 'snow'] as const;
export type Weather = (typeof WEATHERS)[number];

export const TERRAINS = ['electric', 'grassy', 'misty', 'psychic'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const CATEGORIES = ['Physical', 'Special', 'Status'] as const;
export type Category = (typeof CATEGORIES)[number];

export type DamageCause = 'strike' | 'recoil' | 'burn' | 'poison' | 'weather' | 'confusion' | 'effect';
export type HealCause = 'drain' | 'terrain' | 'effect';

export type Seat = 0 | 1;
export type Stats = Readonly<Record<Stat | 'hp', number>>;
