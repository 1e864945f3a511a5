import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { builtUrl, EVALUATOR, startHost, until } from './support.ts';

const PRELUDE = `
  import { subscribe } from 'node:diagnostics_channel';
  import { createSandbox } from ${builtUrl('pool.js')};
  const children = [];
  subscribe('child_process', ({ process }) => children.push(process));
  const sandbox = createSandbox({ program: async () => ${JSON.stringify(EVALUATOR)} });
  const run = (code) => sandbox.call(code, { timeoutMs: 600_000 });`;

/** An orphan stays a zombie where nothing reaps it, as in many containers. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  return !String(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)]).stdout).includes('Z');
}

test('a call keeps the host alive, an idle worker does not, and it ends with the host', async () => {
  const { code, stdout } = await startHost(`${PRELUDE} await run('""'); console.log(children.at(-1).pid);`).finished;
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\n$/) });
  await until(() => !isRunning(Number(stdout)));
});

test('close keeps the host alive until the workers are gone', async () => {
  const script = `${PRELUDE} await run('""'); await sandbox.close(); console.log('closed');`;
  expect(await startHost(script).finished).toEqual({ code: 0, stdout: 'closed\n', stderr: '' });
});

test.each([
  ['looping', 'for (;;);'],
  ['allocating', 'for (;;) new Array(1e6).fill(0);'],
  ['inside one endless built-in', 'Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);'],
])('a worker that is %s does not outlive a host that is killed outright', async (_what, code) => {
  // The pause lets the call reach the worker, which would otherwise still be idle.
  const report = 'setTimeout(() => console.log(children.at(-1).pid), 150);';
  const { child } = startHost(`${PRELUDE} await run('""'); run(${JSON.stringify(code)}); ${report}`);
  const pid = Number(await once(child.stdout, 'data'));
  expect(isRunning(pid)).toBe(true);
  child.kill('SIGKILL');
  await until(() => !isRunning(pid));
});

test('what V8 prints as it aborts a worker stays off the terminal', async () => {
  const script = `${PRELUDE} console.log((await run('"x".repeat(2 ** 27 + 9).split("")')).kind);`;
  expect(await startHost(script).finished).toEqual({ code: 0, stdout: 'memory\n', stderr: '' });
});
