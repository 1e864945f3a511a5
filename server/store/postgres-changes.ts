import type pg from 'pg';
import type { Logger } from 'pino';
import { batched } from '../batch.ts';
import { type Changes, localChanges } from '../changes.ts';
import { untilAborted } from '../pause.ts';
import { keepSession } from './postgres-session.ts';

const CHANNEL = 'delta_engine_changes';

/** Changes that reach every server on the database, by LISTEN and NOTIFY. */
export async function postgresChanges(pool: pg.Pool, config: pg.ClientConfig, logger: Logger): Promise<Changes> {
  const local = localChanges();
  const stopping = new AbortController();
  const onFailure = (error: unknown): void => logger.warn({ err: error }, 'Changes cannot be shared for now');
  const listening = keepSession(config, stopping.signal, onFailure, async ({ client, lost }) => {
    client.on('notification', ({ payload = '' }) => local.publish(payload));
    await client.query(`listen ${CHANNEL}`);
    // Anything may have changed while no one listened.
    local.publishAll();
    await untilAborted(AbortSignal.any([lost, stopping.signal]));
  });
  const notify = batched((ids: string[]) =>
    pool.query('select pg_notify($1, id) from unnest($2::text[]) as id', [CHANNEL, ids]).catch(onFailure),
  );
  return {
    subscribe: local.subscribe,
    publish: (id) => void notify(id),
    close() {
      stopping.abort();
      return listening;
    },
  };
}
