import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, newPlayer, serverProcess } from '../support/api.ts';
import { workspace } from '../support/cli.ts';
import { EMBER_BITE, TOUGH_CLAWS } from '../support/increments.ts';
import { fence, startModelServer } from '../support/model-server.ts';

const STALL = { text: 'Let me think', fault: 'stall' };
let folder;
let model;
let running;
const server = {
  get url() {
    return running.url;
  },
};

async function start(...args) {
  running = await serverProcess(folder.path, '--proxy', 'openai', '--base-url', model.baseUrl.openai, ...args);
}

async function crash(...args) {
  await running.kill('SIGKILL');
  await start(...args);
}

const thinking = (player, job) => player.follow(`jobs/${job.id}`, ({ progress }) => progress?.text);

beforeEach(async () => {
  folder = dataFolder();
  model = await startModelServer();
});
afterEach(async () => {
  await Promise.all([running?.kill(), model.close()]);
  folder.remove();
});

test('after kill -9, all that was acknowledged is there, battles go on, and unfinished wishes finish once', async () => {
  await start();
  model.script(fence(EMBER_BITE), STALL, fence(TOUGH_CLAWS), 'DECLINE: No.');
  const [player, friend] = [await newPlayer(server), await newPlayer(server)];
  const role = await player.newRole();
  await player.wish(role, 'a burning bite');
  const against = { rival: (await player.get('game')).rivals[0].id };
  const ended = await player.playOut(await player.post('battles', { role: role.id, against }));
  const invited = await player.post('battles', { role: role.id, against: 'invitation' });
  const live = await friend.post(`battles/${invited.id}/join`, {
    role: (await friend.newRole()).id,
    invitation: invited.you.invitation,
  });
  await player.choose(live, 'Ember Bite');
  const [interrupted, queued] = [
    await player.post(`roles/${role.id}/wishes`, { wish: 'claws' }),
    await player.post(`roles/${role.id}/wishes`, { wish: 'more' }),
  ];
  await thinking(player, interrupted);

  await crash();
  expect([(await player.finished(interrupted)).status, (await player.finished(queued)).status]).toEqual([
    'done',
    'refused',
  ]);
  expect(await player.get(`roles/${role.id}`)).toMatchObject({
    rating: 1000 + ended.sides[0].ratingChange,
    lineage: [{ name: 'Ember Bite' }, { name: 'Tough Claws' }],
  });
  expect(await player.get(`battles/${ended.id}`)).toEqual(ended);
  expect((await friend.choose(live, 'Tackle')).log.map(({ text }) => text)).toContain('Green-Bug A uses Ember Bite.');

  await crash();
  expect([(await player.get(`roles/${role.id}`)).revision, model.requests.length]).toEqual([2, 4]);
  expect(await running.kill('SIGTERM')).toBe(0);
});

test('a role made under open laws is not rated once the laws are fair', async () => {
  await start('--laws', 'open');
  const player = await newPlayer(server);
  const [titan, modest] = [await player.newRole('Titan', { stats: { attack: 999 } }), await player.newRole()];
  await crash();
  const against = { rival: (await player.get('game')).rivals[0].id };
  const battles = await Promise.all([titan, modest].map(({ id }) => player.post('battles', { role: id, against })));
  expect(battles.map(({ rated }) => rated)).toEqual([false, true]);
});

test('a port in use and a damaged database are named, and the file is left as it is', async () => {
  await start();
  const { json, folder: cwd, remove } = workspace();
  expect(await json(['serve', '--port', new URL(server.url).port])).toMatchObject({
    code: 3,
    error: { code: 'cannot-listen' },
  });
  const path = join(cwd, 'game.sqlite');
  writeFileSync(path, 'These are my notes, and not a database.');
  expect(await json(['serve', '--port', '0', '--data', cwd])).toMatchObject({
    code: 3,
    error: { message: expect.stringContaining('not a database') },
  });
  expect(readFileSync(path, 'utf8')).toBe('These are my notes, and not a database.');
  remove();
});
