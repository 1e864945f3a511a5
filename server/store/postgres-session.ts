// Connections that hold state, a lock or a LISTEN, and so cannot come from the pool.
import pg from 'pg';
import { pause } from '../pause.ts';

const RECONNECT_MS = 500;
/** The database drops a session that is silent for this long, such as that of a frozen machine. */
const SILENCE_MS = 30_000;
const PULSE_MS = 5000;

export interface Session {
  readonly client: pg.Client;
  /** The connection has ended, and all its state with it. */
  readonly lost: AbortSignal;
  end(): Promise<void>;
}

export async function openSession(config: pg.ClientConfig): Promise<Session> {
  const client = new pg.Client(config);
  const lost = new AbortController();
  client.on('error', (error) => lost.abort(error)).on('end', () => lost.abort());
  await client.connect();
  return { client, lost: lost.signal, end: () => client.end() };
}

/** Runs `work` on a session, and on a new one whenever that is lost or `work` ends, until `stopping`. */
export async function keepSession(
  config: pg.ClientConfig,
  stopping: AbortSignal,
  onFailure: (error: unknown) => void,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  do {
    let session: Session | undefined;
    let pulse: NodeJS.Timeout | undefined;
    try {
      const opened = await openSession({ ...config, query_timeout: SILENCE_MS });
      session = opened;
      await opened.client.query(`set idle_session_timeout = ${SILENCE_MS}`);
      pulse = setInterval(() => opened.client.query('select').catch(opened.end), PULSE_MS);
      await work(opened);
      if (!stopping.aborted) opened.lost.throwIfAborted();
    } catch (error) {
      onFailure(error);
    } finally {
      clearInterval(pulse);
      await session?.end();
    }
  } while (await pause(RECONNECT_MS, stopping));
}
