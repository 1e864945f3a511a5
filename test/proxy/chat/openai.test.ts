import { fence } from '../../support/model-server.ts';
import { connect, failureOf, REQUEST, SOURCE } from '../fixtures.ts';

const GOOD = fence(SOURCE);
const WRONG_CAP_FIELD = {
  status: 400,
  message: "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
};
const NO_STREAM_OPTIONS = { status: 422, message: 'stream_options: Extra inputs are not permitted' };

test('a compatible server is sent max_tokens, the only cap that Ollama honours', async () => {
  const { proxy, requests } = await connect('openai', [GOOD]);
  await proxy.propose(REQUEST);
  expect(requests[0].body.max_tokens).toBe(4096);
  expect(requests[0].body).not.toHaveProperty('max_completion_tokens');
});

test('parameters that a server refuses are changed, and stay changed', async () => {
  const { proxy, requests } = await connect('openai', [WRONG_CAP_FIELD, NO_STREAM_OPTIONS, GOOD, GOOD], { retries: 0 });
  await proxy.propose(REQUEST);
  await proxy.propose(REQUEST);
  expect(requests).toHaveLength(4);
  expect(Object.keys(requests[3].body).sort()).toEqual(['max_completion_tokens', 'messages', 'model', 'stream']);
});

test.each([WRONG_CAP_FIELD, NO_STREAM_OPTIONS])('a server that keeps refusing is not asked for ever', async (reply) => {
  const { proxy, requests } = await connect('openai', Array(5).fill(reply));
  expect((await failureOf(proxy.propose(REQUEST))).code).toBe('request-rejected');
  expect(requests).toHaveLength(2);
});

test('a stream with comment lines, no role and chunks with fields missing is read', async () => {
  const chunks = [
    {},
    { choices: [{ delta: { content: GOOD } }], usage: null },
    { choices: [{ finish_reason: 'eos' }] },
  ];
  const raw = chunks.map((chunk) => `: waiting\n\ndata: ${JSON.stringify(chunk)}\n\n`).join('');
  const { proxy } = await connect('openai', [{ raw, contentType: 'text/event-stream' }]);
  expect(await proxy.propose(REQUEST)).toEqual({ kind: 'increment', source: SOURCE });
});
