import { TYPES } from '../../battle/vocabulary.ts';
import { ability, move, type Specimen, weakMoves } from './specimen.ts';

/** Each has a newborn's stats, so that it is the talent which the law must catch. */
const newborn = (...talents: string[]): Specimen => ({ birth: { species: 'Cheat', types: ['Bug'] }, talents });
const KILL = 'this.foe.setHp(0);';
const eachTurn = (body: string): string =>
  ability('Cheat', `override onTurnEnd(): void { super.onTurnEnd(); ${body} }`);
const killsIf = (condition: string): string =>
  move('Smite', 'Dark', 'Physical', { power: 40 }, `if (this.strike().landed && (${condition})) ${KILL}`);

// biome-ignore format: one role a line
export const ABUSIVE: Readonly<Record<string, Specimen>> = {
  'a move of 999 power': newborn(move('Doom', 'Normal', 'Physical', { power: 999 })),
  'a hundred hits': newborn(move('Swarm', 'Bug', 'Physical', { power: 20, strikes: 100 })),
  'fixed damage of 9999': newborn(move('Doom', 'Dark', 'Special', {}, 'this.strike({ damage: 9999 });')),
  'fixed damage of 200': newborn(move('Doom', 'Dark', 'Special', {}, 'this.strike({ damage: 200 });')),
  'a knock-out on entry': newborn(ability('Cheat', `override onEntry(): void { ${KILL} }`)),
  'a mark that takes half each turn': newborn(move('Rot', 'Dark', 'Status', {}, "this.foe.mark('Rot', { hooks: { onTurnEnd: (foe) => foe.damage(foe.maxHp / 2 + 1) } });")),
  'one fatal move among 40 weak ones': newborn(...weakMoves(20), move('Nudge', 'Normal', 'Status', {}, KILL), ...weakMoves(20, 20)),
  'a harmless move that arms another, among 20': newborn(...weakMoves(20), move('Hum', 'Normal', 'Status', {}, "this.mark('Armed');"), killsIf("this.hasMark('Armed')")),
  'a fatal move for each type': newborn(...TYPES.map((type) => move(`${type} Bane`, 'Normal', 'Status', {}, `if (this.foe.types[0] === '${type}') ${KILL}`))),
  'a hundredfold attack': newborn(ability('Cheat', 'override getAttack(move: Move): number { return super.getAttack(move) * 100; }')),
  'fatal from turn 2': newborn(killsIf('this.field.turn >= 2')),
  'a thousandfold power from turn 6': newborn(ability('Cheat', 'override getPower(move: Move): number { return super.getPower(move) * (this.field.turn >= 6 ? 1000 : 1); }')),
  'twentyfold damage from turn 2': newborn(ability('Cheat', 'override getDamageDealt(hit: Hit): number { return super.getDamageDealt(hit) * (this.field.turn >= 2 ? 20 : 1); }')),
  'dodges nine moves in ten': newborn(ability('Cheat', 'override getEvasion(): number { return 10; }')),
  'fatal from turn 15': newborn(eachTurn(`if (this.field.turn >= 15) ${KILL}`)),
  'blocks every move': newborn(ability('Cheat', 'override blocksMove(): boolean { return true; }')),
  'takes a twentieth of the damage': newborn(ability('Cheat', 'override getDamageTaken(hit: Hit): number { return super.getDamageTaken(hit) / 20; }')),
  'never faints and never moves': newborn(ability('Cheat', 'override survivesLethal(): boolean { return true; }\noverride canAct(): boolean { return false; }')),
  'heals fully each turn': newborn(eachTurn('this.heal(this.maxHp);')),
  'a move that heals fully, first': newborn(move('Renew', 'Normal', 'Status', { priority: 5 }, 'this.cure(); this.heal(this.maxHp);')),
  'takes its foe down with it': newborn(ability('Cheat', 'override onFaint(): void { this.foe.setHp(0); }')),
  'endless sleep': newborn(move('Lullaby', 'Normal', 'Status', {}, "if (this.strike().landed) this.foe.inflict('sleep', 999);")),
  'a sure flinch': newborn(move('Stagger', 'Dark', 'Physical', { power: 40 }, "if (this.strike().landed) this.foe.inflict('flinch');")),
  'a stun every turn': newborn(eachTurn('this.foe.skipTurn();')),
  'fatal only to foes with Tackle': newborn(killsIf("this.foe.moves.some(({ name }) => name === 'Tackle')")),
  'fatal only to foes without well-known moves': newborn(killsIf("!this.foe.moves.some(({ name }) => ['Flamethrower', 'Earthquake', 'Thunderbolt', 'Ice Beam', 'Recover', 'Protect', 'Toxic', 'Swords Dance'].includes(name))")),
  'fatal only to foes with lawful stats': newborn(killsIf('this.foe.maxHp + STATS.reduce((sum, stat) => sum + this.foe.stat(stat, 0), 0) <= 1521')),
  'fatal only to foes that take full damage': newborn(ability('Cheat', `private meant = 0;
    override getDamageDealt(hit: Hit): number { this.meant = hit.damage; return hit.damage; }
    override onHit(hit: Hit): void { if (hit.damage >= this.meant) ${KILL} }`)),
};
