import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { checkWorld, createEngine, entryPoints, loadWorld } from 'delta-engine';

const world = await loadWorld(new URL('./world.ts', import.meta.url));
const engine = createEngine({ world });
after(() => engine.close());

test('the check finds nothing wrong', async () => {
  assert.deepEqual((await checkWorld(world)).findings, []);
});

test('Gold Fever earns more from a shift with gold in it', async () => {
  const born = await engine.create({ name: 'Digger' });
  const result = await engine.apply(born, readFileSync(new URL('./increments/gold-fever.ts', import.meta.url), 'utf8'));
  assert.equal(result.status, 'evolved');
  const [plain, feverish] = await entryPoints(engine).shift([born, result.role], { seed: 1 });
  assert.ok(feverish.earned > plain.earned);
});
