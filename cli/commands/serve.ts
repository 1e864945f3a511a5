import type { Command } from 'commander';
import type { WishProxy } from '../../engine/proxy.ts';
import { type ServerOptions, startServer } from '../../server/index.ts';
import { openLogger } from '../logger.ts';
import { colors, type Outcome } from '../output.ts';
import { noticesTo, type ProxyFlags, proxyFor, refuseStrayModel } from '../wiring.ts';
import { isPokemon, type WorldFlags, worldFor } from '../world.ts';

type ServeFlags = ProxyFlags & WorldFlags & Omit<ServerOptions, 'proxy' | 'world'>;

function aboutWishes(proxy: WishProxy | undefined): string {
  if (proxy && !proxy.deterministic) return `Wishes go to ${proxy.model}.`;
  const state = proxy ? 'Wishes are read offline.' : 'Wishes are refused, since this world has no offline proxy.';
  return `${state} Pass --proxy to connect a model.`;
}

export async function serve(flags: ServeFlags, command: Command): Promise<Outcome> {
  refuseStrayModel(command);
  const world = await worldFor(flags);
  // Uploads and entry points need no proxy, so a missing one is an error only if it was asked for.
  const hasProxy = world.offlineProxy !== undefined || command.getOptionValueSource('proxy') !== 'default';
  const [proxy, logger] = await Promise.all([hasProxy ? proxyFor(world, flags) : undefined, openLogger()]);
  const { url, close } = await startServer({ ...flags, world, proxy, logger, onNotice: noticesTo(logger) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
  const invitation = isPokemon(world) ? 'Play at' : `The API of ${world.name} is at`;
  return {
    json: { status: 'listening', url },
    text: () =>
      `${invitation} ${colors.bold(colors.cyan(url))}\n${aboutWishes(proxy)}\nThe game is saved in ${flags.data}. Press Ctrl+C to stop.`,
  };
}
