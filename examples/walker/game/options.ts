import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Named, WishProxy } from 'delta-engine';
import { DeltaError, wholeNumber } from 'delta-engine/kit';
import { anthropicProxy, openaiProxy } from 'delta-engine/proxy';
import { offlineProxy } from '../offline-proxy.ts';

export const USAGE = `Options:
  --role <file>      Where the walker is kept. Default: walker.role.json
  --seed <number>    The same seed gives the same lands
  --laws <name>      journey (the default) refuses a shortcut across the land, and open allows it
  --proxy <name>     offline (the default), anthropic or openai
  --model <name>, --base-url <url>`;

export interface Options {
  readonly help: boolean;
  readonly roleFile: string;
  readonly seed: number;
  readonly laws: string;
  readonly proxy: WishProxy<Named>;
}

const MOST_SEED = 999_999;

const misuse = (message: string): DeltaError => new DeltaError('input', 'usage', `${message}\n${USAGE}`);

function proxyNamed(name: string, model: string | undefined, baseUrl: string | undefined): WishProxy {
  if (name === 'anthropic') return anthropicProxy({ model, baseUrl });
  if (name === 'openai') return openaiProxy({ model, baseUrl });
  if (name !== 'offline') throw misuse(`There is no proxy named ${name}.`);
  if (model || baseUrl) throw misuse('--model and --base-url need --proxy anthropic or --proxy openai.');
  return offlineProxy;
}

export function readOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const options = { role: text, seed: text, laws: text, proxy: text, model: text, 'base-url': text };
  try {
    const { values } = parseArgs({ args, options: { ...options, help: { type: 'boolean', short: 'h' } } });
    return {
      help: values.help ?? false,
      roleFile: values.role ?? 'walker.role.json',
      seed: wholeNumber(Number(values.seed ?? randomInt(MOST_SEED)), '--seed', 0, MOST_SEED),
      laws: values.laws ?? 'journey',
      proxy: proxyNamed(values.proxy ?? 'offline', values.model, values['base-url']),
    };
  } catch (error) {
    throw error instanceof TypeError ? misuse(error.message) : error;
  }
}
