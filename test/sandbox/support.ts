import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../sandbox/package-file.ts';

/** A program that evaluates its input. */
export const EVALUATOR = '(code) => (0, eval)(code)';

export const builtUrl = (file) => JSON.stringify(pathToFileURL(packageFile(`dist/sandbox/${file}`)).href);

/** Runs an ES module in a process of its own. `finished` gives its exit code and output. */
export function startHost(script, { node = process.execPath, env = process.env } = {}) {
  const child = spawn(node, ['--input-type=module', '--eval', script], { env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  return { child, finished: new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output }))) };
}

/** For what raises no event, such as the end of a process that is not our child. */
export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
}
