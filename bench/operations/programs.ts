// The built CLI and PostgreSQL, as processes that end with this script.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { packageFile } from '../../engine/package-file.ts';
import { Tally } from './report.ts';

const POSTGRES_RELEASES = '/usr/lib/postgresql';

/** The warnings and errors of every server and worker. */
export const logged = new Tally();

/** Newest first, so a folder outlasts the process that writes to it. */
const atExit = (undo: () => unknown): unknown => process.prependListener('exit', undo);
process.setMaxListeners(0);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'delta-bench-'));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Program {
  readonly pid: number;
  /** Settles with the signal or the code that ended it. */
  readonly ended: Promise<string>;
  kill(signal?: NodeJS.Signals): Promise<string>;
}

/** Resolves once it is ready, and rejects if it ends before that. */
export async function startCli(args: readonly string[], databaseUrl = ''): Promise<Program> {
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), ...args, '--proxy', 'offline', '--json'], {
    env: { ...process.env, DATABASE_URL: databaseUrl, DELTA_LOG: 'warn' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  atExit(() => child.kill('SIGKILL'));
  createInterface(child.stderr).on('line', (line) => {
    const { msg = line, err } = line.startsWith('{"level"') ? JSON.parse(line) : { err: undefined };
    logged.add(
      `"${
        [msg, err?.message]
          .filter(Boolean)
          .join(': ')
          .replace(/\d[\d.]*/g, 'N')
          .split('\n')[0]
      }"`,
    );
  });
  const ended = once(child, 'exit').then(([code, signal]) => signal ?? `exit code ${code}`);
  const answer = await Promise.race([once(createInterface(child.stdout), 'line').then(String), ended]);
  if (!/"status":"(listening|working)"/.test(answer)) throw new Error(`${args[0]} did not start: ${answer}`);
  return {
    pid: child.pid as number,
    ended,
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return ended;
    },
  };
}

export interface Postgres {
  readonly url: string;
  readonly pid: number;
  /** Stops it with no checkpoint, as a crash would, and starts it again. */
  crashAndRestart(): Promise<void>;
}

/** A throwaway server from Debian's package, with its default settings. */
export async function startPostgres(): Promise<Postgres> {
  const release = Math.max(...readdirSync(POSTGRES_RELEASES).map(Number));
  const [folder, port] = [scratchFolder(), await freePort()];
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync('chown', ['postgres', folder]);
  const command = (name: string, ...args: string[]): [string, string[], { cwd: string }] => {
    const own = [`${POSTGRES_RELEASES}/${release}/bin/${name}`, '--pgdata', data, ...args];
    return [isRoot ? 'runuser' : 'env', isRoot ? ['--user', 'postgres', '--', ...own] : own, { cwd: folder }];
  };
  const run = (name: string, ...args: string[]): Promise<unknown> => promisify(execFile)(...command(name, ...args));
  const start = (): Promise<unknown> =>
    run('pg_ctl', 'start', '--log', join(folder, 'log'), '--options', `-h 127.0.0.1 -p ${port} -k ${folder}`);

  await run('initdb', '--username', 'delta', '--auth', 'trust', '--encoding', 'UTF8', '--no-sync');
  await start();
  atExit(() => execFileSync(...command('pg_ctl', 'stop', '--mode', 'immediate')));
  return {
    url: `postgres://delta@127.0.0.1:${port}/postgres`,
    get pid() {
      return Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'), 10);
    },
    async crashAndRestart() {
      await run('pg_ctl', 'stop', '--mode', 'immediate');
      await start();
    },
  };
}
