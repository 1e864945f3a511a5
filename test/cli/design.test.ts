import { workspace } from '../support/cli.ts';
import { prototype, scriptOf, startStudio } from '../support/design.ts';

const { run, json, read, write, remove } = workspace();
afterAll(remove);

test('without a terminal, roles enter the pool unreviewed, and eval reads it', async () => {
  const [coder, designer] = await Promise.all([startStudio(), startStudio()]);
  for (const { title, text } of [prototype('Glass', 'Mirror'), prototype('Dull', 'Poke')])
    write(`${title}.txt`, `${title}\n${text}`);
  const models = ['--proxy', 'openai', '--base-url', coder.baseUrl.openai];
  const args = ['design', 'pool', 'Glass.txt', 'Dull.txt', ...models, '--designer-base-url', designer.baseUrl.openai];
  const { code, stdout, stderr } = await run(args);
  expect([code, designer.requests.length, coder.requests.length]).toEqual([0, 2, 2]);
  expect(stdout).toMatch(/1 of 2 roles are in pool\. A person reviewed 0\.[\s\S]*by the interest filter/);
  expect(stderr).toContain('2 of 2');
  expect(await json(args)).toMatchObject({ accepted: 1, reviewed: 0, rejected: { interest: 1 }, calls: 0 });
  expect(await json(['eval', '--suite', 'pool', '--proxy', 'reference'])).toMatchObject({ steps: 1, exe: 100 });

  const baseline = await startStudio(JSON.stringify(scriptOf('Plain', ['Sap', 'Gamble'])));
  await run([
    'design',
    'baseline',
    '--synthetic',
    '--count',
    '1',
    '--proxy',
    'openai',
    '--base-url',
    baseline.baseUrl.openai,
  ]);
  expect(JSON.parse(read('baseline/plain/role.json')).design).toMatchObject({
    source: 'synthetic',
    reviewed: false,
    prototype: { text: expect.stringContaining('is an official') },
  });
  await Promise.all([coder, designer, baseline].map((server) => server.close()));
}, 120_000);

test.each([
  [['--review'], 'needs a person at a terminal'],
  [[], 'needs a model'],
])('design %j is bad usage', async (args, message) => {
  expect(await json(['design', 'pool', ...args])).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining(message) },
  });
});
