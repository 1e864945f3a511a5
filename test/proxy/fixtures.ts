import { afterEach } from '@jest/globals';
import { anthropicProxy, openaiProxy } from '../../proxy/index.ts';
import { startModelServer } from '../support/model-server.ts';

export const KEY = 'dummy-key-1234';
export const FORMATS = ['anthropic', 'openai'];
export const PROXIES = { anthropic: anthropicProxy, openai: openaiProxy };

export const SOURCE = `@Increment({ name: 'Long Legs', effect: 'Walks 2 more steps.' })
class LongLegs extends Scout {
  override getSteps(): number {
    return super.getSteps() + 2;
  }
}`;

export const REQUEST = {
  wish: 'Let me walk further',
  role: { innate: [], lineage: [] },
  className: 'Scout',
  roleCode: 'class Scout extends Walker {}',
  skeleton: 'getSteps(): number\nonRest(): void\nLong Legs: Walks 2 more steps.',
  takenNames: new Set(),
  brief: {
    description: 'Walkers race across a moor.',
    declarations: 'declare class Walker {\n  /** Steps in a turn. */\n  getSteps(): number;\n}',
    examples: ["@Increment({ name: 'Idle', effect: 'Nothing.' })\nclass Idle extends Walker {}"],
  },
};

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** A proxy, and the scripted server that it talks to until the test ends. */
export async function connect(format, replies, options = {}) {
  const server = await startModelServer(replies);
  servers.push(server);
  const proxy = PROXIES[format]({ baseUrl: server.baseUrl[format], apiKey: KEY, model: 'scripted', ...options });
  return { server, proxy, requests: server.requests };
}

export function failureOf(promise) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, but got ${JSON.stringify(value)}`)),
    (error) => error,
  );
}
