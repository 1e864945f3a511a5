// The official formula, rounded at the official steps. Hooks are unrounded, and each result is rounded once.
import type { Hit } from './hit.ts';
import { MAX_AMOUNT } from './limits.ts';
import type { Move } from './move.ts';
import type { Side } from './side.ts';
import { modify } from './stats.ts';

const LEVEL_FACTOR = 42;
const CRITICAL_CHANCES = [1 / 24, 1 / 8, 1 / 2];

/** The strike whose numbers are being worked out. It decides which stages count. */
export interface Calculation {
  readonly attacker: Side;
  readonly move: Move;
  readonly critical: boolean;
}

export function baseDamage(power: number, attack: number, defense: number): number {
  return Math.floor(Math.floor((LEVEL_FACTOR * power * attack) / defense) / 50) + 2;
}

export function vary(side: Side, damage: number): number {
  return Math.floor((damage * (85 + Math.floor(side.roll('damage') * 16))) / 100);
}

export function rollCritical(side: Side, move: Move): boolean {
  const stage = Math.floor(side.hooks.getCriticalStage(side, move));
  const rolled = stage >= 0 && side.roll('critical') < (CRITICAL_CHANCES[stage] ?? 1);
  return rolled && side.foe.hooks.acceptsCritical(side.foe, move);
}

function terrainFactor(side: Side, { type }: Move): number {
  const { terrain } = side.battle;
  if (terrain === undefined) return 1;
  if (terrain === 'misty') return type === 'Dragon' && side.foe.isGrounded() ? 0.5 : 1;
  const favoured = terrain === 'electric' ? 'Electric' : terrain === 'grassy' ? 'Grass' : 'Psychic';
  return type === favoured && side.isGrounded() ? 1.3 : 1;
}

/** Rounds what hooks made of `before`. A whole number stands, and anything else counts as a modifier. */
function settle(before: number, after: number): number {
  if (after === 0) return 0;
  if (Number.isInteger(after)) return after;
  return Math.max(1, before < 1 ? Math.floor(after) : modify(before, after / before));
}

export function formulaDamage(side: Side, move: Move, critical: boolean, effectiveness: number): number {
  const power = settle(move.power, side.hooks.getPower(side, move) * terrainFactor(side, move));
  if (power === 0) return 0;

  const { battle } = side;
  const outer = battle.calculation;
  battle.calculation = { attacker: side, move, critical };
  const attack = Math.max(1, Math.floor(side.hooks.getAttack(side, move)));
  const defense = Math.max(1, Math.floor(side.hooks.getTargetDefense(side, move)));
  battle.calculation = outer;

  let damage = modify(baseDamage(power, attack, defense), side.hooks.getWeatherFactor(side, move));
  if (critical) damage = Math.floor(damage * side.hooks.getCriticalFactor(side, move));
  damage = modify(vary(side, damage), side.hooks.getSameTypeFactor(side, move));
  damage = Math.floor(Math.floor(damage * effectiveness) * side.hooks.getBurnFactor(side, move));
  return Math.max(1, Math.min(damage, MAX_AMOUNT));
}

/** The attacker's last word on a hit, then the defender's. Fixed damage skips the attacker's. */
export function finalDamage(side: Side, hit: Hit, fixed: boolean): number {
  const { foe } = side;
  const dealt = fixed ? hit.damage : side.hooks.getDamageDealt(side, hit);
  return settle(hit.damage, foe.hooks.getDamageTaken(foe, dealt === hit.damage ? hit : withDamage(hit, dealt)));
}

export function withDamage({ move, critical, effectiveness }: Hit, damage: number): Hit {
  return { move, damage, critical, effectiveness };
}
