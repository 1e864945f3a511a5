import { renameSync, symlinkSync } from 'node:fs';
import { loadSuite } from '../../lab/index.ts';
import { pokemon } from '../../pokemon/index.ts';
import { jab, labFolder } from '../support/lab.ts';

let lab;
beforeEach(() => {
  lab = labFolder();
});
afterEach(() => lab.remove());

const load = () => loadSuite(pokemon, lab.path('tiny'));
const birth = { species: 'Ant', types: ['Bug'] };
const naming = (reference) => ({ birth, steps: [{ wish: 'A jab', reference }] });

test('a role.json may be typed by hand on Windows, and name a reference in a folder of its own', async () => {
  lab.write('tiny/Ant/steps/jab.ts', `\uFEFF${jab(90).replaceAll('\n', '\r\n')}`);
  const typed = JSON.stringify(naming('.\\steps\\jab.ts')).replace('}]', '}, /* more to come */ ]');
  lab.write('tiny/Ant/role.json', `\uFEFF// My ant\r\n${typed}\r\n`);
  expect((await load()).roles[0]).toEqual({
    id: 'Ant',
    settings: birth,
    steps: [{ wish: 'A jab', reference: jab(90) }],
  });
});

test('a link to a folder is a role', async () => {
  const before = await load();
  renameSync(lab.path('tiny/Bee'), lab.path('elsewhere'));
  symlinkSync(lab.path('elsewhere'), lab.path('tiny/Bee'), 'junction');
  expect(await load()).toEqual(before);
});

test.each([
  ['Ant/role.json', naming('../Bee/jab.ts'), /role\.json: .* within the role's folder/],
  ['Ant/role.json', naming('C:\\jab.ts'), /within the role's folder/],
  ['Ant/role.json', { ...naming('jab.ts'), birth: { species: 'Ant' } }, /role\.json: The role's types/],
  ['Ant/role.json', JSON.stringify(naming('jab.ts')).replace('{', '{"steps":[],\n'), /Line 2: "steps" appears twice/],
  ['Ant.json', { ...birth, ability: 'Swarm' }, /two roles named Ant/],
])('what is wrong or ambiguous in %s is named: %#', (name, content, words) => {
  lab.write(`tiny/${name}`, content);
  return expect(load()).rejects.toThrow(words);
});
