import { timed } from '../measure.ts';
import { scratchFolder } from '../operations/programs.ts';
import { CLI, run } from './commands.ts';
import { ms, row, times } from './table.ts';

/** Linux's `taskset` holds the command, and its sandbox, to these cores. */
function evalMs(cores: string): Promise<number> {
  const folder = scratchFolder();
  return timed(() => {
    for (const suite of ['easy', 'hard'])
      run(folder, ['taskset', '--cpu-list', cores, ...CLI, 'eval', '--suite', suite, '--proxy', 'reference']);
  });
}

export async function timeLab(): Promise<void> {
  const [oneMs, twoMs] = [await evalMs('0'), await evalMs('0,1')];
  row('eval of both suites by their references, on 1 core', ms(oneMs));
  row('The same on 2 cores', ms(twoMs), `${times(oneMs / twoMs)} as fast`);
}
