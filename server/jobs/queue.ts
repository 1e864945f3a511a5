import PQueue from 'p-queue';
import type { Context } from '../context.ts';
import { JOBS_AT_ONCE } from '../limits.ts';
import { unfinishedJobs } from '../store/jobs.ts';

/** Runs a stored job. It may be called again for one that it did not finish, and must then take effect only once. */
export type JobHandler = (id: string, stopping: AbortSignal) => Promise<void>;

/** Decides when and where jobs run. The jobs themselves are rows in the database. */
export interface JobQueue {
  /** The jobs of one lane run one at a time, in order. */
  add(id: string, lane: string): Promise<void>;
  /** Starts running jobs, beginning with those that an earlier process left unfinished. */
  work(handler: JobHandler): Promise<void>;
  /** Interrupts the running jobs, which stay unfinished. */
  close(): Promise<void>;
}

/** A queue for one process. */
export function localQueue({ db, logger }: Pick<Context, 'db' | 'logger'>): JobQueue {
  const stopping = new AbortController();
  const slots = new PQueue({ concurrency: JOBS_AT_ONCE, autoStart: false });
  const lanes = new Map<string, Promise<void>>();
  let handle: JobHandler | undefined;

  const add = async (id: string, lane: string): Promise<void> => {
    const run = async (): Promise<void> => {
      if (!stopping.signal.aborted) await handle?.(id, stopping.signal);
    };
    const last: Promise<void> = (lanes.get(lane) ?? Promise.resolve())
      .then(() => slots.add(run))
      .catch((error: unknown) => logger.error({ err: error, job: id }, 'A job could not be recorded'))
      .finally(() => lanes.get(lane) === last && lanes.delete(lane));
    lanes.set(lane, last);
  };

  return {
    add,
    async work(handler) {
      handle = handler;
      for (const { id, player_id } of await unfinishedJobs(db)) await add(id, player_id);
      slots.start();
    },
    async close() {
      stopping.abort();
      slots.start();
      await Promise.all(lanes.values());
    },
  };
}
