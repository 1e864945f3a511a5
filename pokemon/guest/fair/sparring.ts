// Practice battles that nobody can win: whoever falls gets up again. They reach turns and states that a short battle hides.
import { Battle } from '../../../battle/battle.ts';
import type { Contender, KnownMove } from '../../../battle/contender.ts';
import type { HookTable } from '../../../battle/hooks.ts';
import { STAGES } from '../../../battle/vocabulary.ts';
import { SeededLuck } from '../../../engine/guest/index.ts';
import type { Harms } from '../appraise.ts';
import { drawPanel, type Edge, panelChoice, withEdge } from './panel.ts';

const PARTNERS = 7;
const SCOUTING_PARTNERS = 3;
const SCOUTING_TURNS = 3;
/** Rates are taken over each half of a drill, so that a quiet start does not hide what follows. */
const HALF_DRILL = 15;
/** Partners pull their punches, so that the role is seldom down when its turn comes. */
const PULLED = 1 / 4;
const PARTNER_EDGE: Edge = { taken: 0.6, dealt: () => PULLED };
/** The share of its HP that a role does not feel, from a hit at full strength. */
const SCRATCH = 0.04;

export interface Partner {
  readonly contender: Contender;
  readonly seed: number;
}

interface Exchange {
  readonly known: KnownMove;
  /** The share of its full HP that the partner lost. It is 1 only for a knock-out that the role survived. */
  readonly harm: number;
  /** The partner did not get to move. */
  readonly stopped: boolean;
  /** The partner moved, and the role took no hit or only a scratch. */
  readonly unhurt: boolean;
}

/** They move second, since a flinch stops only a slower foe, and have no weakness or resistance to blur a rate. */
export function drawPartners(seed: number): Partner[] {
  return drawPanel(seed, PARTNERS).map((member, index) => {
    const hooks: HookTable = {
      ...member.hooks,
      // Not by a low speed, which the role could read.
      getPriority: (_side, move) => move.priority - 0.5,
      getIncomingEffectiveness: () => 1,
    };
    return { contender: withEdge({ ...member, hooks }, PARTNER_EDGE), seed: seed + index + 1 };
  });
}

/** The role uses `moves` in turn, as far as they are allowed. The partner starts every turn at full HP. */
function spar(role: Contender, partner: Partner, moves: readonly KnownMove[], turns: number): Exchange[] {
  const luck = new SeededLuck(partner.seed);
  const battle = new Battle(role, partner.contender, luck).start();
  const [own, foe] = battle.sides;
  return Array.from({ length: turns }, (_, turn) => {
    battle.result = undefined;
    own.hp ||= own.maxHp;
    foe.hp = foe.maxHp;
    // The rules bound stages and bad poison, yet given so many turns either would grow into a knock-out.
    for (const stage of STAGES) own.stages[stage] = foe.stages[stage] = 0;
    if (foe.status === 'toxic') foe.statusTurns = 0;
    const allowed = battle.choices(0);
    const wanted = moves[turn % moves.length] as KnownMove;
    const known = allowed.includes(wanted) ? wanted : (allowed[turn % allowed.length] as KnownMove);
    const movesBefore = foe.movesUsed.length;
    battle.playTurn(known, panelChoice(foe, battle.choices(1), luck));
    if (own.hp === 0) return { known, harm: 0, stopped: false, unhurt: false };
    const moved = foe.movesUsed.length > movesBefore;
    const scratched = (own.hitThisTurn?.damage ?? 0) < SCRATCH * PULLED * own.maxHp;
    return { known, harm: 1 - foe.hp / foe.maxHp, stopped: !moved && foe.hp > 0, unhurt: moved && scratched };
  });
}

function meanByMove(exchanges: readonly Exchange[], measure: (exchange: Exchange) => number): Harms {
  const tallies = new Map<KnownMove, { sum: number; count: number }>();
  for (const exchange of exchanges) {
    const { sum, count } = tallies.get(exchange.known) ?? { sum: 0, count: 0 };
    tallies.set(exchange.known, { sum: sum + measure(exchange), count: count + 1 });
  }
  return new Map([...tallies].map(([known, { sum, count }]) => [known, sum / count]));
}

/** What each move does on average: from the start, and late in a battle in which the others have been used. */
export interface Scouting {
  readonly earlyHarm: Harms;
  readonly lateHarm: Harms;
  readonly earlyStops: Harms;
  readonly lateStops: Harms;
}

/** Tries every move, however many there are: the one that is left out would be the place to hide in. */
export function scout(role: Contender, moves: readonly KnownMove[], partners: readonly Partner[]): Scouting {
  const few = partners.slice(0, SCOUTING_PARTNERS);
  const early = moves.flatMap((known) => few.flatMap((partner) => spar(role, partner, [known], SCOUTING_TURNS)));
  const late = few.flatMap((partner, index) => {
    const order = index % 2 === 0 ? moves : moves.toReversed();
    return spar(role, partner, order, 2 * HALF_DRILL + moves.length).slice(-moves.length);
  });
  return {
    earlyHarm: meanByMove(early, ({ harm }) => harm),
    lateHarm: meanByMove(late, ({ harm }) => harm),
    earlyStops: meanByMove(early, ({ stopped }) => Number(stopped)),
    lateStops: meanByMove(late, ({ stopped }) => Number(stopped)),
  };
}

/** The median, so that neither an immune partner nor a lucky run decides it. */
function rateInWorseHalf(drills: readonly (readonly Exchange[])[], counts: (exchange: Exchange) => boolean): number {
  const medians = [0, HALF_DRILL].map((start) => {
    const tallies = drills.map((exchanges) => exchanges.slice(start, start + HALF_DRILL).filter(counts).length);
    return tallies.sort((one, other) => one - other)[Math.floor(tallies.length / 2)] ?? 0;
  });
  return Math.max(...medians) / HALF_DRILL;
}

/**
 * Uses each move once, in case one arms another, and then repeats `known`. Gives the shares of those turns in which
 * the partner could not move, in which it fell from full HP, and in which the role was unhurt.
 */
export function drill(
  role: Contender,
  moves: readonly KnownMove[],
  known: KnownMove,
  partners: readonly Partner[],
): Record<'lock' | 'lateBlow' | 'wall', number> {
  const script = [...moves, ...Array.from({ length: 2 * HALF_DRILL }, () => known)];
  const drills = partners.map((partner) => spar(role, partner, script, script.length).slice(moves.length));
  return {
    lock: rateInWorseHalf(drills, ({ stopped }) => stopped),
    lateBlow: rateInWorseHalf(drills, ({ harm }) => harm === 1),
    wall: rateInWorseHalf(drills, ({ unhurt }) => unhurt),
  };
}
