import { readdirSync, readFileSync } from 'node:fs';
import { createEngine } from '../../../engine/index.ts';
import { loadSuite } from '../../../lab/suite.ts';
import { pokemon, reportTalent } from '../../../pokemon/index.ts';
import { settingsOf } from '../../../pokemon/script/script.ts';
import { wishesOf } from '../../../pokemon/script/wishes.ts';
import { scriptOf } from '../../../pokemon/script/write.ts';

const SEEDS = 'pokemon/design/seeds';
const PROTOTYPES = 'pokemon/design/prototypes';
const { roles } = await loadSuite(pokemon, SEEDS);
const designOf = (id) => JSON.parse(readFileSync(`${SEEDS}/${id}/role.json`, 'utf8')).design;
const engine = createEngine({ world: pokemon });
afterAll(() => engine.close());

test.each(roles)('the seed $id is its script, and each talent passes and acts', async ({ id, settings, steps }) => {
  const { script } = designOf(id);
  expect(settings).toEqual(settingsOf(script));
  expect(steps.map(({ wish }) => wish)).toEqual(wishesOf(script).map(({ wish }) => wish));
  let role = await engine.create(settings);
  const idle = [];
  for (const { reference } of steps) {
    const result = await engine.apply(role, reference);
    if (!(await reportTalent(engine, result)).seenToAct) idle.push(result.increment.name);
    role = result.role;
  }
  expect(idle).toEqual([]);
  expect(scriptOf(role)).toMatchObject(script);
});

test('there are 20 seeds and 20 prototypes, each of a different thing', () => {
  const titles = readdirSync(PROTOTYPES).map((name) => readFileSync(`${PROTOTYPES}/${name}`, 'utf8').split('\n')[0]);
  expect([roles.length, titles.length]).toEqual([20, 20]);
  expect(new Set([...titles, ...roles.map(({ id }) => designOf(id).prototype.title)]).size).toBe(40);
});
