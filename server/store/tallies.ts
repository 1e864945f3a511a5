// Counts that all servers share, and that a restart may forget: requests, open streams and the clock's pulse.
import type { Database } from './tables.ts';

export interface Tally {
  readonly count: number;
  readonly expires_at: number;
}

/** Adds one. A tally starts again once its time is up. */
export function countUp(db: Database, name: string, lifeMs: number): Promise<Tally> {
  const now = Date.now();
  return db
    .insertInto('tallies')
    .values({ name, count: 1, expires_at: now + lifeMs })
    .onConflict((clash) =>
      clash.column('name').doUpdateSet((row) => {
        const isOver = row('tallies.expires_at', '<=', now);
        return {
          count: row
            .case()
            .when(isOver)
            .then(1)
            .else(row('tallies.count', '+', 1))
            .end(),
          expires_at: row
            .case()
            .when(isOver)
            .then(row.ref('excluded.expires_at'))
            .else(row.ref('tallies.expires_at'))
            .end(),
        };
      }),
    )
    .returning(['count', 'expires_at'])
    .executeTakeFirstOrThrow();
}

/** Says that `holder` has this many of something. Unless that is renewed it lapses, so a dead server holds nothing. */
export async function hold(db: Database, name: string, holder: string, count: number, lifeMs: number): Promise<void> {
  const holding = { count, expires_at: Date.now() + lifeMs };
  await db
    .insertInto('holdings')
    .values({ name, holder, ...holding })
    .onConflict((clash) => clash.columns(['name', 'holder']).doUpdateSet(holding))
    .execute();
}

/** By every holder but one, if one is named. */
export async function held(db: Database, name: string, except = ''): Promise<number> {
  const holdings = await db
    .selectFrom('holdings')
    .select('count')
    .where('name', '=', name)
    .where('holder', '!=', except)
    .where('expires_at', '>', Date.now())
    .execute();
  return holdings.reduce((total, { count }) => total + count, 0);
}

export async function dropExpired(db: Database): Promise<void> {
  for (const table of ['tallies', 'holdings'] as const)
    await db.deleteFrom(table).where('expires_at', '<=', Date.now()).execute();
}
