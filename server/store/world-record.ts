// A database belongs to the first world that is served from it.
import { sql } from 'kysely';
import { DeltaError } from '../../engine/errors.ts';
import { pokemon } from '../../pokemon/world.ts';
import type { Database } from './tables.ts';

export const WORLD_SETTING = 'world';

/** It only reads, so it may come before the migrations. */
async function worldOf(db: Database): Promise<string | undefined> {
  const { rows } = await sql`select 1 from sqlite_master where name = 'settings'`.execute(db);
  if (rows.length === 0) return undefined;
  const record = await db.selectFrom('settings').select('value').where('name', '=', WORLD_SETTING).executeTakeFirst();
  if (record) return record.value;
  // Releases that kept no record served only Free Pokémon. Its replays outlive their roles.
  const played = db.selectFrom('roles').select('id').unionAll(db.selectFrom('battles').select('id')).limit(1);
  return (await played.executeTakeFirst()) && pokemon.name;
}

export async function refuseOtherWorld(db: Database, folder: string, worldName: string): Promise<void> {
  const owner = (await worldOf(db)) ?? worldName;
  if (owner === worldName) return;
  throw new DeltaError(
    'input',
    'other-world',
    `${folder} holds a game of the world "${owner}", not "${worldName}", and is left as it is. Choose another folder with --data.`,
  );
}
