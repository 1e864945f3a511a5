// PostgreSQL runs transactions side by side, so one that counts and then adds must first make the others wait.
// An update that changes nothing holds its row until the transaction ends, and means the same in SQLite.
import type { Database } from './tables.ts';

export async function lockPlayer(db: Database, id: string): Promise<void> {
  await db
    .updateTable('players')
    .set((row) => ({ created_at: row.ref('created_at') }))
    .where('id', '=', id)
    .execute();
}

/** Take it after a player's lock, never before. */
export async function lockQueue(db: Database): Promise<void> {
  await db
    .updateTable('settings')
    .set((row) => ({ value: row.ref('value') }))
    .where('name', '=', 'world')
    .execute();
}

/** Returns the ratings of those that still exist. The locks are taken in one order, so that two battles cannot deadlock. */
export async function lockRatings(db: Database, roleIds: readonly string[]): Promise<Map<string, number>> {
  const ratings = new Map<string, number>();
  for (const id of roleIds.toSorted()) {
    const query = db.updateTable('roles').set((row) => ({ rating: row.ref('rating') }));
    const role = await query.where('id', '=', id).returning('rating').executeTakeFirst();
    if (role) ratings.set(id, role.rating);
  }
  return ratings;
}
