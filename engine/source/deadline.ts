import { createContext, Script } from 'node:vm';
import { Refusal } from './refusal.ts';

const MOST_TRIES = 5;

// No role code runs here. The context exists only because a script's timeout can stop whatever the script calls.
const context = createContext();
const call = new Script('work()');

export function tooIntricate(): Refusal {
  return new Refusal(
    'too-large',
    'The increment nests too deep, or is too intricate, for the compiler. Write it more plainly.',
  );
}

/**
 * A few lines can keep TypeScript's parser or checker busy for hours. This stops `work` once it has had `cpuMs` of the
 * processor, and tries again where a busy machine gave it less. `recover` mends what an interruption left half done.
 */
export function withinDeadline<Result>(cpuMs: number, work: () => Result, recover: () => void): Result {
  for (let tries = 1; ; tries++) {
    const start = process.cpuUsage();
    try {
      context.work = work;
      return call.runInContext(context, { timeout: cpuMs * tries });
    } catch (error) {
      const { code, name } = error as NodeJS.ErrnoException;
      if (code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT' && name !== 'RangeError') throw error;
      const { user, system } = process.cpuUsage(start);
      recover();
      if (name === 'RangeError' || (user + system) / 1000 >= 0.8 * cpuMs || tries === MOST_TRIES) {
        throw tooIntricate();
      }
    } finally {
      context.work = undefined;
    }
  }
}
