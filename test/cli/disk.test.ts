// A limit on a file's size stands in for a full disk: a write is first cut short, and then refused.
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../engine/package-file.ts';
import { workspace } from '../support/cli.ts';
import { increment } from '../support/increments.ts';
import { fence, startModelServer } from '../support/model-server.ts';

const MAIN = packageFile('dist/cli/main.js');
const RUN = packageFile('test/fixtures/format-1.scale.run.jsonl');
const SCALE = ['scale', '--roles', '2', '--steps', '2', '-o', 'a.run.jsonl'];
const BLOCK = 512;

let space;
beforeEach(() => {
  space = workspace();
  copyFileSync(packageFile('test/fixtures/format-1.role.json'), join(space.folder, 'bug.json'));
});
afterEach(() => {
  chmodSync(space.folder, 0o700);
  space.remove();
});

const contents = () => Object.fromEntries(readdirSync(space.folder).map((name) => [name, space.read(name)]));

(process.platform === 'win32' ? describe.skip : describe)('with too little room', () => {
  const cramped = (blocks, args, env = {}) =>
    space.run([...args, '--json'], env, ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh']);
  const refusal = ({ code, stdout }) => [code, JSON.parse(stdout).error.message];
  const NO_ROOM = [3, expect.stringMatching(/^Cannot write .*larger than this system allows/)];

  test.each([
    [['undo', 'bug.json']],
    [['new', 'Ant', '--types', 'Bug', '-o', 'bug.json', '--force']],
    [['report', RUN, '-o', 'report.html']],
    [['init', '.']],
    [SCALE],
  ])('%j names the cause, and leaves all as it was', async (args) => {
    space.write('report.html', '<title>Delta-Engine lab report</title>');
    const before = contents();
    expect(refusal(await cramped(1, args))).toEqual(NO_ROOM);
    expect(contents()).toEqual(before);
  });

  test('a run that is cut short in a step resumes', async () => {
    await space.run(SCALE);
    const [header] = space.read('a.run.jsonl').split('\n');
    space.write('a.run.jsonl', `${header}\n`);
    expect(refusal(await cramped(Math.ceil(Buffer.byteLength(header) / BLOCK) + 1, SCALE))).toEqual(NO_ROOM);
    expect((await space.json(SCALE)).roles).toMatchObject(Array(2).fill({ steps: 2, end: 'survived' }));
  });

  test("a model's talent is kept in the temporary folder or, if that is full too, on standard error", async () => {
    const reply = fence(increment('Calm', '/* \u202E */ onTurnEnd() { this.grudges = 0; }'));
    const before = space.read('bug.json');
    const model = await startModelServer([
      reply,
      () => {
        space.write('bug.json', before.replace('"Unknown"', '"Female"'));
        return reply;
      },
    ]);
    const wish = ['wish', 'bug.json', 'calm', '--proxy', 'openai', '--base-url', model.baseUrl.openai];
    const env = { TMPDIR: space.folder };

    const full = await cramped(1, wish, env);
    expect([refusal(full), contents()]).toEqual([NO_ROOM, { 'bug.json': before }]);
    const printed = JSON.parse(full.stderr.match(/^{.*/m)[0]);
    expect(printed.lineage.at(-1).name).toBe('Calm');

    const { code, error } = await space.json(wish, env);
    expect([code, error.code]).toEqual([3, 'changed-meanwhile']);
    expect(JSON.parse(readFileSync(error.message.match(/granted is in (.*)\.$/)[1], 'utf8'))).toEqual(printed);
    await model.close();
  });

  test('output that cannot be written is a failure', async () => {
    const { code, stderr } = await space.run(['log', 'bug.json'], {}, [
      'sh',
      '-c',
      'ulimit -f 0; "$@" > log.txt',
      'sh',
    ]);
    expect([code, stderr]).toEqual([3, expect.stringMatching(/^Error: Cannot write standard output/)]);
  });
});

// Root may write anywhere, so it runs these as a user who owns nothing, if that user can read the checkout.
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const asUser = (args, cwd) => spawnSync(process.execPath, [MAIN, ...args], { ...user, cwd, encoding: 'utf8' });
const hasPermissions = process.platform !== 'win32' && asUser(['--help']).status === 0;

(hasPermissions ? test : test.skip).each([
  ['folder', ['undo', 'bug.json']],
  ['file', ['undo', 'bug.json']],
  ['folder', ['import', 'script.json']],
  ['folder', ['report', RUN, '-o', 'report.html']],
  ['folder', ['init', 'world']],
])('a read-only %s stops %j before any work', (what, args) => {
  space.write('script.json', JSON.stringify({ species: 'Ant', types: ['Bug'], ability: 'Swarm' }));
  chmodSync(join(space.folder, 'bug.json'), what === 'file' ? 0o444 : 0o666);
  chmodSync(space.folder, what === 'file' ? 0o777 : 0o555);
  const before = contents();
  const { status, stderr } = asUser(args, space.folder);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^Error: Cannot write .* is read-only\.\n$/)]);
  expect(contents()).toEqual(before);
});
