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

async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  throw String(error).includes('is missing') ? new Error('A newer release wrote it. Upgrade delta-engine') : error;
}

/** Opens the folder's database, creating or migrating it as needed. */
export async function openDatabase(folder: string): Promise<Database> {
  const path = join(folder, 'game.sqlite');
  // It holds the seeds of battles in progress.
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: unknown) =>
    Promise.reject(fileError('write', folder, cause)),
  );
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(path);
    // FULL, so that what was acknowledged also survives a power cut.
    sqlite.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
    );
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite as unknown as SqliteDatabase }) });
    await migrate(db);
    return db;
  } catch (cause) {
    sqlite?.close();
    throw new DeltaError('machine', 'database', `Cannot open ${path}. ${(cause as Error).message}.`, { cause });
  }
}

/** The seed of the laws' panel. It is kept, so that asking again never changes a verdict. */
export async function lawSecret(db: Database): Promise<number> {
  const name = 'law-secret';
  await db
    .insertInto('settings')
    .values({ name, value: String(randomInt(MAX_SEED)) })
    .onConflict((row) => row.doNothing())
    .execute();
  const { value } = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow();
  return Number(value);
}
