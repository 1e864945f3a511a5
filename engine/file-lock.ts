import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DeltaError } from './errors.ts';
import { fileError } from './text-file.ts';
import { refuseUnwritable } from './write-file.ts';

const POLL_MS = 100;
/** A lock that has not been renewed for this long was left by a process that died. */
const STALE_MS = 10_000;

export function changedMeanwhile(path: string): DeltaError {
  return new DeltaError(
    'machine',
    'changed-meanwhile',
    `${path} was changed by something else meanwhile, and is left as it is. Try again.`,
  );
}

/** Runs `work` while no other process works on the file. It calls `refuseIfLost` before each write. */
export async function withFileLock<Result>(
  path: string,
  onWait: (() => void) | undefined,
  work: (refuseIfLost: () => void) => Promise<Result>,
): Promise<Result> {
  await refuseUnwritable(path);
  const { lock } = await import('proper-lockfile');
  const target = existsSync(path) ? await realpath(path) : path;
  let lost = false;
  const onCompromised = (): void => {
    lost = true;
  };
  let release: (() => Promise<void>) | undefined;
  for (let tries = 0; !release; tries++) {
    release = await lock(target, { realpath: false, stale: STALE_MS, onCompromised }).catch(async (cause) => {
      if (cause.code !== 'ELOCKED') throw fileError('write', path, cause);
      if (tries === 0) onWait?.();
      return sleep(POLL_MS, undefined);
    });
  }
  try {
    return await work(() => {
      if (lost) throw changedMeanwhile(path);
    });
  } finally {
    // A lock that cannot be removed goes stale, and must not hide what came of the work.
    if (!lost) await release().catch(() => {});
  }
}
