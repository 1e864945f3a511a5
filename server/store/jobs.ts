import type { Database, JobRow } from './tables.ts';

export const UNFINISHED = ['queued', 'running'] as const;

/** Oldest first. Without a player, everyone's. */
export function unfinishedJobs(
  db: Database,
  playerId?: string,
): Promise<Pick<JobRow, 'id' | 'sequence' | 'kind' | 'player_id' | 'role_id'>[]> {
  const query = db
    .selectFrom('jobs')
    .select(['id', 'sequence', 'kind', 'player_id', 'role_id'])
    .where('status', 'in', UNFINISHED)
    .orderBy('sequence');
  return (playerId === undefined ? query : query.where('player_id', '=', playerId)).execute();
}

export async function countUnfinishedJobs(db: Database): Promise<number> {
  const query = db.selectFrom('jobs').select((row) => row.fn.countAll<number>().as('count'));
  return (await query.where('status', 'in', UNFINISHED).executeTakeFirstOrThrow()).count;
}

export async function latestJobOf(db: Database, roleId: string): Promise<string | null> {
  const job = await db
    .selectFrom('jobs')
    .select('id')
    .where('role_id', '=', roleId)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  return job?.id ?? null;
}
