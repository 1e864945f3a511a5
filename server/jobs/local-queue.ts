import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { Lanes } from '../lanes.ts';
import { atMost, pause } from '../pause.ts';
import { unfinishedJobs } from '../store/jobs.ts';
import type { Database } from '../store/tables.ts';
import type { JobHandler, JobQueue, QueuedJob } from './queue.ts';

const RETRY_MS = 1000;

/** A queue for one process. */
export function localQueue(db: Database, logger: Logger): JobQueue {
  const [closing, interrupted] = [new AbortController(), new AbortController()];
  const slots = new PQueue({ autoStart: false });
  const lanes = new Lanes();
  let handle: JobHandler | undefined;

  async function runToEnd(id: string): Promise<void> {
    do {
      try {
        // SQLite has one connection, so the handler's first read waits for the transaction that added the job.
        return await slots.add(async () => (closing.signal.aborted ? undefined : handle?.(id, interrupted.signal)));
      } catch (error) {
        if (!closing.signal.aborted) logger.error({ err: error, job: id }, 'A job was interrupted, and will run again');
      }
    } while (await pause(RETRY_MS, closing.signal));
  }

  const add = ({ id, player_id }: QueuedJob): void => void lanes.run(player_id, () => runToEnd(id));

  return {
    add: async (_transaction, job) => add(job),
    async work(handler, atOnce) {
      handle = handler;
      for (const job of await unfinishedJobs(db)) add(job);
      slots.concurrency = atOnce;
      slots.start();
    },
    async close(graceMs) {
      closing.abort();
      slots.start();
      await atMost(graceMs, lanes.settled());
      interrupted.abort();
      await lanes.settled();
    },
  };
}
