import { setTimeout as sleep } from 'node:timers/promises';
import type { PokemonContext } from '../context.ts';
import type { Match } from './match.ts';
import { restartTimer, timeOut } from './referee.ts';
import { matchesDueBy } from './store.ts';
import { updateMatch } from './update.ts';

const TICK_MS = 250;

async function forEachDue(
  context: PokemonContext,
  time: number,
  act: (context: PokemonContext, match: Match) => unknown,
): Promise<void> {
  for (const id of await matchesDueBy(context.db, time)) {
    await updateMatch(context, id, async (match) => {
      if (match.deadline === null || match.deadline > time) return 'unchanged';
      return void (await act(context, match));
    }).catch((error: unknown) => context.logger.error({ err: error, battle: id }, 'A timer could not be applied'));
  }
}

/** Enforces the deadlines that are stored with battles. Returns the way to stop. */
export async function startClock(context: PokemonContext): Promise<() => Promise<void>> {
  // No one should lose time to the server's own absence.
  await forEachDue(context, Date.now() + context.settings.turnSeconds * 1000, restartTimer);
  const stopping = new AbortController();
  const ticking = (async (): Promise<void> => {
    while (await sleep(TICK_MS, true, { signal: stopping.signal }).catch(() => false)) {
      await forEachDue(context, Date.now(), timeOut).catch((error: unknown) =>
        context.logger.error({ err: error }, 'The timers could not be read'),
      );
    }
  })();
  return () => {
    stopping.abort();
    return ticking;
  };
}
