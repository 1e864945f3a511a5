// Moves a match on. These change only the copy that they are given, which the caller then stores.
import type { Seat } from '../../../battle/vocabulary.ts';
import { DeltaError } from '../../../engine/errors.ts';
import { describeFault } from '../../../engine/fault.ts';
import { playMatch } from '../../../pokemon/match.ts';
import type { MatchPosition } from '../../../pokemon/match-types.ts';
import type { BattleResult } from '../../api/index.ts';
import { MAX_MISSED_TURNS, PATIENCE_MS } from '../../limits.ts';
import type { PokemonContext } from '../context.ts';
import { creatureOf } from '../creature.ts';
import type { IsAttack } from './cues.ts';
import { type Entrant, labelsOf, type Match, otherSeat, SEATS, statusOf } from './match.ts';
import { remarkOnTurn, sayLastWords } from './speech.ts';

function messageFor(match: Match, { winner, reason }: Omit<BattleResult, 'message'>): string {
  const labels = labelsOf(match);
  const [victor, loser] = winner === null ? [] : [labels[winner], labels[otherSeat(winner)]];
  const messages: Record<BattleResult['reason'], string> = {
    knockOut: `${victor} wins.`,
    doubleFaint: 'Both are down: it is a draw.',
    turnLimit: 'The last turn has passed: it is a draw.',
    forfeit: victor ? `${loser} gave up, so ${victor} wins.` : 'The invitation was withdrawn.',
    timeout: victor ? `${loser} ran out of time, so ${victor} wins.` : 'No one took up the invitation.',
    fault: `${loser}'s code failed, so ${victor} wins.`,
    void: 'The battle is void.',
  };
  return messages[reason];
}

export function end(match: Match, result: Omit<BattleResult, 'message'>, detail?: string): void {
  match.result = { ...result, message: [messageFor(match, result), detail].filter(Boolean).join(' ') };
  match.deadline = null;
  for (const entrant of match.entrants) Object.assign(entrant, { options: [], choice: null });
  if (result.winner !== null) sayLastWords(match, result.winner);
}

export function restartTimer({ settings }: PokemonContext, match: Match): void {
  const isTimed = match.kind === 'live' && statusOf(match) === 'active';
  match.deadline = Date.now() + (isTimed ? settings.turnSeconds * 1000 : PATIENCE_MS);
}

/** Undefined if the match had to be ended instead. */
async function positionOf(
  { engine, contents, db }: PokemonContext,
  match: Match,
  advise: readonly Seat[],
): Promise<MatchPosition | undefined> {
  const [first, second] = match.entrants as [Entrant, Entrant];
  const roles = [await contents.snapshot(db, first.snapshot), await contents.snapshot(db, second.snapshot)] as const;
  const position = await playMatch(engine, roles, match, advise).catch((error: unknown) => {
    if (error instanceof DeltaError && error.code === 'stale-match') return undefined;
    throw error;
  });
  if (position?.result?.reason === 'void') {
    end(match, position.result, position.fault && describeFault(position.fault));
    return undefined;
  }
  const retold = position?.events.slice(0, match.events.length);
  if (JSON.stringify(retold) === JSON.stringify(match.events)) return position;
  end(match, { winner: null, reason: 'void' }, 'The rules have changed since it began.');
  return undefined;
}

async function attacksIn({ contents, db }: PokemonContext, { entrants }: Match): Promise<IsAttack> {
  const creatures = await Promise.all(
    entrants.map(async ({ snapshot }) => creatureOf(await contents.snapshot(db, snapshot))),
  );
  return (side, move) => creatures[side]?.moves.find(({ name }) => name === move)?.category !== 'Status';
}

/** Replays the match to its newest turn, and readies the next. */
export async function catchUp(context: PokemonContext, match: Match): Promise<void> {
  const position = await positionOf(
    context,
    match,
    SEATS.filter((seat) => !match.entrants[seat]?.human),
  );
  if (!position) return;
  const seen = match.events.length;
  match.events = position.events;
  remarkOnTurn(match, seen, await attacksIn(context, match));
  if (position.result) return end(match, position.result, position.fault && describeFault(position.fault));
  for (const seat of SEATS)
    Object.assign(match.entrants[seat] as Entrant, { options: position.options[seat], choice: position.advice[seat] });
  restartTimer(context, match);
}

export async function playIfReady(context: PokemonContext, match: Match): Promise<void> {
  const [first, second] = match.entrants.map(({ choice }) => choice);
  if (typeof first !== 'string' || typeof second !== 'string') return;
  match.turns = [...match.turns, [first, second]];
  await catchUp(context, match);
}

/** In a live battle the policy stands in for a player who has not chosen, for a few turns. */
export async function timeOut(context: PokemonContext, match: Match): Promise<void> {
  if (statusOf(match) === 'waiting') return end(match, { winner: null, reason: 'timeout' });
  const absent = SEATS.filter((seat) => match.entrants[seat]?.choice === null);
  for (const seat of absent) (match.entrants[seat] as Entrant).missed++;
  const [gone, alsoGone] = absent.filter(
    (seat) => match.kind !== 'live' || (match.entrants[seat] as Entrant).missed >= MAX_MISSED_TURNS,
  );
  if (alsoGone !== undefined) return end(match, { winner: null, reason: 'void' }, 'Both players left.');
  if (gone !== undefined) return end(match, { winner: otherSeat(gone), reason: 'timeout' });

  const position = await positionOf(context, match, absent);
  if (!position) return;
  for (const seat of absent) (match.entrants[seat] as Entrant).choice = position.advice[seat];
  await playIfReady(context, match);
}
