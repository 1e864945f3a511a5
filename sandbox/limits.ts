export const MEGABYTE = 1024 * 1024;

/** The isolate's own limit. isolated-vm checks it only when it collects garbage, so the next two back it up. */
export const HEAP_LIMIT_MB = 128;
/** Garbage alone never takes a heap this far past its limit; one huge allocation does. */
export const HEAP_OVERRUN_MB = 192;
export const RESIDENT_LIMIT_MB = 384;

/** A worker that has grown past either of these is replaced between calls, before a guest pays for it. */
export const RECYCLE_HEAP_MB = 96;
export const RECYCLE_RESIDENT_MB = 288;

export const MAX_OUTPUT_LENGTH = 16 * MEGABYTE;
export const MAX_MESSAGE_LENGTH = 2000;

/** From the fork until the program has loaded. */
export const START_TIMEOUT_MS = 30_000;
/** How long past a call's time limit the parent waits for a worker that says nothing. */
export const SILENCE_GRACE_MS = 500;
/** A retry gets what is left of the call's time, and at least this share of it. */
export const LEAST_RETRY_SHARE = 0.25;
/** A pool that has had no call for this long ends all its workers but one. */
export const IDLE_MS = 10_000;
