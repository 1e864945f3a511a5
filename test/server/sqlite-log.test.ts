import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { pino } from 'pino';
import { createGuest } from '../../server/players.ts';
import { storageFailure } from '../../server/store/failures.ts';
import { connectFolder } from '../../server/store/sqlite.ts';
import { countUp } from '../../server/store/tallies.ts';
import { dataFolder } from '../support/api.ts';

test.each([
  ['statement', createGuest],
  ['transaction', (db) => db.transaction().execute(createGuest)],
])('a %s waits for the disk, and reads and tallies go on meanwhile', async (_kind, write) => {
  const folder = dataFolder();
  const { db, migrate, close } = await connectFolder(folder.path, pino({ level: 'silent' }));
  await migrate();
  const anyFile = await open(join(folder.path, 'other'), 'w');
  await anyFile.close();
  const failing = new AbortController();
  const sync = jest.spyOn(Object.getPrototypeOf(anyFile), 'datasync').mockImplementation(async () => {
    await once(failing.signal, 'abort');
    throw new Error('EIO');
  });

  const written = write(db).catch(storageFailure);
  while (sync.mock.calls.length === 0) await db.selectFrom('players').select('id').execute();
  expect((await countUp(db, 'requests', 1000)).count).toBe(1);
  failing.abort();
  expect((await written).message).toMatch(/cannot be written/);
  expect(sync).toHaveBeenCalledTimes(1);

  sync.mockRestore();
  await close();
  folder.remove();
});
