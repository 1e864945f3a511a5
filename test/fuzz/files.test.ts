import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { readRoleFile } from '../../engine/index.ts';
import { packageFile } from '../../engine/package-file.ts';
import { roleFileText } from '../../engine/role-file.ts';
import { loadSuite, readRun, reportOf, summarize } from '../../lab/index.ts';
import { movesOf, parseScript, pokemon, scriptOf } from '../../pokemon/index.ts';
import { wishesOf } from '../../pokemon/script/wishes.ts';
import { fuzz, isAccepted, mutatedData, mutatedJson, mutatedText } from '../support/fuzz.ts';
import { labFolder } from '../support/lab.ts';

const lab = labFolder();
afterAll(lab.remove);

const fixture = (name) => readFileSync(packageFile(`test/fixtures/format-1.${name}`), 'utf8');
const ROLE = JSON.parse(fixture('role.json'));
const SCRIPT = scriptOf(await readRoleFile(packageFile('test/fixtures/format-1.role.json'), pokemon));

function saved(name, content) {
  writeFileSync(lab.path(name), content);
  return lab.path(name);
}

fuzz('a role file is refused, or can be listed and written back', 300, mutatedJson(ROLE), (text) =>
  isAccepted(async () => {
    const role = await readRoleFile(saved('role.json', text), pokemon);
    const written = roleFileText(role);
    expect(roleFileText(await readRoleFile(saved('role.json', written), pokemon))).toBe(written);
    expect(movesOf(role).length).toBeGreaterThanOrEqual(Object.keys(scriptOf(role).moves).length);
  }),
);

fuzz('a role script is refused, or reads the same once it is tidied', 600, mutatedJson(SCRIPT), async (text) => {
  if (!(await isAccepted(() => wishesOf(parseScript(text))))) return false;
  const tidied = JSON.stringify(parseScript(text));
  expect(JSON.stringify(parseScript(JSON.parse(tidied)))).toBe(tidied);
  return true;
});

const RUNS = ['eval', 'scale'].map((kind) => fixture(`${kind}.run.jsonl`));
const linesOf = (run) =>
  run
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const runText = fc.oneof(
  ...RUNS.map((run) => mutatedData(linesOf(run)).map((lines) => lines.map((line) => JSON.stringify(line)).join('\n'))),
  mutatedText(RUNS),
);

fuzz('a run file is refused, or has a summary and a report', 300, runText, (text) =>
  isAccepted(async () => {
    const run = await readRun(saved('a.run.jsonl', text));
    expect(summarize(run).unscored).toBeGreaterThanOrEqual(0);
    expect(reportOf([run])).toContain('</html>');
  }),
);

const SUITE_ROLE = JSON.parse(readFileSync(lab.path('tiny/Ant/role.json'), 'utf8'));

fuzz('a suite is refused, or each of its steps has a wish and a reference', 300, mutatedJson(SUITE_ROLE), (text) =>
  isAccepted(async () => {
    saved('tiny/Ant/role.json', text);
    for (const step of (await loadSuite(pokemon, lab.path('tiny'))).roles[0].steps)
      expect(step).toEqual({ wish: expect.stringMatching(/\S/), reference: expect.stringContaining('@Increment') });
  }),
);

// At these sizes, a reader that took quadratic time would not finish.
describe('long runs', () => {
  const MARKS = `a${'\u0301\u0323'.repeat(200_000)}`;
  const withAccuracy = (accuracy) => ({ ...SCRIPT, moves: { Jab: { ...SCRIPT.moves.Scorch, accuracy } } });

  test.each([' ', '\n', '-', '% ', '`', '\u0301\u0323'])('of %j in a script are refused by name', (unit) => {
    const text = JSON.stringify(withAccuracy(`${unit.repeat(800_000)}x`));
    expect(() => parseScript(text)).toThrow('The accuracy of "Jab" must be a number');
  });

  test('of combining marks in a role file are refused as a species, and read as a name', async () => {
    const read = (changes) => readRoleFile(saved('role.json', JSON.stringify({ ...ROLE, ...changes })), pokemon);
    await expect(read({ birth: { ...ROLE.birth, species: MARKS } })).rejects.toThrow('at most 60 characters');
    expect((await read({ lineage: [{ ...ROLE.lineage[0], name: MARKS }] })).lineage).toHaveLength(1);
  });

  test('of wrong values in a role file are refused at the first', async () => {
    const lineage = [{ ...ROLE.lineage[0], owns: Array(150_000).fill(1) }];
    await expect(readRoleFile(saved('role.json', JSON.stringify({ ...ROLE, lineage })), pokemon)).rejects.toThrow(
      'lineage[0].owns[0]',
    );
  });

  test('of wrong types in a role file get a short message', async () => {
    const birth = { ...ROLE.birth, types: Array(1000).fill('x') };
    const error = await readRoleFile(saved('role.json', JSON.stringify({ ...ROLE, birth })), pokemon).catch(
      (thrown) => thrown,
    );
    expect(error.message.match(/types\[/g)).toHaveLength(10);
  });

  test('of brackets are refused in each kind of file', async () => {
    const deep = (text) => text.replace('"species"', `"x":${'['.repeat(100_000)}${']'.repeat(100_000)},$&`);
    await expect(readRun(saved('a.run.jsonl', deep(RUNS[0])))).rejects.toThrow('nests more than 120');
    saved('tiny/Ant/role.json', deep(JSON.stringify(SUITE_ROLE)));
    await expect(loadSuite(pokemon, lab.path('tiny'))).rejects.toThrow('nests more than 32');
    await expect(readRoleFile(saved('role.json', '['.repeat(100_000)), pokemon)).rejects.toThrow('nests more than 120');
  });

  test('past the size limit are refused unread', async () => {
    expect(() => parseScript(' '.repeat(5_000_000))).toThrow('at most 4194304 bytes');
    if (process.platform !== 'win32')
      await expect(readRoleFile('/dev/zero', pokemon)).rejects.toMatchObject({ code: 'too-large' });
  });
});
