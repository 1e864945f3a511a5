export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of `runs` calls, in milliseconds, after `warmUps` that are not counted. Each gets its own index. */
export async function medianMs(runs: number, warmUps: number, work: (index: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < warmUps + runs; index++) times.push(await timed(() => work(index)));
  return median(times.slice(warmUps));
}
