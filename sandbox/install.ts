import { mkdir, realpath, rm, stat, statfs } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { findInstalled, type Installed, type Receipt, receiptFile } from './cache.ts';
import { SandboxError } from './contract.ts';
import { condaInstall, hasMicromamba, npmInstall, run } from './package-managers.ts';
import type { SetupOptions } from './setup.ts';
import { NODE_PACKAGES, PINNED_ISOLATED_VM, PINNED_NODE, PINNED_NODE_GYP_BUILD, PLATFORM } from './versions.ts';

export interface Destination extends SetupOptions {
  readonly cache: string;
  readonly name: string;
}

interface Recipe {
  readonly title: string;
  readonly source: Receipt['source'];
  /** What the user can do if the download fails. */
  readonly advice: string;
  /** Fills the empty folder and tries the result. Gives the part's path and the files that it loaded. */
  readonly fill: (folder: string) => Promise<{ path: string; files: string[] }>;
}

/** A holder refreshes its lock at half this interval, so a killed setup delays the next by no more. */
const LOCK_STALE_MS = 20_000;
/** For the downloads and what is unpacked from them. */
const ROOM_MB = 600;
const LOCK_RETRIES = { retries: 6000, factor: 1, minTimeout: 200 };

export async function installNode(destination: Destination): Promise<Installed> {
  const useConda = await hasMicromamba();
  return install(destination, {
    title: `Node ${PINNED_NODE}`,
    source: useConda ? 'conda-forge' : 'npm',
    advice: 'Run "delta-engine setup" to try again, or set DELTA_SANDBOX_NODE to a Node 24 binary.',
    async fill(folder) {
      const path = useConda ? await nodeFromConda(folder) : await nodeFromNpm(folder);
      return { path, files: [path, ...(await filesLoadedBy(path, ''))] };
    },
  });
}

export function installIsolatedVm(destination: Destination, node: string): Promise<Installed> {
  return install(destination, {
    title: `isolated-vm ${PINNED_ISOLATED_VM}`,
    source: 'npm',
    advice: 'Run "delta-engine setup" to try again.',
    async fill(folder) {
      await npmInstall(folder, { 'isolated-vm': PINNED_ISOLATED_VM, 'node-gyp-build': PINNED_NODE_GYP_BUILD });
      const path = join(folder, 'node_modules', 'isolated-vm');
      const files = await filesLoadedBy(node, `new (require(${JSON.stringify(path)}).Isolate)()`);
      return { path, files: [join(path, 'package.json'), ...files] };
    },
  });
}

async function nodeFromConda(folder: string): Promise<string> {
  const prefix = await condaInstall(folder, `nodejs==${PINNED_NODE}`);
  return join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
}

async function nodeFromNpm(folder: string): Promise<string> {
  const name = String(NODE_PACKAGES[PLATFORM]);
  await npmInstall(folder, { [name]: PINNED_NODE });
  return join(folder, 'node_modules', name, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
}

/** Runs a script as a worker would be run, and lists the modules and shared libraries that it needed. */
async function filesLoadedBy(node: string, script: string): Promise<string[]> {
  const listing = 'JSON.stringify([...Object.keys(require.cache), ...process.report.getReport().sharedObjects])';
  return JSON.parse(await run(node, ['--no-node-snapshot', '--print', `${script};${listing}`], { env: {} }));
}

async function install(destination: Destination, recipe: Recipe): Promise<Installed> {
  const { cache, name } = destination;
  const lockLost = new AbortController();
  const release = await lockPart(destination, recipe, (error) => lockLost.abort(error)).catch((cause: Error) => {
    const advice = 'Set DELTA_CACHE to a folder that you can write to.';
    // A recursive mkdir reports these causes as ENOENT.
    const reason = cause.message.replace(/^ENOENT.*?,/, 'the disk may be read-only or full:');
    throw new SandboxError(`Cannot install the sandbox in ${cache} (${reason}). ${advice}`, { cause });
  });
  try {
    // Whoever held the lock may have done the work.
    return findInstalled(cache, name) ?? (await download(destination, recipe, lockLost.signal));
  } catch (cause) {
    const reason = `${(cause as Error).message}${await lackOfRoom(cache)}`;
    throw new SandboxError(`Could not install ${recipe.title} for the sandbox (${reason}). ${recipe.advice}`, {
      cause,
    });
  } finally {
    if (!lockLost.signal.aborted) await release();
  }
}

/** A package manager does not always say that the disk is full. */
async function lackOfRoom(cache: string): Promise<string> {
  const freeMb = await statfs(cache).then(
    ({ bavail, bsize }) => Math.floor((bavail * bsize) / 1e6),
    () => ROOM_MB,
  );
  return freeMb < ROOM_MB ? `; the disk of ${cache} has only ${freeMb} MB free` : '';
}

async function lockPart(
  { cache, name, onNotice }: Destination,
  { title }: Recipe,
  onCompromised: (error: Error) => void,
): Promise<() => Promise<void>> {
  await mkdir(cache, { recursive: true });
  const options = { realpath: false, stale: LOCK_STALE_MS, onCompromised };
  // The first try is apart because proper-lockfile retries every error, an unwritable folder's too.
  return lock(join(cache, name), options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    onNotice?.('info', `Waiting for another process to install ${title}.`);
    return lock(join(cache, name), { ...options, retries: LOCK_RETRIES });
  });
}

/** Installs in the final place, since a conda prefix may not survive a rename. The receipt is the atomic step. */
async function download(
  { cache, name, onNotice }: Destination,
  { title, source, fill }: Recipe,
  lockLost: AbortSignal,
): Promise<Installed> {
  onNotice?.('info', `Installing ${title} from ${source} for the sandbox, once, in ${cache}`);
  // Node reports the files that it loads by their real paths.
  const folder = join(await realpath(cache), name);
  await rm(receiptFile(cache, name), { force: true });
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  try {
    const { path, files } = await fill(folder);
    const sizes: Record<string, number> = {};
    for (const file of files.filter((file) => file.startsWith(folder + sep))) {
      sizes[relative(folder, file)] = (await stat(file)).size;
    }
    lockLost.throwIfAborted();
    const receipt: Receipt = { path: relative(folder, path), source, sizes };
    await writeFileAtomic(receiptFile(cache, name), JSON.stringify(receipt, null, 2));
    return { path: join(cache, name, receipt.path), source, installed: true };
  } catch (error) {
    if (!lockLost.aborted) await rm(folder, { recursive: true, force: true });
    throw error;
  }
}
