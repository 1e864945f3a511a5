import { createEngine } from '../../engine/index.ts';
import { Evaluator, interestOf, interestTags, loadPool } from '../../lab/index.ts';
import { pokemon } from '../../pokemon/index.ts';
import { codeOf, TALENTS } from '../support/design.ts';
import { increment } from '../support/increments.ts';
import { labFolder } from '../support/lab.ts';

const engine = createEngine({ world: pokemon });
const lab = labFolder();
afterAll(() => Promise.all([engine.close(), lab.remove()]));

test.each([
  ['getPower(move) { return super.getPower(move) * 2; }', ['power']],
  ['getPower(move) { return super.getPower(move); } onStruck() {}', []],
  ["onEntry() { /* this.heal(1) */ this.say('this.boost() getPower'); }", []],
  ["onEntry() { this.foe.mark('M', { hooks: { getAccuracy: (value) => value / 2 } }); }", ['precision', 'marks']],
  ['onEntry() { const { foe } = this; foe?.damage(1); }', ['attrition']],
  ["onEntry() { this['damage'](1); }", ['sacrifice']],
  ['onEntry() { const { weather } = this.field; this.say(weather); }', ['field']],
  ["@Move({ type: 'Bug', priority: 1, strikes: 2 }) jab() { this.strike(); }", ['turn-order', 'extra-strikes']],
  [TALENTS.Poke, []],
  ['getPower( {', []],
])('the tags of %s', async (members, tags) => {
  const vector = interestTags(pokemon).map((tag) => Number(tags.includes(tag)));
  expect(await interestOf(pokemon, [increment('Talent', members)])).toEqual({ tags, vector });
});

test('every seed is interesting and new among the others, and every tag is used by a role that ships', async () => {
  const seeds = await loadPool(pokemon, 'seeds');
  const evaluator = new Evaluator(engine, seeds);
  for (const seed of seeds) expect([seed.id, (await evaluator.rate(seed)).rejection]).toEqual([seed.id, undefined]);
  const roles = [...seeds, ...(await loadPool(pokemon, 'easy')), ...(await loadPool(pokemon, 'hard'))];
  const sources = roles.flatMap(({ steps }) => steps.map(({ reference }) => reference));
  expect((await interestOf(pokemon, sources)).tags).toEqual(interestTags(pokemon));
});

test('neither a reskin nor a mix of two roles is new', async () => {
  const role = (id: string, ...sources: string[]) => ({
    id,
    settings: pokemon.sample,
    steps: sources.map((reference) => ({ wish: id, reference })),
  });
  const evaluator = new Evaluator(engine, [role('a', codeOf('Gamble')), role('b', codeOf('Sap'))]);
  const reskin = codeOf('Gamble')
    .replace(/gamble/gi, 'Wager')
    .replaceAll('fighter', 'each')
    .replace('sand', 'rain');
  expect(await evaluator.rate(role('c', reskin))).toMatchObject({ novelty: 0, nearest: 'a' });
  const mix = role('c', reskin, codeOf('Sap').replace('0.5', '0.25'));
  expect(await evaluator.judge(mix)).toMatchObject({ novelty: 0, rejection: { filter: 'novelty' } });
  expect((await evaluator.judge(role('c', codeOf('Mirror')))).rejection).toBeUndefined();
  const unused = increment('Idle', 'helper() { return 1; }');
  expect((await evaluator.judge(role('c', codeOf('Mirror'), unused))).rejection.filter).toBe('check');
}, 60_000);

test('a role without a design is plain data, and a damaged design names its file', async () => {
  expect((await loadPool(pokemon, lab.path('tiny'))).map((role) => 'design' in role)).toEqual([false, false]);
  const steps = [{ wish: 'Heal', reference: 'mend.ts' }];
  lab.write('tiny/Ant/role.json', { birth: pokemon.sample, steps, design: { version: 2 } });
  await expect(loadPool(pokemon, lab.path('tiny'))).rejects.toThrow(/Ant.role\.json.*reads version 1/);
});
