import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../engine/package-file.ts';
import { backUp, restore } from '../../server/store/backup.ts';
import { apiClient, newPlayer, testServer } from '../support/api.ts';
import { workspace } from '../support/cli.ts';
import { newStore, STORES } from '../support/stores.ts';

const FIRST_DATABASE = packageFile('test/fixtures/format-1.game.sqlite');
const first = JSON.parse(readFileSync(packageFile('test/fixtures/format-1.game.json'), 'utf8'));

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});
function kept(thing) {
  cleanups.push(thing.close ?? thing.remove);
  return thing;
}

/** A restart gives a battle a fresh timer, which is a new revision. */
function untimed(body) {
  const { revision: _, secondsLeft: __, ...rest } = body;
  return 'secondsLeft' in body ? rest : body;
}

async function expectFirstGame(location) {
  const server = kept(await testServer(location));
  const players = first.tokens.map((token) => apiClient(server, token));
  for (const { player, body } of first.unfinished) expect((await players[player].finished(body)).status).toBe('done');
  for (const { player, path, body } of first.answers) {
    const now = await (players[player] ?? apiClient(server)).get(path);
    if (path === `roles/${first.growingRole}`) {
      expect(now.lineage).toMatchObject([...body.lineage, { name: 'Thorn' }, { name: 'Pebble' }]);
    } else if (path.startsWith('roles?')) {
      const others = (list) => list.roles.filter(({ id }) => id !== first.growingRole);
      expect(others(now)).toMatchObject(others(body));
    } else if (!path.includes(first.growingRole)) expect(untimed(now)).toMatchObject(untimed(body));
  }
  const me = await fetch(`${server.url}/api/me`, { headers: { cookie: first.cookies[0] } });
  expect((await me.json()).name).toBe('First Player');
  const live = await players[1].get(`battles/${first.liveBattle}`);
  expect((await players[1].choose(live, live.you.options[0].name)).turn).toBe(live.turn + 1);
  const wished = await players[0].wish(await players[0].newRole(), 'Teach me Ember');
  expect(wished.status).toBe('done');
}

test("the first version's database opens whole, and its wishes and battle go on", async () => {
  const { location } = kept(await newStore('SQLite'));
  copyFileSync(FIRST_DATABASE, join(location.data, 'game.sqlite'));
  await expectFirstGame(location);
});

describe.each(STORES)('on %s', (kind) => {
  test("the first version's database is whole after a restore, a backup and another restore", async () => {
    const [one, other] = [kept(await newStore(kind)), kept(await newStore(kind))];
    const file = join(kept(workspace()).folder, 'backup.sqlite');
    const { rows } = await restore(FIRST_DATABASE, one.location);
    expect((await backUp(one.location, file)).rows).toEqual(rows);
    await restore(file, other.location);
    await expectFirstGame(other.location);
  });

  test("a newer release's database is neither opened nor backed up in part", async () => {
    const store = kept(await newStore(kind));
    await restore(FIRST_DATABASE, store.location);
    await store.query((db) =>
      db.insertInto('kysely_migration').values({ name: '999-later', timestamp: '2100' }).execute(),
    );
    await expect(testServer(store.location)).rejects.toThrow('A newer release wrote it');
    await expect(backUp(store.location, join(store.location.data, 'saved'))).rejects.toThrow(
      'A newer release wrote it',
    );
  });

  test('a game is backed up while it runs, and nothing is ever written over', async () => {
    const [store, empty] = [kept(await newStore(kind)), kept(await newStore(kind))];
    const { json, folder, write } = kept(workspace());
    const run = (command, file, { location, env }) => json([command, file, '--data', location.data], env);
    await (await newPlayer(kept(await testServer(store.location)))).newRole();

    expect(await run('backup', 'saved', store)).toMatchObject({ code: 0, rows: { players: 1, roles: 1 } });
    expect(await run('backup', 'saved', store)).toMatchObject({ code: 2, error: { code: 'exists' } });
    expect(await run('backup', 'nothing', empty)).toMatchObject({ code: 2 });
    expect(await run('restore', 'saved', store)).toMatchObject({ code: 2, error: { code: 'not-empty' } });
    expect(readdirSync(folder)).toEqual(['saved']);
    write('notes', 'These are my notes, and not a database.');
    expect(await run('restore', 'notes', empty)).toMatchObject({ code: 2, error: { message: 'notes holds no game.' } });
    expect(existsSync(join(empty.location.data, 'game.sqlite'))).toBe(false);
  });
});
