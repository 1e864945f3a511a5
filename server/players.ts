// Only digests of tokens are stored, so a copy of the database signs no one in.
import { randomInt } from 'node:crypto';
import { digestOf, newId, newSecret } from './ids.ts';
import { prepared } from './store/prepared.ts';
import type { Database } from './store/tables.ts';

export interface Player {
  readonly id: string;
  readonly name: string;
}

export async function createGuest(db: Database): Promise<{ player: Player; token: string }> {
  const player = { id: newId(), name: `Guest ${randomInt(1000, 10_000)}` };
  const token = newSecret();
  await db
    .insertInto('players')
    .values({ ...player, token_digest: digestOf(token), created_at: Date.now() })
    .execute();
  return { player, token };
}

/** Returns the cookie's value. */
export async function startSession(db: Database, player: Player): Promise<string> {
  const session = newSecret();
  await db
    .insertInto('sessions')
    .values({ token_digest: digestOf(session), player_id: player.id, created_at: Date.now() })
    .execute();
  return session;
}

const byToken = prepared((db, { digest }: { digest: string }) =>
  db.selectFrom('players').select(['id', 'name']).where('token_digest', '=', digest),
);

export async function playerByToken(db: Database, token: string): Promise<Player | undefined> {
  return (await byToken(db, { digest: digestOf(token.trim()) })).rows[0];
}

const bySession = prepared((db, { digest }: { digest: string }) =>
  db
    .selectFrom('sessions')
    .innerJoin('players', 'players.id', 'sessions.player_id')
    .select(['players.id', 'players.name'])
    .where('sessions.token_digest', '=', digest),
);

export async function playerBySession(db: Database, session: string): Promise<Player | undefined> {
  return (await bySession(db, { digest: digestOf(session) })).rows[0];
}

export async function rename(db: Database, { id }: Player, name: string): Promise<Player> {
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
  return { id, name };
}

/** Whoever had the old token, or a session other than `keptSession`, is signed out. */
export async function renewToken(db: Database, { id }: Player, keptSession = ''): Promise<string> {
  const token = newSecret();
  await db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('players')
      .set({ token_digest: digestOf(token) })
      .where('id', '=', id)
      .execute();
    await transaction
      .deleteFrom('sessions')
      .where('player_id', '=', id)
      .where('token_digest', '!=', digestOf(keptSession))
      .execute();
  });
  return token;
}
