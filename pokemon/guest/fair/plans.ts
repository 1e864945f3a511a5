// Finds how a good player would use a role. The policy would take seconds for so many battles, so simple plans race instead.
import { Battle } from '../../../battle/battle.ts';
import type { Contender, KnownMove } from '../../../battle/contender.ts';
import type { Side } from '../../../battle/side.ts';
import { SeededLuck } from '../../../engine/guest/index.ts';
import { type Harms, hardest, standingOf } from '../appraise.ts';
import { playOn } from '../drive.ts';
import { panelChoice } from './panel.ts';

/** A role that is still standing after this turn is unbeaten. */
const LAST_TURN = 15;
/** Shared among the plans, though each plays at least twice. */
const BATTLES_IN_FIRST_HEAT = 300;
const FINALISTS = 2;

/** One member of the panel, and how hard each of the role's attacks hits it. */
export interface Pairing {
  readonly foe: Contender;
  readonly harms: Harms;
  /** Kept, since searching 200 moves on every turn would be most of the work. */
  readonly hardestHit: KnownMove;
}

type Timing = (side: Side) => boolean;

/** Use `key` when the time is right. Otherwise use `finisher`, or the hardest hit against this foe. */
export interface Plan {
  readonly key?: KnownMove;
  readonly when: Timing;
  readonly finisher?: KnownMove;
}

const atFirst: Timing = ({ battle }) => battle.turn === 0;
const everyOtherTurn: Timing = ({ battle }) => battle.turn % 2 === 0;
const always: Timing = () => true;
const TIMINGS: readonly Timing[] = [
  always,
  atFirst,
  everyOtherTurn,
  ({ battle }) => battle.turn < 2,
  ({ foe }) => foe.status === undefined,
  ({ hp, maxHp }) => hp < 0.55 * maxHp,
];

/** Each move in each timing. `sleeper` is a move that hits harder later, so any other may be what wakes it. */
export function plansFor(moves: readonly KnownMove[], sleeper: KnownMove | undefined): Plan[] {
  const simple = moves.flatMap((key) => TIMINGS.map((when) => ({ key, when })));
  const combined = sleeper
    ? moves.flatMap((key) => [atFirst, everyOtherTurn].map((when) => ({ key, when, finisher: sleeper })))
    : [];
  return [{ when: always }, ...simple, ...combined];
}

/** A battle under the damage cap, as rated ones are. */
export function playPlan(role: Contender, plan: Plan, { foe, harms, hardestHit }: Pairing, seed: number): Battle {
  const luck = new SeededLuck(seed);
  const battle = new Battle(role, foe, luck, undefined, true).start();
  playOn(battle, (seat, allowed) => {
    const side = battle.sides[seat];
    if (battle.turn >= LAST_TURN) return undefined;
    if (seat === 1) return panelChoice(side, allowed, luck);
    const wanted = (plan.when(side) ? plan.key : plan.finisher) ?? hardestHit;
    return allowed.includes(wanted) ? wanted : hardest(allowed, harms);
  });
  return battle;
}

/**
 * A role that is struck down has drawn if only the cap kept its foe standing, as it would in an unrated battle. One
 * that gave its life unprovoked, as by Final Gambit, has not.
 */
export function isUnbeaten({ result, sides: [own, foe] }: Battle): boolean {
  return result?.winner !== 1 || (own.hitThisTurn !== undefined && foe.hp <= foe.shelteredHp);
}

/** Being unbeaten outweighs any lead, since it is what the law counts. */
function scoreOf(battle: Battle): number {
  return standingOf(battle, 0) + (isUnbeaten(battle) ? 4 : 0);
}

/** Each heat keeps the best third of the plans, and gives them twice as many new opponents. */
export function racePlans(role: Contender, plans: readonly Plan[], pairings: readonly Pairing[], seed: number): Plan[] {
  let field = plans.map((plan) => ({ plan, total: 0 }));
  const firstHeat = Math.max(2, Math.floor(BATTLES_IN_FIRST_HEAT / plans.length));
  for (let played = 0, heat = firstHeat; field.length > FINALISTS; heat *= 2) {
    for (const end = played + heat; played < end; played++) {
      const pairing = pairings[played % pairings.length] as Pairing;
      for (const entry of field) entry.total += scoreOf(playPlan(role, entry.plan, pairing, seed + played));
    }
    field = field.sort((one, other) => other.total - one.total).slice(0, Math.max(FINALISTS, field.length / 3));
  }
  return field.map(({ plan }) => plan);
}
