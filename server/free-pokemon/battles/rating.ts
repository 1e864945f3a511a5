import { lockRatings } from '../../store/locks.ts';
import type { Database } from '../../store/tables.ts';
import type { Match } from './match.ts';

const K_FACTOR = 32;

/** Elo. `score` is 1 for a win, a half for a draw and 0 for a loss. */
export function ratingChange(own: number, other: number, score: number): number {
  return Math.round(K_FACTOR * (score - 1 / (1 + 10 ** ((other - own) / 400))));
}

const scoreOf = ({ result }: Match, seat: number): number =>
  result?.winner === null ? 0.5 : Number(result?.winner === seat);

/**
 * Notes the changes in a match that has just ended. Only a side that a person played is rated, so that no one loses
 * points while away.
 */
export async function noteRatingChanges(db: Database, match: Match): Promise<void> {
  if (!match.rated || match.result?.reason === 'void') return;
  // As they are now: with those of the start, many battles begun at once would each pay as the first.
  const now = await lockRatings(
    db,
    match.entrants.flatMap(({ role }) => role ?? []),
  );
  const ratings = match.entrants.map(({ role, rating }) => now.get(role ?? '') ?? rating);
  for (const [seat, entrant] of match.entrants.entries()) {
    if (entrant.human)
      entrant.ratingChange = ratingChange(ratings[seat] ?? 0, ratings[1 - seat] ?? 0, scoreOf(match, seat));
  }
}

export async function applyRatingChanges(db: Database, match: Match): Promise<void> {
  for (const [seat, { role, ratingChange: change }] of match.entrants.entries()) {
    if (role === null || change === null) continue;
    const tally = ({ 1: 'wins', 0.5: 'draws', 0: 'losses' } as const)[scoreOf(match, seat) as 0 | 0.5 | 1];
    await db
      .updateTable('roles')
      .set((row) => ({ rating: row('rating', '+', change), [tally]: row(tally, '+', 1) }))
      .where('id', '=', role)
      .execute();
  }
}
