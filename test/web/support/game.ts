import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './chromium.ts';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export interface Game {
  /** A new player, in a browser profile of their own, at the front page. */
  visit(options?: BrowserContextOptions): Promise<Page>;
  /** Chromium logs each failed request as an error, so a test that causes one says so. */
  tolerate(pattern: RegExp): void;
  /** Kills the server, and starts it again on the same port and data once `meanwhile` is done. */
  crash(meanwhile: () => Promise<unknown>): Promise<void>;
}

async function serve(flags: readonly string[]): Promise<{ child: ChildProcess; url: string }> {
  const child = spawn(process.execPath, [MAIN, 'serve', '--json', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const [url] = /http:\/\/127\.0\.0\.1:\d+(?=")/.exec(output) ?? [];
    if (url) return { child, url };
  }
  throw new Error(`The server did not start: ${output}`);
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit');
}

/** The built server and a browser for one `describe`. A test fails if a page logs an error or asks another host. */
export function useGame(flags: () => readonly string[] = () => []): Game {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  let data: string;
  let errors: string[] = [];
  let tolerated: RegExp[] = [];
  const start = async (port: string) => {
    server = await serve(['--port', port, '--data', data, ...flags()]);
  };

  beforeAll(async () => {
    data = await mkdtemp(join(tmpdir(), 'delta-web-'));
    browser = await launchChromium();
    await start('0');
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const unexpected = errors.filter((error) => !tolerated.some((pattern) => pattern.test(error)));
    [errors, tolerated] = [[], []];
    expect(unexpected).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server && stop(server.child, 'SIGTERM')]);
    await rm(data, { recursive: true, force: true });
  });

  return {
    async visit(options) {
      // Motion costs a busy machine dearly, and keeps buttons from being still enough to click.
      const context = await browser.newContext({ baseURL: server.url, reducedMotion: 'reduce', ...options });
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => request.url().startsWith(server.url) || errors.push(`Asked ${request.url()}`));
      const page = await context.newPage();
      await page.goto('/');
      return page;
    },
    tolerate: (pattern) => void tolerated.push(pattern),
    async crash(meanwhile) {
      await stop(server.child, 'SIGKILL');
      await meanwhile();
      await start(new URL(server.url).port);
    },
  };
}
