import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit';
import type { RouteOptions } from 'fastify';
import type { Database } from '../store/tables.ts';
import { countUp } from '../store/tallies.ts';

/** Counts requests in the database, so that a limit holds across servers. */
export function rateStore(db: Database): FastifyRateLimitStoreCtor {
  return class RateStore implements FastifyRateLimitStore {
    private route = 'any';

    incr(client: string, done: Parameters<FastifyRateLimitStore['incr']>[1], windowMs: number): void {
      countUp(db, `${this.route} ${client}`, windowMs).then(
        ({ count, expires_at }) => done(null, { current: count, ttl: Math.max(1, expires_at - Date.now()) }),
        done,
      );
    }

    /** The plugin's types promise a route's options, but it passes its own, with the route inside. */
    child(options: RouteOptions): RateStore {
      const { method, url } = (options as unknown as { routeInfo: RouteOptions }).routeInfo;
      return Object.assign(new RateStore(), { route: `${method} ${url}` });
    }
  };
}
