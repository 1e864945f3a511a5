import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

const TOPICS = ['fire', 'water', 'moon'];

/** An axis for each topic word, and one for the text's length, so that texts on a topic are near but not equal. */
export const vectorOf = (text: string) => [...TOPICS.map((word) => Number(text.includes(word))), text.length / 1000];

export const topicEmbedder = { model: 'topics', embed: async (texts) => texts.map(vectorOf) };

export const CODE = {
  plain: '',
  healing: 'onTurnEnd() { this.heal(1); }',
  status: "onEntry() { this.foe.inflict('burn'); }",
  guard: 'blocksMove() { return false; }',
};

/** Writes roles of one talent each, as a pool if they have a source and otherwise as a suite. */
export function writeRoles(folder: string, roles: [name: string, effect: string, code: string, source?: string][]) {
  mkdirSync(folder, { recursive: true });
  for (const [index, [species, effect, code, source]] of roles.entries()) {
    const own = join(folder, `role-${100 + index}`);
    mkdirSync(own);
    const header = JSON.stringify({ name: 'Knack', effect });
    writeFileSync(join(own, '1.ts'), `@Increment(${header}) class Knack extends Role { ${code} }`);
    const design = source && {
      version: 1,
      source,
      script: {},
      reviewed: false,
      prototype: { title: effect, text: '' },
    };
    const steps = [{ wish: `I wish for ${effect}`, reference: '1.ts' }];
    writeFileSync(join(own, 'role.json'), JSON.stringify({ birth: { species, types: ['Bug'] }, steps, design }));
  }
  return folder;
}

/** A loopback `/v1/embeddings`. It answers in reverse order, as the format allows, unless `answer` is set. */
export async function startEmbeddingServer() {
  const state = { requests: [], answer: undefined };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    state.requests.push({ url: request.url, headers: request.headers, body });
    response.setHeader('content-type', 'application/json');
    if (state.answer) return state.answer(response);
    const data = body.input.map((text, index) => ({ index, embedding: vectorOf(text) }));
    response.end(JSON.stringify({ data: data.reverse() }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    close: () => server.close().closeAllConnections(),
  });
}
