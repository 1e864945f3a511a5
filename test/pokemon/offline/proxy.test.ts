import { readFile } from 'node:fs/promises';
import { createEngine, talentsOf } from '../../../engine/index.ts';
import { movesOf, offlineProxy, pokemon } from '../../../pokemon/index.ts';
import { EXAMPLES } from '../../../pokemon/offline/advice.ts';
import { effectOf, refusalOf, sourceFor, summaryOf, wished } from './support.ts';

test('a wish goes through the real check and trial, and a refusal changes nothing', async () => {
  const engine = createEngine({ world: pokemon, proxy: offlineProxy(), workers: 1 });
  try {
    const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
    const granted = await engine.evolve(born, 'Let me learn a talent to burn the enemy');
    expect(granted).toMatchObject({
      status: 'evolved',
      increment: { author: { proxy: 'offline', attempts: 1 } },
      trial: { passed: 100 },
    });
    expect(await engine.evolve(born, 'let me rewind time')).toMatchObject({
      status: 'refused',
      reason: { code: 'not-understood' },
    });
  } finally {
    await engine.close();
  }
});

describe('refusals', () => {
  test('quote the words, suggest a wording and say how to connect a model', async () => {
    const message = await refusalOf('burn them with my zorblax');
    expect(message).toContain('"zorblax"');
    expect(message).toContain('a 30% chance to burn the target');
    expect(message).toContain('--proxy anthropic or --proxy openai');
  });

  test.each(EXAMPLES.map(([, wish]) => wish))('suggest "%s", which works', async (wish) => {
    expect((await wished(wish)).lineage).toHaveLength(1);
  });

  test.each([
    'hello there',
    'how does poison work',
    'that freeze was nasty',
    'i am confused',
    'it is raining',
    "don't burn the enemy",
    'you burned me',
    'put them to sleep forever',
    'burn or poison them or me',
    'when i get hit',
    'a move that fails',
    'a move with 80 power and 90 power',
    'a 150% chance to burn',
    'double damage if poisoned',
    'my attack doubles during Moonrage',
    'a move that gives me Invincibility',
    'when it attacks and heals, raise my speed',
    'New move "Odd" (Fire, Physical, accuracy 100): None',
  ])('"%s" is refused', async (wish) => {
    expect(await refusalOf(wish)).toContain('--proxy');
  });
});

describe('spelling', () => {
  test('a slip is mended', async () => {
    expect(await effectOf('lower their defnese and paralize them')).toMatch(
      /Defense falls by 1 stage\. The target becomes paralyzed/,
    );
  });

  test.each(['prison', 'bury', 'steep', 'wheeze'])('the real word "%s" is never taken for another', async (word) => {
    expect(await refusalOf(`a move to ${word} the enemy`)).toContain(`"${word}"`);
  });
});

describe('names', () => {
  test.each(['a move called Sleep Punch, fighting type, 70 power', '"Sleep Punch" - 70 power fighting move'])(
    'the name in %s has no effect',
    async (wish) => {
      expect(summaryOf(await sourceFor(wish))).toMatchObject({
        name: 'Sleep Punch',
        effect: 'Fighting, Physical, power 70, accuracy 100.',
      });
    },
  );

  test.each([
    "x'); this.foe.setHp(0); ('",
    'a "quoted" \\ name',
    '${this.hp}',
    '火の玉',
    'Heal',
    'constructor',
    'Move',
    'Tester',
    '123',
    '!!!',
    '*/ @ts-ignore',
  ])('the name %s stays a name', async (name) => {
    const role = await wished(
      `New move ${JSON.stringify(name)} (Fire, Special, power 50, accuracy 100): Power doubles in rain. The target loses 5 HP each turn.`,
    );
    expect(movesOf(role).at(-1)).toMatchObject({ name, talent: name, power: 50 });
  });

  test('a name that is made up avoids those in use', async () => {
    expect(
      talentsOf(await wished(['burn them', 'burn them']))
        .slice(-2)
        .map(({ name }) => name),
    ).toEqual(['Scorch', 'Scorch 2']);
  });

  test('a name that is given revises the talent of that name', async () => {
    const role = await wished(
      'New move "Tackle" (Normal, Physical, power 50, accuracy 95, priority 1, tags: contact, punch): None',
    );
    expect(role.lineage[0].effect).toBe(
      'Normal, Physical, power 50, accuracy 95, priority 1, tags: contact, punch. Replaces the earlier talent of this name.',
    );
    expect(movesOf(role).filter(({ name }) => name === 'Tackle')).toMatchObject([{ power: 50, priority: 1 }]);
  });

  test('a talent is forgotten by name', async () => {
    const role = await wished(['a move called Ember Bite that burns', 'please forget ember bite']);
    expect(talentsOf(role).map(({ name }) => name)).toEqual(['Tackle', 'Head Bump']);
    expect(await refusalOf('forget Ember Bite', role)).toContain('no talent named "Ember Bite"');
  });
});

test.each([
  [
    'a flame kick that might confuse',
    'Fire, Physical, power 80, accuracy 100, tags: contact, kick. There is a 30% chance that the target becomes confused.',
  ],
  [
    'let me regain a little health every round',
    "At the end of each turn, the user restores 1/16 of the user's max HP.",
  ],
  ['make it rain', 'Water, Status, accuracy 100. Rain begins for 5 turns.'],
  ['make it snow', 'Ice, Status, accuracy 100. Snow begins for 5 turns.'],
])('what "%s" leaves open shows in its effect text', async (wish, effect) => {
  expect(await effectOf(wish)).toBe(effect);
});

test('every example in the guide is granted', async () => {
  const guide = await readFile(new URL('../../../docs/wishes.md', import.meta.url), 'utf8');
  const table = guide.slice(guide.indexOf('| Kind'), guide.indexOf('Any effect can'));
  const examples = [...table.matchAll(/`([^`]+)`/g)].map(([, wish]) => wish);
  expect(examples.length).toBeGreaterThan(20);
  for (const wish of examples) await wished(wish);
});
