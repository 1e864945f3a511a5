import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

// Downloads the sandbox's runtime once, so that no test races for it or spends its time limit on it.
// It takes a process of its own because jest loads this file as CommonJS.
export default function installSandbox({ rootDir }) {
  // Workers run from dist/, so without a build only the tests that need no sandbox can run anyway.
  if (!existsSync(join(rootDir, 'dist/sandbox/setup.js'))) return;
  const script = `
    import { setupSandbox } from './dist/sandbox/setup.js';
    await setupSandbox({ onNotice: (level, message) => console.error(message) });`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: rootDir, stdio: 'inherit' });
}
