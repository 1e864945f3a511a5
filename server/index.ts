import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { createEngine } from '../engine/engine.ts';
import { DeltaError } from '../engine/errors.ts';
import { pokemon } from '../pokemon/world.ts';
import { startClock } from './battles/clock.ts';
import { buildCast } from './cast.ts';
import { localChanges } from './changes.ts';
import type { Context } from './context.ts';
import { buildApp } from './http/app.ts';
import { Jobs } from './jobs/jobs.ts';
import { localQueue } from './jobs/queue.ts';
import { type ServerOptions, type Settings, settingsOf } from './settings.ts';
import { lawSecret, openDatabase } from './store/database.ts';
import { RoleContents } from './store/role-contents.ts';
import { TokenBudget } from './token-budget.ts';

export type { ServerOptions } from './settings.ts';

export interface Server {
  /** Where players find it. */
  readonly url: string;
  /** Where it listens. The same, unless it is behind a reverse proxy. */
  readonly localUrl: string;
  close(): Promise<void>;
}

function listenError({ host, port }: Settings, cause: NodeJS.ErrnoException): DeltaError {
  const why =
    cause.code === 'EADDRINUSE' ? 'Something else is using that port. Choose another with --port.' : cause.message;
  return new DeltaError('machine', 'cannot-listen', `Cannot listen on ${host}:${port}. ${why}`, { cause });
}

function urlOf({ address, family, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address;
  return `http://${host}:${port}`;
}

/** Starts the game: its API, its client and its jobs. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const settings = settingsOf(options);
  const { proxy, repairs, retrieval, onNotice, logger = pino({ level: 'warn' }, process.stderr) } = options;
  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const db = await openDatabase(options.data);
    closers.push(() => db.destroy());
    const budget = proxy.deterministic ? undefined : new TokenBudget(db, settings.dailyTokens);
    const secret = await lawSecret(db);
    const engine = createEngine({
      world: pokemon,
      proxy: budget?.guard(proxy) ?? proxy,
      laws: settings.laws,
      secret,
      repairs,
      retrieval,
      onNotice,
    });
    closers.push(() => engine.close());

    const context: Context = { settings, db, engine, contents: new RoleContents(), changes: localChanges(), logger };
    const cast = await buildCast(context);
    // A sandbox that cannot be set up is the operator's to hear of, now, and not the first player's.
    await Promise.all(cast.starters.slice(0, 1).map(({ role }) => engine.judge(role)));

    const queue = localQueue(context);
    const jobs = new Jobs(context, queue);
    const app = await buildApp({ ...context, cast, jobs, budget });
    closers.push(
      () => queue.close(),
      () => app.close(),
    );
    await app
      .listen({ host: settings.host, port: settings.port })
      .catch((cause) => Promise.reject(listenError(settings, cause)));
    // Only now, so that a second server that fails on its port leaves the first one's work alone.
    await jobs.start();
    closers.push(await startClock(context));
    const localUrl = urlOf(app.server.address() as AddressInfo);
    return { url: settings.publicUrl?.origin ?? localUrl, localUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}
