import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '../../engine/index.ts';
import { packageFile } from '../../engine/package-file.ts';
import { evolved, increment, refusal } from '../support/increments.ts';
import { robotFolder, robots } from '../support/robot-world.ts';

const engine = createEngine({ world: robots });
const born = await engine.create({ name: 'Digger' });
const upgrade = (name, members) => increment(name, members, { parent: 'Digger' });
afterAll(() => engine.close());

test('the engine speaks of no game', () => {
  const folder = packageFile('engine');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const offenders = files.filter((file) =>
    /pok[eé]mon|\b(hp|foe|species)\b/i.test(readFileSync(join(folder, file), 'utf8')),
  );
  expect(files.length).toBeGreaterThan(20);
  expect(offenders).toEqual([]);
});

test('a role of another world grows, and wins more of its trial', async () => {
  const before = await engine.trial(born);
  const result = await engine.apply(born, upgrade('Drill', 'dig(ore) { return super.dig(ore) * 2; }'));
  expect(result).toMatchObject({ status: 'evolved', trial: { battles: 100, passed: 100, faults: [] } });
  expect(result.trial.winRate).toBeGreaterThan(before.winRate + 0.3);
});

test('entry points get plain data and decorated methods', async () => {
  const role = evolved(
    await engine.apply(born, upgrade('Lamp', "@Gadget({ label: 'Lamp' }) lamp() { this.note('lit'); }")),
  );
  const result = await engine.run('shift', [born, role], { seed: 1 });
  expect(result).toMatchObject({ status: 'done', output: [{ logbook: [] }, { logbook: ['lit'] }] });
  await expect(engine.run('nap', [born], {})).rejects.toMatchObject({ code: 'world-failed' });
});

test('the declarations hold what the API reaches, with its comments, and none of what it hides', async () => {
  const { declarations } = await engine.brief();
  expect(declarations).toContain('// How much one swing digs out.\ndig(ore: Ore): number;');
  expect(declarations).toContain('getBattery(): number;');
  expect(declarations).toContain('interface Ore');
  expect(declarations).not.toMatch(/Unrelated|logbook\(|notes|constructor|@sealed|import|export/);
});

test.each([
  'note(text: string) {}',
  'logbook() { return []; }',
  'notes = 1; onSwing() {}',
  'battery = 9; onSwing() {}',
])('a sealed, hidden or private member of the base cannot be taken over: %s', async (members) => {
  expect(refusal(await engine.apply(born, upgrade('Hack', members))).code).toBe('clash');
});

test('a bad result that the world rejects is blamed on the talent that made it', async () => {
  const reason = refusal(await engine.apply(born, upgrade('Void', 'dig(ore) {\nreturn super.dig(ore) / 0;\n}')));
  expect(reason.message).toContain('"Void", dig, line 4: dig must give a finite number');
});

test("a world's law refuses a role that has passed its trial", async () => {
  const lawful = createEngine({ world: robots, laws: 'modest' });
  const result = await lawful.apply(born, upgrade('Midas', 'dig() { return 100; }'));
  await lawful.close();
  expect(result).toMatchObject({ status: 'refused', reason: { code: 'too-rich' }, trial: { passed: 100 } });
  expect(() => createEngine({ world: robots, laws: 'harsh' })).toThrow('laws must be one of open, modest');
});

test("a member that the base class gains later does not capture a talent's own", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'robots-'));
  cpSync(robotFolder, folder, { recursive: true });
  const rewrite = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  rewrite('guest.ts', "'../../../engine/guest/index.ts'", JSON.stringify(packageFile('engine/guest/index.ts')));
  const world = { ...robots, api: join(folder, 'api.ts'), guest: join(folder, 'guest.ts') };

  const early = createEngine({ world });
  let role = evolved(
    await early.apply(
      born,
      upgrade('Polish', "shine() { return 'own'; }\nonSwing(count) { if (count === 0) this.note(this.shine()); }"),
    ),
  );
  role = evolved(await early.apply(role, upgrade('Wax', "override shine() { return super.shine() + ' waxed'; }")));
  await early.close();

  rewrite('robot.ts', "return 'calm';\n  }", "return this.shine();\n  }\n  shine(): string { return 'base'; }");
  const late = createEngine({ world });
  const result = await late.run('shift', [role], { seed: 1 });
  await late.close();
  rmSync(folder, { recursive: true });
  expect(result.output).toMatchObject([{ mood: 'base', logbook: ['own waxed'] }]);
});
