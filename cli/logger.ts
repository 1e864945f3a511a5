import type { Logger } from 'pino';
import { choice } from '../engine/options.ts';

const LEVELS = ['silent', 'error', 'warn', 'info', 'debug', 'trace'];

/** JSON lines on standard error, if `DELTA_LOG` names a level. */
export async function openLogger(): Promise<Logger | undefined> {
  const { DELTA_LOG } = process.env;
  if (!DELTA_LOG) return undefined;
  const { pino } = await import('pino');
  return pino({ level: choice(DELTA_LOG.toLowerCase(), 'DELTA_LOG', LEVELS), base: undefined }, process.stderr);
}
