/**
 * Runs `work` one at a time, on all the items that were given since it last began. A call settles with the first run
 * that begins after it, so a quiet moment costs no wait and a busy one costs few runs.
 */
export function batched<Item = void>(work: (items: Item[]) => Promise<unknown>): (item: Item) => Promise<unknown> {
  let latest: Promise<unknown> = Promise.resolve();
  let gathering: Item[] | undefined;
  return (item) => {
    if (!gathering) {
      const items: Item[] = [];
      const run = (): Promise<unknown> => {
        gathering = undefined;
        return work(items);
      };
      gathering = items;
      latest = latest.then(run, run);
    }
    gathering.push(item);
    return latest;
  };
}

/** Callers who ask for one key in the same instant share a read, which begins after they have all asked. */
export function shared<Value>(read: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const waiting = new Map<string, Promise<Value>>();
  return (key) => {
    const begin = (): Promise<Value> => {
      waiting.delete(key);
      return read(key);
    };
    const value = waiting.get(key) ?? Promise.resolve().then(begin);
    waiting.set(key, value);
    return value;
  };
}
