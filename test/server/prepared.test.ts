import { createGuest } from '../../server/players.ts';
import { migrate } from '../../server/store/migrations.ts';
import { prepared } from '../../server/store/prepared.ts';
import { newStore, STORES } from '../support/stores.ts';

test.each(STORES)('on %s, a prepared query is built once, and runs with new values in a transaction', async (kind) => {
  let builds = 0;
  const rename = prepared((db, { id, name }: { id: string; name: string }) => {
    builds++;
    return db.updateTable('players').set({ name }).where('id', '=', id).returning('name');
  });
  const store = await newStore(kind);
  await store.query(async (db) => {
    await migrate(db, kind === 'SQLite' ? 'sqlite' : 'postgres');
    const { id } = (await createGuest(db)).player;
    expect((await rename(db, { id, name: "O'Hara" })).rows).toEqual([{ name: "O'Hara" }]);
    const undone = db.transaction().execute(async (transaction) => {
      throw new Error((await rename(transaction, { id, name: 'Other' })).rows[0].name);
    });
    await expect(undone).rejects.toThrow('Other');
    expect(await db.selectFrom('players').select('name').execute()).toEqual([{ name: "O'Hara" }]);
  });
  await store.remove();
  expect(builds).toBe(1);
});
