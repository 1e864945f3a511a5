import { createEngine, type Engine } from '../../engine/index.ts';
import { compareBehaviour } from '../../lab/behaviour.ts';
import { increment } from '../support/increments.ts';
import { robotFolder, robots } from '../support/robot-world.ts';

const engine = createEngine({ world: robots, workers: 1 });
afterAll(() => engine.close());

const digging = (on: Engine<{ name: string }>, body: string) =>
  on.assemble({ name: 'Digger' }, [
    { source: increment('Drill', `override dig(ore: Ore): number { ${body} }`, { parent: 'Robot' }) },
  ]);
const compare = async (reference: string, candidate: string, on = engine) =>
  compareBehaviour(on, await digging(on, reference), await digging(on, candidate));

const DOUBLES_GOLD = "return super.dig(ore) * (ore.kind === 'gold' ? 2 : 1);";
const ENDLESS = 'let dug = 0; while (dug >= 0) dug += super.dig(ore); return dug;';

test('another world accepts the same behaviour in other words', async () => {
  const other = "this.note('Clang'); return ore.kind === 'coal' ? super.dig(ore) : super.dig(ore) + ore.richness;";
  expect(await compare(DOUBLES_GOLD, other)).toBeNull();
});

test('another world shows a difference in its own terms', async () => {
  expect(await compare(DOUBLES_GOLD, DOUBLES_GOLD.replace('2', '3'))).toEqual({
    situation: expect.stringMatching(/^Shift \d\.$/),
    expected: expect.stringMatching(/^ore dug: \d+$/),
    actual: expect.stringMatching(/^ore dug: \d+$/),
  });
});

test('a fault in the candidate is a difference, and one in the reference is an error', async () => {
  expect((await compare(DOUBLES_GOLD, ENDLESS)).actual).toMatch(/a fault: .*a loop may never end/);
  await expect(compare(ENDLESS, DOUBLES_GOLD)).rejects.toMatchObject({ kind: 'input', code: 'bad-reference' });
});

test('a sandbox that is stopped gives no verdict', async () => {
  const role = await digging(engine, DOUBLES_GOLD);
  const stopped = Object.assign(Object.create(engine), {
    run: async () => ({ status: 'fault', fault: { code: 'timeout', message: 'It ran out of time', side: null } }),
  });
  await expect(compareBehaviour(stopped, role, role)).rejects.toMatchObject({ kind: 'machine' });
});

test('a world without scenery says so', async () => {
  const bare = createEngine({ world: { ...robots, guest: `${robotFolder}guest-without-scenery.ts` }, workers: 1 });
  try {
    await expect(compare(DOUBLES_GOLD, DOUBLES_GOLD, bare)).rejects.toMatchObject({ code: 'no-situations' });
  } finally {
    await bare.close();
  }
});
