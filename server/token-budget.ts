import type { Usage, WishProxy } from '../engine/proxy.ts';
import { PROMPT_BUDGET } from '../engine/tokens.ts';
import { ModelError } from '../proxy/index.ts';
import { ApiError } from './api-error.ts';
import type { Database } from './store/tables.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Charged before a call, so that calls at once and a crash in mid-call are counted, and kept where a count is unknown. */
const DEPOSIT: Required<Omit<Usage, 'cached'>> = { input: PROMPT_BUDGET, output: 1000 };

const today = (): string => new Date().toISOString().slice(0, 10);

/** Holds the whole server to a number of model tokens a day. The call that crosses the line is still finished. */
export class TokenBudget {
  private readonly db: Database;
  private readonly limit: number;

  constructor(db: Database, limit: number) {
    this.db = db;
    this.limit = limit;
  }

  async refuseIfSpent(db: Database = this.db): Promise<void> {
    const used = await db.selectFrom('token_use').select('tokens').where('day', '=', today()).executeTakeFirst();
    if ((used?.tokens ?? 0) < this.limit) return;
    const secondsLeft = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000);
    throw new ApiError(
      429,
      'tokens-spent',
      "This server has spent its model's tokens for today. Wishes open again at midnight, UTC.",
      secondsLeft,
    );
  }

  guard<Birth>(proxy: WishProxy<Birth>): WishProxy<Birth> {
    const select = proxy.select?.bind(proxy);
    return {
      name: proxy.name,
      model: proxy.model,
      propose: (request) => this.metered(() => proxy.propose(request)),
      ...(select && { select: (request) => this.metered(() => select(request)) }),
    };
  }

  private async metered<Answer extends { readonly usage?: Usage }>(call: () => Promise<Answer>): Promise<Answer> {
    const day = today();
    const deposit = DEPOSIT.input + DEPOSIT.output;
    await this.db.transaction().execute(async (db) => {
      // Charging nothing holds the day's row, so that calls on other servers are counted one by one.
      await charge(db, day, 0);
      await this.refuseIfSpent(db);
      await charge(db, day, deposit);
    });
    const settle = ({ input = DEPOSIT.input, output = DEPOSIT.output }: Usage = {}): Promise<void> =>
      charge(this.db, day, input + output - deposit);
    const answer = await call().catch(async (error: unknown) => {
      // A request that the service turned away has no usage, and cost nothing.
      if (error instanceof ModelError)
        await settle(error.usage ?? (error.code === 'model-timeout' ? {} : { input: 0, output: 0 }));
      throw error;
    });
    await settle(answer.usage);
    return answer;
  }
}

async function charge(db: Database, day: string, tokens: number): Promise<void> {
  await db
    .insertInto('token_use')
    .values({ day, tokens })
    .onConflict((clash) => clash.column('day').doUpdateSet((row) => ({ tokens: row('token_use.tokens', '+', tokens) })))
    .execute();
}
