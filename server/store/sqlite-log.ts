import { open } from 'node:fs/promises';
import type Sqlite from 'libsql';
import { batched } from '../batch.ts';

export interface WriteLog {
  /** Resolves once every commit so far would survive a power cut. */
  flush(): Promise<unknown>;
  close(): Promise<void>;
}

/**
 * Takes over what `synchronous = FULL` adds to `NORMAL`: a sync of the write-ahead log after each commit. SQLite would
 * hold up every request for each one. Here it runs beside them, and one sync serves all the commits that wait.
 */
export async function takeOverSyncing(sqlite: Sqlite.Database, path: string): Promise<WriteLog> {
  // SQLite keeps this file for as long as a connection is open, and holds no lock on it that closing could drop.
  const file = await open(`${path}-wal`, 'r+');
  sqlite.exec('PRAGMA synchronous = NORMAL');
  const sync = (): Promise<void> =>
    file.datasync().catch((cause: unknown) => {
      throw Object.assign(new Error('The log could not be synced', { cause }), { code: 'SQLITE_IOERR_FSYNC' });
    });
  return { flush: batched(sync), close: () => file.close() };
}
