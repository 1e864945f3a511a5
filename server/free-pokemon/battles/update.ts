import type { Database } from '../../store/tables.ts';
import type { PokemonContext } from '../context.ts';
import type { Match } from './match.ts';
import { applyRatingChanges, noteRatingChanges } from './rating.ts';
import { loadMatch, replaceMatch } from './store.ts';

/** What `change` may ask for: to leave the match as it is, or to store more in the same transaction. */
type Request = 'unchanged' | ((db: Database) => Promise<void>);

/** Lets `change` alter a copy of the match, and stores that. If another change came first, it starts over from that one. */
export async function updateMatch(
  context: PokemonContext,
  id: string,
  // biome-ignore lint/suspicious/noConfusingVoidType: most changes have nothing to ask for
  change: (match: Match) => Promise<Request | void>,
): Promise<Match> {
  for (;;) {
    const match = await loadMatch(context.db, id);
    const wasOver = match.result !== null;
    const alsoStore = await change(match);
    if (alsoStore === 'unchanged') return match;
    match.revision++;
    const isStored = await context.db.transaction().execute(async (db) => {
      const hasJustEnded = !wasOver && match.result !== null;
      if (hasJustEnded) await noteRatingChanges(db, match);
      if (!(await replaceMatch(db, match))) return false;
      if (hasJustEnded) await applyRatingChanges(db, match);
      if (alsoStore) await alsoStore(db);
      return true;
    });
    if (!isStored) continue;
    context.changes.publish(id);
    return match;
  }
}
