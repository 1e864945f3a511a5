import { runMigrations } from 'graphile-worker';
import { CompiledQuery, Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import type { Logger } from 'pino';
import { DeltaError } from '../../engine/errors.ts';
import { digestOf } from '../ids.ts';
import { postgresQueue, queueOptions } from '../jobs/postgres-queue.ts';
import { DATABASE_CONNECTIONS } from '../limits.ts';
import { migrate, POSTGRES_SCHEMA } from './migrations.ts';
import { postgresChanges } from './postgres-changes.ts';
import { openSession } from './postgres-session.ts';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

function nameOf(databaseUrl: string): string {
  // One that names a socket has a user but no host, which is no URL.
  const text = databaseUrl.replace('@/', '@localhost/');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['postgres:', 'postgresql:'].includes(url.protocol)) return `${url.protocol}//${url.host}${url.pathname}`;
  // The text is not quoted, since it may hold a password.
  throw new DeltaError(
    'input',
    'bad-option',
    'DATABASE_URL must look like postgres://user:password@host:5432/database. Unset it to use SQLite.',
  );
}

/** Names each statement, so that PostgreSQL parses and plans it once for a connection, and not at every use. */
function preparing(pool: pg.Pool): PostgresPool {
  const nameFor = new LRUCache<string, string>({ max: 500, memoMethod: (text) => digestOf(text).slice(0, 32) });
  // One that asks for every column would fail for good once a newer release had added another.
  const isStable = (text: string, values: unknown[]): boolean => values.length > 0 && !text.includes('*');
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const wrap = (client: pg.PoolClient): PostgresPoolClient =>
    ({
      query: (text: string, values: unknown[]) =>
        client.query({ text, values, name: isStable(text, values) ? nameFor.memo(text) : undefined }),
      release: (broken?: boolean) => client.release(broken),
    }) as unknown as PostgresPoolClient;
  return {
    async connect() {
      const client = await pool.connect();
      // Kysely knows a connection by its client.
      if (!clients.has(client)) clients.set(client, wrap(client));
      return clients.get(client) as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

export function connectPostgres(connectionString: string, logger: Logger): Store {
  const name = nameOf(connectionString);
  const types = new pg.TypeOverrides();
  // Times and counts all fit a number.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString,
    application_name: 'delta-engine',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // A machine that vanishes in mid-transaction must not keep its locks.
    idle_in_transaction_session_timeout: 30_000,
  };
  const pool = new pg.Pool({ ...config, max: DATABASE_CONNECTIONS, types });
  // Unheard, a lost connection would end the process. The query that needed it fails, and is reported.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: preparing(pool),
      onCreateConnection: async (connection) =>
        void (await connection.executeQuery(CompiledQuery.raw(`set search_path = ${POSTGRES_SCHEMA}`))),
    }),
  });
  return {
    name,
    db,
    async migrate() {
      // Servers and workers are often started all at once, on an empty database.
      const session = await openSession(config);
      try {
        await session.client.query(`select pg_advisory_lock(hashtextextended('${POSTGRES_SCHEMA}', 0))`);
        await migrate(db, 'postgres');
        await runMigrations({ ...queueOptions(logger), pgPool: pool });
      } finally {
        await session.end();
      }
    },
    openChanges: () => postgresChanges(pool, config, logger),
    openQueue: () => postgresQueue({ db, pool, config, logger }),
    close: () => db.destroy(),
  };
}
