import type { Database } from '../store/tables.ts';

/**
 * Runs a stored job, and throws if it leaves that unfinished. It may be called again for the same job, even while an
 * earlier call goes on, and must take effect only once.
 */
export type JobHandler = (id: string, interrupted: AbortSignal) => Promise<void>;

export interface QueuedJob {
  readonly id: string;
  /** A player's jobs run one at a time. */
  readonly player_id: string;
}

/** Decides when and where jobs run. The jobs themselves are rows in the database. */
export interface JobQueue {
  /** Call it in the transaction that stores the job, so that both happen or neither. */
  add(transaction: Database, job: QueuedJob): Promise<void>;
  /** Starts running jobs in this process, including those that an earlier one left unfinished. */
  work(handler: JobHandler, atOnce: number): Promise<void>;
  /** Begins no more jobs. Those that are still running after `graceMs` are interrupted, and stay unfinished. */
  close(graceMs: number): Promise<void>;
}
