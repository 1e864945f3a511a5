import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { workspace } from '../support/cli.ts';
import { CODE, startEmbeddingServer, writeRoles } from '../support/embeddings.ts';

const cli = workspace();
const server = await startEmbeddingServer();
afterAll(() => {
  server.close();
  cli.remove();
});
beforeEach(() => server.requests.splice(0));
writeRoles(join(cli.folder, 'pool'), [['Ember', 'fire', CODE.status, 'synthetic']]);
const SERVER = ['--embedder', 'openai', '--base-url', server.baseUrl];

/** Makes transformers.js resolve to another specifier, whether or not it is installed. */
function transformersAs(resolved: string) {
  cli.write(
    'hooks.mjs',
    `export const resolve = (name, context, next) => name === '@huggingface/transformers' ? ${resolved} : next(name);`,
  );
  cli.write('register.mjs', "(await import('node:module')).register('./hooks.mjs', import.meta.url);");
  return { NODE_OPTIONS: `--import=${pathToFileURL(join(cli.folder, 'register.mjs'))}` };
}

test('by default it maps the seeds and both suites, and replaces its own page', async () => {
  cli.write('map.html', '<title>Delta-Engine role map</title>');
  const result = await cli.json(['map', ...SERVER]);
  expect(result).toMatchObject({ code: 0, map: 'map.html', roles: 55, semantics: { of: 35 }, interest: { of: 35 } });
  expect(cli.read('map.html')).toContain('Bombardine, seed');
});

test('any other file is left alone, before a model is asked', async () => {
  cli.write('mine.html', 'mine');
  expect(await cli.json(['map', ...SERVER, '-o', 'mine.html'])).toMatchObject({ code: 2, error: { code: 'exists' } });
  expect([cli.read('mine.html'), server.requests]).toEqual(['mine', []]);
});

test('a server is asked only if it was chosen', async () => {
  expect(await cli.json(['map', '--base-url', server.baseUrl])).toMatchObject({ code: 2, error: { code: 'usage' } });
});

test('without transformers.js it says what to install, and turns to no service in the environment', async () => {
  const { code, error } = await cli.json(['map', 'pool'], {
    ...transformersAs("next(name, { ...context, parentURL: 'file:///nowhere/' })"),
    DELTA_PROXY: 'openai',
    DELTA_BASE_URL: server.baseUrl,
    OPENAI_BASE_URL: server.baseUrl,
    OPENAI_API_KEY: 'dummy-key',
  });
  expect([code, error.code, server.requests]).toEqual([3, 'no-transformers', []]);
  expect(error.message).toContain('npm install @huggingface/transformers');
});

test('transformers.js is given the model, and the cache folder', async () => {
  cli.write(
    'stand-in.mjs',
    `export const env = {};
    export async function pipeline(task, model) {
      console.error([task, model, env.cacheDir].join(' '));
      return async (texts) => ({ tolist: () => texts.map((text) => [1, text.length]) });
    }`,
  );
  const env = { ...transformersAs("next(new URL('stand-in.mjs', import.meta.url).href)"), DELTA_CACHE: cli.folder };
  const { code, stderr } = await cli.run(['map', 'pool', '--suites', 'easy', '--model', 'some/model'], env);
  expect(stderr).toContain(`feature-extraction some/model ${join(cli.folder, 'models')}`);
  expect(code).toBe(0);
});
