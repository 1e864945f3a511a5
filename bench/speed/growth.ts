// Whether time and memory grow no faster than the job.
import { importScript, parseScript } from '../../pokemon/index.ts';
import { medianMs, timed } from '../measure.ts';
import { residentMb, treeOf } from '../operations/process-tree.ts';
import { evolved, newTalent, roleWith, scriptWith, withEngine } from './inputs.ts';
import { ms, row, tenfold, times } from './table.ts';

const mb = (value: number): string => `${value.toFixed(0)} MB`;
const childrenMb = (): number =>
  treeOf(process.pid)
    .slice(1)
    .reduce((sum, each) => sum + residentMb(each), 0);

/** `measure` gives milliseconds. The memory is that of the engine's child processes afterwards. */
async function atTenTimes(name: string, usual: number, measure: (size: number) => Promise<number>): Promise<void> {
  const [spent, memory]: [number[], number[]] = [[], []];
  for (const size of [usual, 10 * usual]) {
    spent.push(await measure(size));
    memory.push(childrenMb());
  }
  tenfold(`${name}: ${usual} and ${10 * usual}`, spent);
  tenfold('  the memory of its processes', memory, mb);
}

export function timeGrowth(): Promise<void> {
  return withEngine(async (engine) => {
    const born = await roleWith(engine, 0);
    const firstMs = await medianMs(60, 60, async () => evolved(await engine.apply(born, newTalent())));
    const small = await roleWith(engine, 5);
    await atTenTimes("A trial's opponents", 100, (opponents) =>
      medianMs(15, 15, (seed) => engine.trial(small, { opponents, seed })),
    );
    await atTenTimes("A trial's opponents", 10_000, (opponents) =>
      medianMs(1, 0, () => engine.trial(small, { opponents })),
    );
    await importScript(engine, parseScript(scriptWith(5)));
    await atTenTimes("An imported script's talents", 6, (moves) =>
      timed(() => importScript(engine, parseScript(scriptWith(moves)))),
    );

    const ratios = new Map<number, number>();
    await atTenTimes("A wish's earlier talents", 100, async (talents) => {
      // Each wish is kept, as a player's is.
      let role = await roleWith(engine, talents);
      const laterMs = await medianMs(18, 0, async () => (role = evolved(await engine.apply(role, newTalent()))));
      ratios.set(talents, laterMs / firstMs);
      return laterMs;
    });
    for (const [talents, ratio] of ratios)
      row(
        `A whole wish at ${talents} talents`,
        ms(ratio * firstMs),
        `${times(ratio)} the first, which takes ${ms(firstMs)}`,
      );
  });
}
