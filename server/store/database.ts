import { randomInt } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, Migrator, type SqliteDatabase, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { DeltaError } from '../../engine/errors.ts';
import { MAX_SEED } from '../../engine/limits.ts';
import { fileError } from '../../engine/text-file.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Database, Tables } from './tables.ts';
import { refuseOtherWorld, WORLD_SETTING } from './world-record.ts';

async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  throw String(error).includes('is missing') ? new Error('A newer release wrote it. Upgrade delta-engine') : error;
}

/** Stores a setting unless it already has a value, and returns the value that it has now. */
async function settle(db: Database, name: string, value: string): Promise<string> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((row) => row.doNothing())
    .execute();
  return (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}

/** Opens the folder's database for a world, creating or migrating it as needed. */
export async function openDatabase(folder: string, worldName: string): Promise<Database> {
  const path = join(folder, 'game.sqlite');
  // It holds the seeds of battles in progress.
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: unknown) =>
    Promise.reject(fileError('write', folder, cause)),
  );
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(path);
    sqlite.exec('PRAGMA busy_timeout = 5000');
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite as unknown as SqliteDatabase }) });
    await refuseOtherWorld(db, folder, worldName);
    // FULL, so that what was acknowledged also survives a power cut.
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    await migrate(db);
    // Another world's server may have started on the same new folder meanwhile.
    if ((await settle(db, WORLD_SETTING, worldName)) !== worldName) await refuseOtherWorld(db, folder, worldName);
    return db;
  } catch (cause) {
    sqlite?.close();
    if (cause instanceof DeltaError) throw cause;
    throw new DeltaError('machine', 'database', `Cannot open ${path}. ${(cause as Error).message}.`, { cause });
  }
}

/** The seed of the laws' panel. It is kept, so that asking again never changes a verdict. */
export async function lawSecret(db: Database): Promise<number> {
  return Number(await settle(db, 'law-secret', String(randomInt(MAX_SEED))));
}
