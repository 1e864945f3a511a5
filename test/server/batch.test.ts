import { batched, shared } from '../../server/batch.ts';

test('a call is served only by a run that begins after it, and a failed run fails only its own calls', async () => {
  const runs = [];
  const add = batched((items: number[]) => new Promise((resolve, reject) => runs.push({ items, resolve, reject })));
  const first = add(1);
  await Promise.resolve();
  const later = [add(2), add(3)];
  await Promise.resolve();
  expect(runs.map(({ items }) => items)).toEqual([[1]]);
  runs[0].reject(new Error('No disk'));
  await expect(first).rejects.toThrow('No disk');
  expect(runs[1].items).toEqual([2, 3]);
  runs[1].resolve('synced');
  expect(await Promise.all(later)).toEqual(['synced', 'synced']);
});

test('a read is shared by those who asked before it began, and by no one later', async () => {
  let reads = 0;
  const read = shared(async (key) => `${key}${++reads}`);
  const together = [read('a'), read('a'), read('b')];
  await Promise.resolve();
  expect(await Promise.all([...together, read('a')])).toEqual(['a1', 'a1', 'b2', 'a3']);
});
