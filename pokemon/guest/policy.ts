// How the computer plays. Talents are arbitrary code, so it judges a move by trying it and never by its declaration.
import type { Battle } from '../../battle/battle.ts';
import type { KnownMove } from '../../battle/contender.ts';
import type { Seat } from '../../battle/vocabulary.ts';
import { Fault, type Luck, SeededLuck } from '../../engine/guest/index.ts';
import { type Harms, hardest, STEADY_LUCK, standingOf, strongestFirst, WAIT } from './appraise.ts';
import { playOn } from './drive.ts';
import { pickFrom } from './opponents.ts';
import { imagine, type Position } from './position.ts';

/** Imagined turns for one choice, replayed ones included. Work is counted, since a clock would make choices vary. */
const TURN_BUDGET = 1800;
const HORIZON = 6;
const PROBE_TURNS = 2;
const MOST_PROBED = 200;
const MOST_CANDIDATES = 12;
const FEWEST_CANDIDATES = 3;
const MOST_SAMPLES_IN_A_ROUND = 12;
/** How often the foe is expected to use something other than its hardest hit. */
const FOE_WHIM = 0.25;
/** Small, so that it only decides between equal outcomes: it stops a winner from dawdling. */
const COST_OF_A_TURN = 0.02;
/** Likewise: of two moves that end the same, it takes the one that does something now. */
const WORTH_OF_AN_EARLY_LEAD = 0.1;
const WORST = -3;

function playAs(battle: Battle, seat: Seat, own: KnownMove, foes: KnownMove): void {
  if (seat === 0) battle.playTurn(own, foes);
  else battle.playTurn(foes, own);
}

/** Two turns, so that a move which charges first is seen to hit. */
function harmOf(position: Position, seat: Seat, known: KnownMove): number {
  const harm = imagine(position, STEADY_LUCK, (battle) => {
    const { foe } = battle.sides[seat];
    const [hp, lastTurn] = [foe.hp + decoyHp(battle, foe.seat), battle.turn + PROBE_TURNS];
    const before = standingOf(battle, seat);
    playAs(battle, seat, known, WAIT);
    const quick = battle.result?.winner === seat;
    playOn(battle, (chooser, allowed) => {
      if (battle.turn >= lastTurn) return undefined;
      return chooser === seat && allowed.includes(known) ? known : WAIT;
    });
    if (standingOf(battle, seat) < before - 1) return 0;
    return (hp - foe.hp - decoyHp(battle, foe.seat)) / foe.maxHp + (quick ? 1 : 0);
  });
  return harm instanceof Fault ? WORST : harm * Math.min(1, known.move.accuracy / 100);
}

function decoyHp(battle: Battle, seat: Seat): number {
  return battle.sides[seat].marks.reduce((total, mark) => total + mark.hp, 0);
}

function harmsOf(position: Position, seat: Seat): Harms {
  const moves = position.roles[seat].moves.slice(-MOST_PROBED);
  // Late in a battle each replay is dear, and the opening position has to stand in for this one.
  const affordable = moves.length * (position.turns.length + PROBE_TURNS) <= TURN_BUDGET / 4;
  const from = affordable ? position : { ...position, turns: [] };
  return new Map(moves.map((known) => [known, harmOf(from, seat, known)]));
}

/** Opens with `first`, after which both sides mostly hit as hard as they can. */
function rollOut(
  position: Position,
  seat: Seat,
  harms: readonly [Harms, Harms],
  first: KnownMove,
  sample: number,
): number {
  // Every candidate meets the same luck, so that few samples tell them apart. Each side has a stream of its own,
  // or one roll more on this side would shift all of the foe's.
  const seed = 3 * (sample + 1000 * position.turns.length);
  const [whim, left, right] = [new SeededLuck(seed), new SeededLuck(seed + 1), new SeededLuck(seed + 2)];
  const luck: Luck = { roll: (_purpose, side) => (side === 0 ? left : right).roll() };
  const habit = (chooser: Seat, allowed: readonly KnownMove[]): KnownMove =>
    chooser !== seat && whim.roll() < FOE_WHIM ? pickFrom(allowed, whim.roll()) : hardest(allowed, harms[chooser]);
  const value = imagine(position, luck, (battle) => {
    const [start, foe] = [battle.turn, battle.sides[seat].foe.seat];
    playAs(battle, seat, first, habit(foe, position.allowed[foe]));
    const early = WORTH_OF_AN_EARLY_LEAD * standingOf(battle, seat);
    playOn(battle, (chooser, allowed) => (battle.turn < start + HORIZON ? habit(chooser, allowed) : undefined));
    const turns = battle.result?.winner === seat ? battle.turn - start : HORIZON;
    return standingOf(battle, seat) + early - COST_OF_A_TURN * turns;
  });
  if (!(value instanceof Fault)) return value;
  // It avoids its own bugs, and does not hunt for the foe's.
  return value.details.side === seat ? WORST : 0;
}

/** The hardest hits, and of the rest a different few each turn. */
function shortlist(allowed: readonly KnownMove[], harms: Harms, size: number, turn: number): KnownMove[] {
  const ranked = strongestFirst(allowed, harms);
  if (ranked.length <= size) return ranked;
  const strongest = ranked.splice(0, Math.ceil(size / 3));
  const subtle = ranked.filter(({ move }) => !move.isAttack);
  const places = size - strongest.length;
  const rest = [...subtle, ...ranked.filter(({ move }) => move.isAttack)].slice(0, Math.max(places, subtle.length));
  const start = (turn * places) % rest.length;
  return [...strongest, ...[...rest, ...rest].slice(start, start + places)];
}

/** Depends on the roles and on what has happened so far, and on nothing that is still to come. */
export function chooseMove(position: Position, seat: Seat): KnownMove {
  const allowed = position.allowed[seat];
  if (allowed.length === 1) return allowed[0] as KnownMove;
  const turn = position.turns.length;
  const harms = [harmsOf(position, 0), harmsOf(position, 1)] as const;
  const rollOuts = TURN_BUDGET / (turn + HORIZON);
  const size = Math.max(FEWEST_CANDIDATES, Math.min(Math.floor(rollOuts / 4), MOST_CANDIDATES));
  let candidates = shortlist(allowed, harms[seat], size, turn).map((known) => ({ known, total: 0 }));

  // Each round drops the worse half, so that most of the work goes into the close calls.
  const share = rollOuts / Math.ceil(Math.log2(candidates.length));
  for (let sample = 0; candidates.length > 1; ) {
    const end = sample + Math.max(1, Math.min(Math.floor(share / candidates.length), MOST_SAMPLES_IN_A_ROUND));
    for (; sample < end; sample++) {
      for (const candidate of candidates) candidate.total += rollOut(position, seat, harms, candidate.known, sample);
    }
    candidates = candidates.sort((one, other) => other.total - one.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.known as KnownMove;
}
