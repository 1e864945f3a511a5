import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { createEngine } from '../engine/engine.ts';
import { DeltaError } from '../engine/errors.ts';
import type { WishProxy } from '../engine/proxy.ts';
import type { World } from '../engine/world.ts';
import { pokemon } from '../pokemon/world.ts';
import { localChanges } from './changes.ts';
import type { Context, Core } from './context.ts';
import type { PokemonContext } from './free-pokemon/context.ts';
import { buildApp } from './http/app.ts';
import { Jobs } from './jobs/jobs.ts';
import { localQueue } from './jobs/queue.ts';
import type { Layer } from './layer.ts';
import { plainLayer } from './plain-layer.ts';
import { type ServerOptions, type Settings, settingsOf } from './settings.ts';
import { lawSecret, openDatabase } from './store/database.ts';
import { RoleContents } from './store/role-contents.ts';
import { TokenBudget } from './token-budget.ts';
import { withoutOperatorAdvice } from './without-model.ts';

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

async function layerFor(core: Core): Promise<Layer> {
  const { name, api } = core.engine.world;
  if (name !== pokemon.name || api !== pokemon.api) return plainLayer(core);
  return (await import('./free-pokemon/layer.ts')).pokemonLayer(core as PokemonContext);
}

function servedProxy(proxy: WishProxy, budget: TokenBudget | undefined, { isPrivate }: Settings): WishProxy {
  if (budget) return budget.guard(proxy);
  return isPrivate ? proxy : withoutOperatorAdvice(proxy);
}

/** Starts a world's API and its jobs, and for Free Pokémon also its battles and its client. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { world = pokemon as World } = options;
  const settings = settingsOf(options, world);
  const { proxy, repairs, retrieval, onNotice, logger = pino({ level: 'warn' }, process.stderr) } = options;
  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const db = await openDatabase(options.data, world.name);
    closers.push(() => db.destroy());
    const budget = !proxy || proxy.deterministic ? undefined : new TokenBudget(db, settings.dailyTokens);
    const secret = await lawSecret(db);
    const engine = createEngine({
      world,
      proxy: proxy && servedProxy(proxy, budget, settings),
      laws: settings.laws,
      secret,
      repairs,
      retrieval,
      onNotice,
    });
    closers.push(() => engine.close());

    const core: Core = { settings, db, engine, contents: new RoleContents(world), changes: localChanges(), logger };
    const context: Context = { ...core, layer: await layerFor(core) };

    const queue = localQueue(context);
    const jobs = new Jobs(context, queue);
    const app = await buildApp({ ...context, jobs, budget });
    closers.push(
      () => queue.close(),
      () => app.close(),
    );
    await app
      .listen({ host: settings.host, port: settings.port })
      .catch((cause) => Promise.reject(listenError(settings, cause)));
    // Only now, so that a second server that fails on its port leaves the first one's work alone.
    await jobs.start();
    if (context.layer.start) closers.push(await context.layer.start());
    const localUrl = urlOf(app.server.address() as AddressInfo);
    return { url: settings.publicUrl?.origin ?? localUrl, localUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}
