// Who used up a call's time or memory. The program names the account that it works for, in memory that the worker shares.
import { HEAP_LIMIT_MB, MEGABYTE } from './limits.ts';

const ACCOUNTS = 8;
/** A stretch of work that lasts from one sample to the next, or allocates this much, goes to one of the first four. */
const LARGE_BYTES = 16 * MEGABYTE;
const FIRM_ACCOUNTS = 4;
const [ACCOUNT, SWITCHES, HEAP, BYTES] = [0, 1, 2, 3];
/** What reading the heap's size allocates. */
const READING_BYTES = 256;

/**
 * Runs in the isolate, and makes the function that a program gets. `isolate` is given only in an audit, and no other
 * code may ever hold it.
 */
export const CHARGER = `(cells, isolate) => {
  if (!isolate) return (account) => { cells[${SWITCHES}]++; cells[${ACCOUNT}] = account & ${ACCOUNTS - 1}; };
  const heapBytes = () => isolate.getHeapStatisticsSync().used_heap_size;
  cells[${HEAP}] = heapBytes();
  return (account) => {
    const heap = heapBytes();
    const grown = heap - cells[${HEAP}] - ${READING_BYTES};
    const payer = grown < ${LARGE_BYTES} ? cells[${ACCOUNT}] : cells[${ACCOUNT}] % ${FIRM_ACCOUNTS};
    if (grown > 0) cells[${BYTES} + payer] += grown;
    cells[${HEAP}] = heap;
    cells[${SWITCHES}]++;
    cells[${ACCOUNT}] = account & ${ACCOUNTS - 1};
  };
}`;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The worker's end. Time is sampled, which costs the program nothing. Memory is counted exactly, but only in an audit. */
export class Ledger {
  readonly shared = new SharedArrayBuffer((BYTES + ACCOUNTS) * Float64Array.BYTES_PER_ELEMENT);
  readonly #cells = new Float64Array(this.shared);
  readonly #spentMs = new Float64Array(ACCOUNTS);
  #sampledAt = 0;
  #switches = 0;

  open(): void {
    this.#cells.fill(0);
    this.#spentMs.fill(0);
    this.#sampledAt = cpuMs();
    this.#switches = -1;
  }

  /** Returns whether the account has stayed the same since the last sample. */
  sample(): boolean {
    const [now, account, switches] = [cpuMs(), this.#cell(ACCOUNT), this.#cell(SWITCHES)];
    const isSteady = switches === this.#switches;
    const payer = isSteady ? account % FIRM_ACCOUNTS : account;
    this.#spentMs[payer] = (this.#spentMs[payer] ?? 0) + now - this.#sampledAt;
    this.#sampledAt = now;
    this.#switches = switches;
    return isSteady;
  }

  /** Each account's processor time, as a share of `limitMs`. */
  timeShares(limitMs: number): number[] {
    return Array.from(this.#spentMs, (spent) => spent / limitMs);
  }

  /** What each account allocated, as a share of the heap. If `isFull`, the running one has taken all that was left. */
  memoryShares(isFull: boolean): number[] {
    const limit = HEAP_LIMIT_MB * MEGABYTE;
    const rest = isFull ? Math.max(0, limit - this.#cell(HEAP)) : 0;
    const running = this.#cell(ACCOUNT) % (rest < LARGE_BYTES ? ACCOUNTS : FIRM_ACCOUNTS);
    return Array.from(
      this.#cells.subarray(BYTES),
      (bytes, account) => (bytes + (account === running ? rest : 0)) / limit,
    );
  }

  #cell(index: number): number {
    return this.#cells[index] ?? 0;
  }
}
