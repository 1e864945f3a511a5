import { jest } from '@jest/globals';

test('making a proxy loads neither SDK nor the compiler, and a call loads only its own SDK', async () => {
  const loaded = [];
  for (const name of ['@anthropic-ai/sdk', 'openai', '#ts-morph']) {
    jest.unstable_mockModule(name, () => {
      loaded.push(name);
      throw new Error(`Loaded ${name}`);
    });
  }
  const { anthropicProxy, openaiModel, openaiProxy } = await import('../../proxy/index.ts');
  const options = { apiKey: 'dummy-key', baseUrl: 'http://127.0.0.1:1' };
  anthropicProxy(options);
  openaiProxy(options);
  expect(loaded).toEqual([]);

  await expect(openaiModel(options).complete({ system: '', messages: [] })).rejects.toThrow('Loaded openai');
  expect(loaded).toEqual(['openai']);
});
