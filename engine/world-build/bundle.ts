import { resolve } from 'node:path';
import { build } from 'esbuild';
import { packageFile } from '../../sandbox/package-file.ts';
import { DeltaError } from '../errors.ts';
import type { Outline } from '../guest/protocol.ts';
import type { World } from '../world.ts';
import { GUEST_MODULE, guestSource } from './project.ts';

export interface Bundle {
  /** A script whose value is the function that the sandbox calls. */
  readonly program: string;
  readonly sourceMap: string | undefined;
  readonly files: readonly string[];
}

/** Joins a world's API and guest modules with the runtime. */
export async function bundleOf(
  { name, api, guest }: Pick<World, 'name' | 'api' | 'guest'>,
  outline: Outline,
): Promise<Bundle> {
  const quoted = JSON.stringify;
  const root = packageFile('.');
  const contents = `
    import { startGuest } from './engine/guest/runtime.ts';
    import * as api from ${quoted(resolve(api))};
    import guest from ${quoted(resolve(guest))};
    export const answer = startGuest({ ...api }, ${quoted(outline)}, guest);`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    alias: { [GUEST_MODULE]: guestSource() },
    outfile: 'program.js',
    sourcemap: outline.withStacks && 'external',
    sourcesContent: false,
    // Fields must mean here what they mean in the check, whatever the world's own tsconfig says.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    format: 'iife',
    globalName: 'bundle',
    target: 'es2022',
    // Inside a function, so that role code has no name for the bundle.
    banner: { js: "(() => { 'use strict';" },
    footer: { js: 'return bundle.answer; })()' },
    logLevel: 'silent',
  }).catch((cause: Error) => {
    throw new DeltaError('input', 'bad-world', `The world ${name} cannot be bundled. ${cause.message}`, { cause });
  });
  const files = Object.keys(metafile.inputs).filter((path) => path !== '<stdin>');
  const output = (ending: string): string | undefined => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return { program: output('.js') ?? '', sourceMap: output('.map'), files: files.map((path) => resolve(root, path)) };
}
