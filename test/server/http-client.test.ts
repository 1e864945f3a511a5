import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { packageFile } from '../../engine/package-file.ts';
import { testServer } from '../support/api.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
if (!hasPython) process.stderr.write('Skipped the Python client: there is no python3 on PATH.\n');

(hasPython ? test : test.skip)('the Python client wishes and fights a battle to its end', async () => {
  const server = await testServer();
  const env = { ...process.env, no_proxy: '127.0.0.1' };
  const play = (...args) =>
    promisify(execFile)('python3', [packageFile('examples/http-client/play.py'), server.url, ...args], { env });
  try {
    expect((await play()).stdout).toMatch(
      /Wish: done\nLearned Thunderbolt\. Win rate: \d+% -> \d+%\n.*uses Thunderbolt.*\nResult: /s,
    );
    await expect(play('flurble')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('flurble') });
  } finally {
    await server.close();
  }
});
