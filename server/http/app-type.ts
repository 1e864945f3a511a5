import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Context } from '../context.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { TokenBudget } from '../token-budget.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What the routes call. */
export interface Services extends Context {
  readonly jobs: Jobs;
  /** Absent where no model is asked. */
  readonly budget: TokenBudget | undefined;
}
