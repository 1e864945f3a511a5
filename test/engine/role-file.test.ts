import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, readRoleFile, updateRoleFile, writeRoleFile } from '../../engine/index.ts';
import { evolved, increment } from '../support/increments.ts';
import { robots } from '../support/robot-world.ts';

const engine = createEngine({ world: robots });
const born = await engine.create({ name: 'Digger' });
const upgrade = (name) => increment(name, 'dig(ore) { return super.dig(ore) + 1; }', { parent: 'Digger' });
const role = evolved(await engine.apply(born, upgrade('Drill')));
let folder;
let path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'roles-'));
  path = join(folder, 'digger.role.json');
});
afterEach(() => rmSync(folder, { recursive: true }));
afterAll(() => engine.close());

test('a role is immutable, and comes back from its file as it was', async () => {
  expect(() => role.lineage[0].replaces.push('x')).toThrow();
  await writeRoleFile(path, role);
  expect(await readRoleFile(path, robots)).toEqual(role);
  expect(readdirSync(folder)).toEqual(['digger.role.json']);
});

test('a byte-order mark and CRLF change nothing', async () => {
  writeFileSync(path, `\uFEFF${JSON.stringify(role, null, 2).replaceAll('\n', '\r\n')}`);
  expect(await readRoleFile(path, robots)).toEqual(role);
});

test('an existing file is not overwritten unless asked', async () => {
  await writeRoleFile(path, role);
  await expect(writeRoleFile(path, born)).rejects.toMatchObject({ code: 'exists' });
  await writeRoleFile(path, born, { overwrite: true });
  expect(await readRoleFile(path, robots)).toEqual(born);
});

test('changes at once are all kept, through a link too', async () => {
  await writeRoleFile(path, born);
  symlinkSync(path, join(folder, 'link.json'));
  const add = (file, name) => updateRoleFile(file, robots, (before) => engine.apply(before, upgrade(name)));
  await Promise.all([add(path, 'A'), add(path, 'B'), add(join(folder, 'link.json'), 'C')]);
  expect((await readRoleFile(path, robots)).lineage.map(({ name }) => name).sort()).toEqual(['A', 'B', 'C']);
});

test('an edit made during a change is not overwritten', async () => {
  await writeRoleFile(path, born);
  const change = updateRoleFile(path, robots, (before) => {
    writeFileSync(path, JSON.stringify(role));
    return engine.apply(before, upgrade('Late'));
  });
  await expect(change).rejects.toMatchObject({ code: 'changed-meanwhile' });
  expect(await readRoleFile(path, robots)).toEqual(role);
});

test("after an edit by hand the source counts, and another tool's keys are kept", async () => {
  writeFileSync(
    path,
    JSON.stringify({ ...role, notes: 'mine', lineage: [{ ...role.lineage[0], source: upgrade('Auger') }] }),
  );
  await updateRoleFile(path, robots, (before) => engine.apply(before, upgrade('Drill')));
  expect(await readRoleFile(path, robots)).toMatchObject({
    notes: 'mine',
    lineage: [{ name: 'Auger' }, { name: 'Drill' }],
  });
});

test.each([
  ['not-json', '', 'it is empty'],
  ['not-json', JSON.stringify(role).slice(0, 200), 'not valid JSON'],
  ['not-json', '{\n"version": 1,\n// mine\n}', 'Line 3: this is not valid JSON'],
  ['cannot-read', Buffer.from(`\uFEFF${JSON.stringify(role)}`, 'utf16le'), 'Save it as UTF-8'],
  ['not-a-role', '{ "name": "some-package" }', 'not a role'],
  ['not-a-role', 'null', 'not a role'],
  ['newer-role', JSON.stringify({ ...role, version: 2 }), 'Upgrade'],
  ['newer-role', JSON.stringify({ ...role, world: { name: 'robots', version: 2 } }), 'needs version 2'],
  ['foreign-role', JSON.stringify({ ...role, world: { name: 'chess', version: 1 } }), '"chess"'],
  ['damaged-role', JSON.stringify({ ...role, lineage: [{ ...role.lineage[0], source: 5 }] }), 'lineage[0].source'],
  [
    'damaged-role',
    JSON.stringify({ ...role, lineage: [{ ...role.lineage[0], source: 'class {' }] }),
    'The talent "Drill"',
  ],
  ['damaged-role', JSON.stringify({ ...role, lineage: [role.lineage[0], role.lineage[0]] }), 'two talents named'],
  ['damaged-role', `${JSON.stringify(role).slice(0, -1)},"notes":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nests'],
])('a bad file is named with its fault, and left untouched: %s %#', async (code, content, words) => {
  writeFileSync(path, content);
  const error = await updateRoleFile(path, robots, () => ({ role })).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'input', code });
  expect(error.message).toContain(path);
  expect(error.message).toContain(words);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
  expect(readdirSync(folder)).toEqual(['digger.role.json']);
});
