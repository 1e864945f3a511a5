import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** False if the signal cut it short. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}

export async function untilAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

/** Waits for `work`, but no longer than this. */
export async function atMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, pause(milliseconds, done.signal)]).finally(() => done.abort());
}

/** Runs `work` at intervals, never twice at once. Returns the way to stop. */
export function repeat(
  milliseconds: number,
  work: () => Promise<unknown>,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    while (await pause(milliseconds, stopping.signal)) await work().catch(onFailure);
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
