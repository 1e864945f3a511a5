import type { Logger } from 'pino';
import type { EngineOptions } from '../engine/engine.ts';
import { DeltaError } from '../engine/errors.ts';
import { choice, wholeNumber } from '../engine/options.ts';
import type { WishProxy } from '../engine/proxy.ts';
import type { World } from '../engine/world.ts';

export interface ServerOptions extends Pick<EngineOptions<unknown, unknown>, 'repairs' | 'retrieval' | 'onNotice'> {
  /** Default: Free Pokémon. */
  readonly world?: World;
  /** Without one, wishes are refused. */
  readonly proxy?: WishProxy;
  /** The folder of the database. */
  readonly data: string;
  /** Default: 4000. 0 takes any free port. */
  readonly port?: number;
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** The address that players use, if the server is behind a reverse proxy. */
  readonly publicUrl?: string;
  /** Default: `fair` where the world has it, and otherwise `open`. */
  readonly laws?: string;
  /** Default: 60. */
  readonly turnSeconds?: number;
  /** Wishes, uploads and other costly requests of each kind that one player may make in a minute. Default: 30. */
  readonly rate?: number;
  /** Model tokens that the whole server may spend in a day, by UTC. Default: 2,000,000. */
  readonly dailyTokens?: number;
  readonly logger?: Logger;
}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly publicUrl: URL | undefined;
  readonly laws: string;
  readonly turnSeconds: number;
  readonly rate: number;
  readonly dailyTokens: number;
  /** Only the operator can reach it, so errors may speak of its configuration. */
  readonly isPrivate: boolean;
}

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ['http:', 'https:'].includes(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new DeltaError(
    'input',
    'bad-option',
    `The public URL must be an origin, such as https://game.example, not "${text}".`,
  );
}

export function settingsOf(options: ServerOptions, world: World): Settings {
  const lawNames = [...new Set([...Object.keys(world.laws ?? {}), 'open'])];
  const {
    port = 4000,
    host = '127.0.0.1',
    publicUrl,
    laws = lawNames.includes('fair') ? 'fair' : 'open',
    turnSeconds = 60,
    rate = 30,
    dailyTokens = 2_000_000,
  } = options;
  return {
    port: wholeNumber(port, 'The port', 0, 65_535),
    host,
    publicUrl: publicUrl === undefined ? undefined : parsePublicUrl(publicUrl),
    laws: choice(laws, 'laws', lawNames),
    turnSeconds: wholeNumber(turnSeconds, "A turn's seconds", 1, 86_400),
    rate: wholeNumber(rate, 'The rate', 1, 1_000_000),
    dailyTokens: wholeNumber(dailyTokens, 'The daily tokens', 0, Number.MAX_SAFE_INTEGER),
    isPrivate: publicUrl === undefined && ['127.0.0.1', '::1', 'localhost'].includes(host),
  };
}
