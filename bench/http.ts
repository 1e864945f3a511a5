import { offlineProxy } from '../pokemon/index.ts';
import type { Battle, Game, Job, NewPlayer, Role } from '../server/api/index.ts';
import { startServer } from '../server/index.ts';
import { median, timed } from './measure.ts';

const RUNS = 30;

/** Median milliseconds through a server with its default, fair laws. Half of the runs warm it up. */
export async function timeHttp(data: string): Promise<{ wish: number; turn: number }> {
  const server = await startServer({ proxy: offlineProxy(), data, port: 0, rate: 10_000 });
  const headers: Record<string, string> = { 'content-type': 'application/json' };
  const send = async (method: string, path: string, body?: object): Promise<string> => {
    const response = await fetch(`${server.url}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  };
  const call = async <Answer>(method: string, path: string, body?: object): Promise<Answer> =>
    JSON.parse(await send(method, path, body));
  headers.authorization = `Bearer ${(await call<NewPlayer>('POST', 'players')).token}`;
  const { rivals } = await call<Game>('GET', 'game');

  const [wishes, turns]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const { id } = await call<Role>('POST', 'roles', { name: `Role ${run}`, types: ['Bug'] });
    const wish = `Learn a Fire move with ${50 + run} power and a 30% chance to burn the target`;
    wishes.push(
      await timed(async () => {
        const job = await call<Job>('POST', `roles/${id}/wishes`, { wish });
        if (!(await send('GET', `jobs/${job.id}/events`)).includes('"status":"done"'))
          throw new Error(`Not granted: ${wish}`);
      }),
    );
    let battle = await call<Battle>('POST', 'battles', {
      role: id,
      against: { rival: rivals[run % rivals.length]?.id },
    });
    while (battle.status === 'active') {
      const choice = { turn: battle.turn, move: battle.you?.options.at(-1)?.name };
      turns.push(await timed(async () => (battle = await call<Battle>('PUT', `battles/${battle.id}/choice`, choice))));
    }
  }
  await server.close();
  const warm = (times: number[]): number => median(times.slice(times.length >> 1));
  return { wish: warm(wishes), turn: warm(turns) };
}
