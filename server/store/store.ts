import type { Logger } from 'pino';
import type { Changes } from '../changes.ts';
import type { JobQueue } from '../jobs/queue.ts';
import type { Database } from './tables.ts';

/** Where a game is kept. */
export interface Location {
  /** The folder of its SQLite file. */
  readonly data: string;
  /** A PostgreSQL database, which is then used in place of the folder. */
  readonly databaseUrl?: string;
}

/** All that differs between one machine on SQLite and many on PostgreSQL. */
export interface Store {
  /** For messages. It holds no password. */
  readonly name: string;
  readonly db: Database;
  /** Creates the tables, or brings them up to date. Until then nothing is written. */
  migrate(): Promise<void>;
  openChanges(): Promise<Changes>;
  openQueue(): JobQueue;
  close(): Promise<void>;
}

export async function connectStore({ data, databaseUrl }: Location, logger: Logger): Promise<Store> {
  return databaseUrl
    ? (await import('./postgres.ts')).connectPostgres(databaseUrl, logger)
    : (await import('./sqlite.ts')).connectFolder(data, logger);
}
