// The moves of a trial's opponents: official ones, chosen to cover every type, tag, status and kind of effect.
import type { KnownMove } from '../../battle/contender.ts';
import type { Strike, StrikeOptions } from '../../battle/hit.ts';
import { MoveData, type MoveOptions } from '../../battle/move.ts';
import type { PokemonBase } from '../../battle/views/pokemon-base.ts';
import type { Ailment, Category, Stage, TypeName } from '../../battle/vocabulary.ts';

type Effect = (user: PokemonBase, strike: Strike) => unknown;

export function aimed(options: MoveOptions, effect?: Effect, strikeOptions?: StrikeOptions): KnownMove {
  return {
    move: new MoveData(options),
    perform(this: PokemonBase): void {
      const strike = this.strike(strikeOptions);
      if (strike.landed) effect?.(this, strike);
    },
  };
}

export function attack(
  name: string,
  type: TypeName,
  category: Category,
  power: number,
  more: Partial<MoveOptions> = {},
  effect?: Effect,
): KnownMove {
  const { tags = [] } = more;
  const isSecondary = effect !== undefined && !tags.includes('drain') && !tags.includes('recoil');
  return aimed({ name, type, category, power, ...more, tags: isSecondary ? [...tags, 'secondary'] : tags }, effect);
}

function hex(name: string, type: TypeName, more: Partial<MoveOptions>, effect: Effect): KnownMove {
  return aimed({ name, type, category: 'Status', ...more }, effect);
}

export function onSelf(
  name: string,
  type: TypeName,
  effect: (user: PokemonBase) => unknown,
  more: Partial<MoveOptions> = {},
): KnownMove {
  return {
    move: new MoveData({ name, type, category: 'Status', accuracy: Infinity, ...more }),
    perform(this: PokemonBase): void {
      effect(this);
    },
  };
}

const may =
  (chance: number, status: Ailment): Effect =>
  (user) =>
    user.secondary(chance, () => user.foe.inflict(status));
const mayLower =
  (chance: number, stage: Stage): Effect =>
  (user) =>
    user.secondary(chance, () => user.foe.boost(stage, -1));
const drains: Effect = (user, { damage }) => user.drain(damage / 2);
const recoils: Effect = (user, { damage }) => user.recoil((damage * 33) / 100);
const tagged = (...tags: string[]): Partial<MoveOptions> => ({ tags });

// biome-ignore format: one move a line
export const ATTACKS: readonly KnownMove[] = [
  attack('Body Slam', 'Normal', 'Physical', 85, tagged('contact'), may(0.3, 'paralysis')),
  attack('Hyper Voice', 'Normal', 'Special', 90, tagged('sound')),
  attack('Quick Attack', 'Normal', 'Physical', 40, { priority: 1, tags: ['contact'] }),
  attack('Flamethrower', 'Fire', 'Special', 90, {}, may(0.1, 'burn')),
  attack('Fire Punch', 'Fire', 'Physical', 75, tagged('contact', 'punch'), may(0.1, 'burn')),
  attack('Scald', 'Water', 'Special', 80, tagged('thaw'), may(0.3, 'burn')),
  attack('Waterfall', 'Water', 'Physical', 80, tagged('contact'), may(0.2, 'flinch')),
  attack('Thunderbolt', 'Electric', 'Special', 90, {}, may(0.1, 'paralysis')),
  attack('Spark', 'Electric', 'Physical', 65, tagged('contact'), may(0.3, 'paralysis')),
  attack('Giga Drain', 'Grass', 'Special', 75, tagged('drain', 'heal'), drains),
  attack('Bullet Seed', 'Grass', 'Physical', 25, { strikes: [2, 5], tags: ['bullet'] }),
  attack('Ice Beam', 'Ice', 'Special', 90, {}, may(0.1, 'freeze')),
  attack('Ice Shard', 'Ice', 'Physical', 40, { priority: 1 }),
  attack('Aura Sphere', 'Fighting', 'Special', 80, { accuracy: Infinity, tags: ['pulse', 'bullet'] }),
  attack('Drain Punch', 'Fighting', 'Physical', 75, tagged('contact', 'punch', 'drain', 'heal'), drains),
  aimed({ name: 'Seismic Toss', type: 'Fighting', category: 'Physical', tags: ['contact'] }, undefined, { damage: 100 }),
  attack('Sludge Bomb', 'Poison', 'Special', 90, tagged('bullet'), may(0.3, 'poison')),
  attack('Poison Fang', 'Poison', 'Physical', 50, tagged('contact', 'bite'), may(0.5, 'toxic')),
  attack('Earthquake', 'Ground', 'Physical', 100, tagged('quake')),
  attack('Mud-Slap', 'Ground', 'Special', 20, {}, mayLower(1, 'accuracy')),
  attack('Brave Bird', 'Flying', 'Physical', 120, tagged('contact', 'recoil'), recoils),
  attack('Air Slash', 'Flying', 'Special', 75, { accuracy: 95, tags: ['slice'] }, may(0.3, 'flinch')),
  attack('Psybeam', 'Psychic', 'Special', 65, {}, may(0.1, 'confusion')),
  attack('Psycho Cut', 'Psychic', 'Physical', 70, { critical: 1, tags: ['slice'] }),
  attack('Bug Buzz', 'Bug', 'Special', 90, tagged('sound'), mayLower(0.1, 'specialDefense')),
  attack('X-Scissor', 'Bug', 'Physical', 80, tagged('contact', 'slice')),
  attack('Stone Edge', 'Rock', 'Physical', 100, { accuracy: 80, critical: 1 }),
  attack('Power Gem', 'Rock', 'Special', 80),
  attack('Shadow Ball', 'Ghost', 'Special', 80, tagged('bullet'), mayLower(0.2, 'specialDefense')),
  attack('Shadow Sneak', 'Ghost', 'Physical', 40, { priority: 1, tags: ['contact'] }),
  attack('Dragon Claw', 'Dragon', 'Physical', 80, tagged('contact')),
  attack('Dragon Pulse', 'Dragon', 'Special', 85, tagged('pulse')),
  attack('Crunch', 'Dark', 'Physical', 80, tagged('contact', 'bite'), mayLower(0.2, 'defense')),
  attack('Snarl', 'Dark', 'Special', 55, { accuracy: 95, tags: ['sound'] }, mayLower(1, 'specialAttack')),
  attack('Iron Head', 'Steel', 'Physical', 80, tagged('contact'), may(0.3, 'flinch')),
  attack('Flash Cannon', 'Steel', 'Special', 80, {}, mayLower(0.1, 'specialDefense')),
  attack('Fairy Wind', 'Fairy', 'Special', 40, tagged('wind')),
  attack('Play Rough', 'Fairy', 'Physical', 90, { accuracy: 90, tags: ['contact'] }, mayLower(0.1, 'attack')),
];

const TOXIC: KnownMove = {
  move: new MoveData({ name: 'Toxic', type: 'Poison', category: 'Status', accuracy: 90 }),
  perform(this: PokemonBase): void {
    if (this.strike(this.hasType('Poison') ? { accuracy: Infinity } : undefined).landed) this.foe.inflict('toxic');
  },
};

/** It covers three of the foe's actions, whether or not the foe has moved this turn. */
function taunt({ foe }: PokemonBase): void {
  if (foe.hasMark('Taunt')) return;
  const turns = foe.history.pendingMove ? 3 : 4;
  foe.mark('Taunt', { turns, hooks: { allowsMove: (allowed, move) => allowed && move.isAttack } });
}

function protect(user: PokemonBase): void {
  const { lastMove, streak } = user.history;
  const repeats = lastMove?.name === 'Protect' ? streak : 0;
  if (!user.foe.history.pendingMove || !user.chance(1 / 3 ** repeats)) user.failMove();
  else user.mark('Protect', { turns: 1, tags: ['guard'], hooks: { blocksMove: () => true } });
}

// biome-ignore format: one move a line
export const STATUS_MOVES: readonly KnownMove[] = [
  hex('Will-O-Wisp', 'Fire', { accuracy: 85 }, ({ foe }) => foe.inflict('burn')),
  hex('Glare', 'Normal', {}, ({ foe }) => foe.inflict('paralysis')),
  TOXIC,
  hex('Sleep Powder', 'Grass', { accuracy: 75, tags: ['powder'] }, ({ foe }) => foe.inflict('sleep')),
  hex('Confuse Ray', 'Ghost', {}, ({ foe }) => foe.inflict('confusion')),
  hex('Screech', 'Normal', { accuracy: 85, tags: ['sound'] }, ({ foe }) => foe.boost('defense', -2)),
  hex('Scary Face', 'Normal', {}, ({ foe }) => foe.boost('speed', -2)),
  hex('Soak', 'Water', {}, ({ foe }) => foe.setTypes(['Water'])),
  hex('Taunt', 'Dark', tagged('bypasssub'), taunt),
  hex('Leech Seed', 'Grass', { accuracy: 90 }, (user) =>
    user.foe.hasType('Grass') || user.foe.mark('Leech Seed', { maxStacks: 1, hooks: { onTurnEnd: (foe) => user.drain(foe.damage(foe.maxHp / 8)) } })),
  onSelf('Swords Dance', 'Normal', (user) => user.boost('attack', 2), tagged('dance')),
  onSelf('Nasty Plot', 'Dark', (user) => user.boost('specialAttack', 2)),
  onSelf('Double Team', 'Normal', (user) => user.boost('evasion', 1)),
  onSelf('Recover', 'Normal', (user) => user.heal(Math.round(user.maxHp / 2)), tagged('heal')),
  onSelf('Protect', 'Normal', protect, { priority: 4 }),
  onSelf('Reflect', 'Psychic', (user) => user.hasMark('Reflect') || user.mark('Reflect', {
    turns: 5, tags: ['screen'],
    hooks: { getDamageTaken: (damage, hit) => (hit.move.category === 'Physical' && hit.move.power > 0 && !hit.critical ? damage / 2 : damage) },
  })),
  onSelf('Substitute', 'Normal', (user) => {
    const cost = Math.floor(user.maxHp / 4);
    if (user.hp <= cost || user.hasMark('decoy')) return;
    user.setHp(user.hp - cost);
    user.mark('Substitute', { hp: cost, tags: ['decoy'] });
  }),
];
