import type { Command } from 'commander';
import { pokemon } from '../../pokemon/world.ts';
import { type ServerOptions, startServer } from '../../server/index.ts';
import { openLogger } from '../logger.ts';
import { colors, type Outcome } from '../output.ts';
import { noticesTo, type ProxyFlags, proxyFor, refuseStrayModel } from '../wiring.ts';

type ServeFlags = ProxyFlags & Omit<ServerOptions, 'proxy'>;

export async function serve(flags: ServeFlags, command: Command): Promise<Outcome> {
  refuseStrayModel(command);
  const [proxy, logger] = await Promise.all([proxyFor(pokemon, flags), openLogger()]);
  const { url, close } = await startServer({ ...flags, proxy, logger, onNotice: noticesTo(logger) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
  const wishes = proxy.deterministic
    ? 'Wishes are read offline. Pass --proxy to connect a model.'
    : `Wishes go to ${proxy.model}.`;
  return {
    json: { status: 'listening', url },
    text: () =>
      `Play at ${colors.bold(colors.cyan(url))}\n${wishes}\nThe game is saved in ${flags.data}. Press Ctrl+C to stop.`,
  };
}
