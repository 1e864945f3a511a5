import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../api-error.ts';
import type { Changes } from '../changes.ts';
import { MAX_STREAMS } from '../limits.ts';
import { clientKey } from './identity.ts';

const KEEP_ALIVE_MS = 15_000;
/** Changes that come faster, such as a model's tokens, are sent together. */
const LEAST_INTERVAL_MS = 40;

export interface Watched<View> {
  readonly id: string;
  view(): Promise<View>;
  isLast?(view: View): boolean;
}

/** Sends the whole view now and after each change, so a slow reader skips states and nothing piles up. */
async function* messages<View>(
  changes: Changes,
  { id, view, isLast }: Watched<View>,
  gone: AbortSignal,
): AsyncGenerator<string> {
  let changed = new AbortController();
  const wake = (): void => changed.abort();
  const unsubscribe = changes.subscribe(id, wake);
  gone.addEventListener('abort', wake);
  try {
    yield 'retry: 1000\n\n';
    while (!gone.aborted) {
      changed = new AbortController();
      const current = await view();
      yield `data: ${JSON.stringify(current)}\n\n`;
      if (isLast?.(current)) return;
      await sleep(LEAST_INTERVAL_MS);
      while (await sleep(KEEP_ALIVE_MS, true, { signal: changed.signal }).catch(() => false)) yield ': keep-alive\n\n';
    }
  } finally {
    unsubscribe();
  }
}

export class EventStreams {
  private readonly changes: Changes;
  private readonly open = new Map<string, number>();

  constructor(changes: Changes) {
    this.changes = changes;
  }

  async send<View>(reply: FastifyReply, watched: Watched<View>): Promise<FastifyReply> {
    // A missing thing is an ordinary error, which can only be sent before the stream begins.
    await watched.view();
    const key = clientKey(reply.request);
    if ((this.open.get(key) ?? 0) >= MAX_STREAMS)
      throw new ApiError(429, 'too-many-streams', 'You have too many event streams open.', 5);
    if (reply.raw.destroyed) return reply.hijack();
    const gone = new AbortController();
    this.count(key, 1);
    reply.raw.once('close', () => {
      gone.abort();
      this.count(key, -1);
    });
    return reply
      .type('text/event-stream')
      .header('x-accel-buffering', 'no')
      .send(Readable.from(messages(this.changes, watched, gone.signal), { objectMode: false }));
  }

  private count(key: string, change: number): void {
    const total = (this.open.get(key) ?? 0) + change;
    if (total > 0) this.open.set(key, total);
    else this.open.delete(key);
  }
}
