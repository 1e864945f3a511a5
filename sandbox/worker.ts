// The child process: one isolate, for as long as it lives. Its argument is the folder of isolated-vm.
import { createRequire } from 'node:module';
import type { Outcome } from './contract.ts';
import { Guest } from './guest.ts';
import {
  HEAP_OVERRUN_MB,
  MEGABYTE,
  RECYCLE_HEAP_MB,
  RECYCLE_RESIDENT_MB,
  RESIDENT_LIMIT_MB,
  START_TIMEOUT_MS,
} from './limits.ts';
import type { Reply, Request } from './protocol.ts';

const WATCH_INTERVAL_MS = 20;

let givenUp = false;

/** `process.exit()` would wait for a running isolate, perhaps for ever. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

/** The worker ends itself because the parent may be too busy to: memory can grow by a gigabyte a second. */
function giveUp(kind: 'timeout' | 'memory'): void {
  if (givenUp) return;
  givenUp = true;
  process.send?.({ outcome: { kind }, spent: true } satisfies Reply, die);
}

function residentMb(): number {
  return process.memoryUsage.rss() / MEGABYTE;
}

async function serve(request: Request): Promise<void> {
  const deadline = performance.now() + (request.kind === 'load' ? START_TIMEOUT_MS : request.timeoutMs);
  const watch = setInterval(() => {
    if (residentMb() > RESIDENT_LIMIT_MB) giveUp('memory');
    else if (performance.now() > deadline) giveUp('timeout');
  }, WATCH_INTERVAL_MS);
  let outcome: Outcome = { kind: 'done', output: '' };
  if (request.kind === 'load') await guest.load(request.program);
  else outcome = await guest.call(request.input);
  clearInterval(watch);

  const heapMb = guest.heapBytes / MEGABYTE;
  if (outcome.kind === 'memory' || heapMb > HEAP_OVERRUN_MB) giveUp('memory');
  if (givenUp) return;
  const spent = heapMb > RECYCLE_HEAP_MB || residentMb() > RECYCLE_RESIDENT_MB;
  process.send?.({ outcome, spent } satisfies Reply);
}

process.on('disconnect', die);
// The parent may have gone while this module was loading.
if (!process.connected) die();
process.on('uncaughtException', (error) => process.stderr.write(`${String(error).split('\n')[0]}\n`, die));

const guest = new Guest(createRequire(import.meta.url)(process.argv[2] ?? ''), () => giveUp('memory'));
process.on('message', serve);
