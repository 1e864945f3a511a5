import type { Reason } from '../../engine/errors.ts';
import type { Job, Progress } from '../api/jobs.ts';
import { ApiError, found } from '../api-error.ts';
import type { Context } from '../context.ts';
import { newId } from '../ids.ts';
import { MAX_JOB_ATTEMPTS, MAX_UNFINISHED_JOBS } from '../limits.ts';
import type { Player } from '../players.ts';
import { isPlayersFault, publicReason } from '../public-reason.ts';
import { UNFINISHED, unfinishedJobs } from '../store/jobs.ts';
import type { Database, JobRow } from '../store/tables.ts';
import { advanced, NO_PROGRESS } from './progress.ts';
import type { JobQueue } from './queue.ts';
import type { Task } from './task.ts';
import { uploadTask } from './upload.ts';
import { wishTask } from './wish.ts';

const TASKS: Readonly<Record<Job['kind'], Task>> = { wish: wishTask, upload: uploadTask };

const INTERRUPTED: Reason = {
  code: 'interrupted',
  message: 'The server stopped more than once while working on this, and nothing was changed. Try again.',
};

type Ending = Pick<Job, 'status'> & Partial<Pick<Job, 'result' | 'reason'>>;

/** Wishes and uploads: stored before they are acknowledged, and finished together with the change that they make. */
export class Jobs {
  private readonly context: Context;
  private readonly queue: JobQueue;
  private readonly progress = new Map<string, Progress>();

  constructor(context: Context, queue: JobQueue) {
    this.context = context;
    this.queue = queue;
  }

  start(): Promise<void> {
    return this.queue.work((id, stopping) => this.run(id, stopping));
  }

  async submit(player: Player, kind: Job['kind'], roleId: string | null, input: string): Promise<Job> {
    const id = newId();
    await this.context.db.transaction().execute(async (db) => {
      if ((await unfinishedJobs(db, player.id)).length >= MAX_UNFINISHED_JOBS) {
        throw new ApiError(
          429,
          'too-many-jobs',
          `You have ${MAX_UNFINISHED_JOBS} wishes under way. Wait for one to finish.`,
          5,
        );
      }
      await db
        .insertInto('jobs')
        .values({ id, player_id: player.id, role_id: roleId, kind, input, status: 'queued', created_at: Date.now() })
        .execute();
    });
    await this.queue.add(id, player.id);
    return this.view(player, id);
  }

  async view(player: Player, id: string): Promise<Job> {
    const query = this.context.db
      .selectFrom('jobs')
      .selectAll()
      .where('id', '=', id)
      .where('player_id', '=', player.id);
    const { kind, status, role_id, input, outcome, created_at } = found(await query.executeTakeFirst(), 'job of yours');
    const { result = null, reason = null }: Partial<Ending> = JSON.parse(outcome ?? '{}');
    const progress = status === 'running' ? (this.progress.get(id) ?? NO_PROGRESS) : null;
    return {
      id,
      kind,
      status,
      role: role_id,
      wish: kind === 'wish' ? input : null,
      progress,
      result,
      reason,
      createdAt: created_at,
    };
  }

  private async run(id: string, signal: AbortSignal): Promise<void> {
    const { db, changes } = this.context;
    const job = await db
      .updateTable('jobs')
      .set((row) => ({ status: 'running', attempts: row('attempts', '+', 1) }))
      .where('id', '=', id)
      .where('status', 'in', UNFINISHED)
      .returningAll()
      .executeTakeFirst();
    if (!job) return;
    changes.publish(id);
    try {
      if (job.attempts > MAX_JOB_ATTEMPTS) await this.finish(job, { status: 'failed', reason: INTERRUPTED });
      else await this.perform(job, signal);
    } catch (error) {
      if (!signal.aborted) await this.finish(job, this.endingFor(error, id));
    } finally {
      this.progress.delete(id);
      changes.publish(id);
    }
  }

  private async perform(job: JobRow, signal: AbortSignal): Promise<void> {
    const outcome = await TASKS[job.kind](this.context, job, {
      signal,
      onEvent: (event) => {
        this.progress.set(job.id, advanced(this.progress.get(job.id) ?? NO_PROGRESS, event));
        this.context.changes.publish(job.id);
      },
    });
    if ('reason' in outcome) await this.finish(job, { status: 'refused', reason: outcome.reason });
    else await this.finish(job, { status: 'done', result: outcome.result }, outcome.save);
  }

  private endingFor(error: unknown, id: string): Ending {
    const isRefusal = isPlayersFault(error);
    if (!isRefusal) this.context.logger.error({ err: error, job: id }, 'A job failed');
    return { status: isRefusal ? 'refused' : 'failed', reason: publicReason(error, this.context.settings) };
  }

  /** Does nothing if another attempt has since claimed the job. */
  private finish(job: JobRow, { status, ...outcome }: Ending, save?: (db: Database) => Promise<string>): Promise<void> {
    return this.context.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('jobs')
        .set({ status, outcome: JSON.stringify(outcome), ...(job.kind === 'upload' && { input: '' }) })
        .where('id', '=', job.id)
        .where('status', '=', 'running')
        .where('attempts', '=', job.attempts)
        .executeTakeFirst();
      if (numUpdatedRows === 0n || !save) return;
      await db
        .updateTable('jobs')
        .set({ role_id: await save(db) })
        .where('id', '=', job.id)
        .execute();
    });
  }
}
