// The child process: one isolate, for as long as it lives. Its argument is the folder of isolated-vm.
import { createRequire } from 'node:module';
import type { Outcome, Shares } from './contract.ts';
import { Guest } from './guest.ts';
import { Ledger } from './ledger.ts';
import {
  HEAP_OVERRUN_MB,
  MEGABYTE,
  RECYCLE_HEAP_MB,
  RECYCLE_RESIDENT_MB,
  RESIDENT_LIMIT_MB,
  START_TIMEOUT_MS,
} from './limits.ts';
import type { Progress, Reply, Request } from './protocol.ts';

const WATCH_INTERVAL_MS = 20;
const AUDIT_INTERVAL_MS = 2;

const ledger = new Ledger();
let call: Extract<Request, { kind: 'call' }> | undefined;
let givenUp = false;

/** `process.exit()` would wait for a running isolate, perhaps for ever. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

function sharesOf(kind: 'timeout' | 'memory'): Shares | undefined {
  // An audit's own readings take much of its time.
  if (call?.accounting === 'audit') return ledger.memoryShares(kind === 'memory');
  return call?.accounting === 'itemised' && kind === 'timeout' ? ledger.timeShares(call.timeoutMs) : undefined;
}

/** The worker ends itself because the parent may be too busy to: memory can grow by a gigabyte a second. */
function giveUp(kind: 'timeout' | 'memory'): void {
  if (givenUp) return;
  givenUp = true;
  process.send?.({ outcome: { kind, shares: sharesOf(kind) }, spent: true } satisfies Reply, die);
}

function residentMb(): number {
  return process.memoryUsage.rss() / MEGABYTE;
}

async function serve(request: Request): Promise<void> {
  const deadline = performance.now() + (request.kind === 'load' ? START_TIMEOUT_MS : request.timeoutMs);
  call = request.kind === 'call' ? request : undefined;
  const isAudit = call?.accounting === 'audit';
  ledger.open();
  const watch = setInterval(
    () => {
      const isSteady = ledger.sample();
      if (isAudit) process.send?.({ shares: ledger.memoryShares(isSteady) } satisfies Progress);
      if (residentMb() > RESIDENT_LIMIT_MB) giveUp('memory');
      else if (performance.now() > deadline) giveUp('timeout');
    },
    isAudit ? AUDIT_INTERVAL_MS : WATCH_INTERVAL_MS,
  );
  let outcome: Outcome = { kind: 'done', output: '' };
  if (request.kind === 'load') await guest.load(request.program);
  else outcome = await guest.call(request.input, isAudit);
  clearInterval(watch);

  const heapMb = guest.heapBytes / MEGABYTE;
  if (outcome.kind === 'memory' || heapMb > HEAP_OVERRUN_MB) giveUp('memory');
  if (givenUp) return;
  const spent = isAudit || heapMb > RECYCLE_HEAP_MB || residentMb() > RECYCLE_RESIDENT_MB;
  process.send?.({ outcome, spent } satisfies Reply);
}

process.on('disconnect', die);
// The parent may have gone while this module was loading.
if (!process.connected) die();
process.on('uncaughtException', (error) => process.stderr.write(`${String(error).split('\n')[0]}\n`, die));

const guest = new Guest(createRequire(import.meta.url)(process.argv[2] ?? ''), ledger.shared, () => giveUp('memory'));
process.on('message', serve);
