import { MAX_ENTRIES, readSelection } from '../../proxy/selection.ts';

const SKELETON = `getSteps(): number
onRest(): void
Long Legs: Walks 2 more steps.
Legs: Has legs.
Legs: Mark (2): Has better legs.
火焰: Burns.`;

const role = { innate: [], lineage: [{ name: 'Legs: Mark (2)', replaces: [] }] };
const read = (reply, skeleton) => readSelection(reply, { skeleton, role });

test.each([
  'Long Legs\ngetSteps',
  '1. **Long Legs** - it is to be revised\r\n2. `getSteps()`',
  '```json\n["long  legs", "getSteps", "Long Legs"]\n```',
  'You need Long Legs, Wings and getSteps.',
  '<think>Maybe onRest?</think>Long Legs, getSteps(): number',
])('reads %j', async (reply) => {
  expect(await read(reply, SKELETON)).toEqual(['Long Legs', 'getSteps']);
});

test('a name counts only whole, except in a script without spaces', async () => {
  expect(await read('onRestless 我选择火焰天赋', SKELETON)).toEqual(['火焰']);
});

test('keeps only the first few', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `Talent ${index}`).reverse();
  expect(await read(names.join('\n'), names.toSorted().join('\n'))).toEqual(names.slice(0, MAX_ENTRIES));
});

test('a talent may have punctuation in its name', async () => {
  expect(await read('- Legs: Mark (2)', SKELETON)).toEqual(['Legs: Mark (2)']);
});
