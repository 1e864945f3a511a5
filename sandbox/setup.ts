import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { SandboxOptions } from './contract.ts';
import { privateRuntime } from './private-runtime.ts';
import { isSafeIsolatedVm, supportedNodeMajor } from './versions.ts';

/** What the sandbox's processes run on. */
export interface Runtime {
  /** The path of the Node binary. */
  readonly node: string;
  /** The path of isolated-vm's package folder. */
  readonly isolatedVm: string;
  /** Where the Node binary came from. */
  readonly source: 'host' | 'named' | 'conda-forge' | 'npm';
  /** Whether this call downloaded anything. */
  readonly installed: boolean;
}

export type SetupOptions = Pick<SandboxOptions, 'onNotice'>;

/**
 * Finds a Node and an isolated-vm for the sandbox, and downloads what is missing into the user's cache folder.
 * Rejects with a `SandboxError` if the machine cannot have them.
 */
export async function setupSandbox(options: SetupOptions = {}): Promise<Runtime> {
  const isolatedVm = supportedNodeMajor(process.version) && optionalIsolatedVm();
  if (isolatedVm) return { node: process.execPath, isolatedVm, source: 'host', installed: false };
  return privateRuntime(options);
}

/** Reads the version without loading the package: another dependency may have brought an unsafe one. */
function optionalIsolatedVm(): string | undefined {
  try {
    const manifest = createRequire(import.meta.url).resolve('isolated-vm/package.json');
    return isSafeIsolatedVm(JSON.parse(readFileSync(manifest, 'utf8')).version) ? dirname(manifest) : undefined;
  } catch {
    return undefined;
  }
}
