// Memory and processor time, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

export interface ProcessState {
  readonly pid: number;
  readonly parent: number;
  /** Tells it from a later process with the same id. */
  readonly startedAt: number;
  readonly cpuSeconds: number;
  /** That of the children that it has seen out. */
  readonly reapedSeconds: number;
}

/** Empty if the process has gone. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function stateOf(pid: number): ProcessState | undefined {
  // Numbered as in proc(5), from the third field. The second is a name, which may hold spaces.
  const fields = read(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
  if (['', 'Z'].includes(fields[0] ?? '')) return undefined;
  const field = (number: number): number => Number(fields[number - 3]);
  const seconds = (user: number): number => (field(user) + field(user + 1)) / TICKS_A_SECOND;
  return { pid, parent: field(4), startedAt: field(22), cpuSeconds: seconds(14), reapedSeconds: seconds(16) };
}

/** The process, and then its descendants. */
export function treeOf(root: number): ProcessState[] {
  const all = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) && stateOf(Number(name))) || []);
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

export function isAlive({ pid, startedAt }: ProcessState): boolean {
  return stateOf(pid)?.startedAt === startedAt;
}

export function residentMb({ pid }: ProcessState): number {
  return Number(/VmRSS:\s+(\d+)/.exec(read(pid, 'status'))?.[1] ?? 0) / 1024;
}

function machineCpuSeconds(): number {
  const [user = 0, nice = 0, system = 0, , , ...interruptsAndSteal] = readFileSync('/proc/stat', 'utf8')
    .split(/\s+/, 9)
    .slice(1)
    .map(Number);
  return interruptsAndSteal.reduce((sum, ticks) => sum + ticks, user + nice + system) / TICKS_A_SECOND;
}

/** Returns the way to stop, which tells how many cores each tree, this script and all else kept busy. */
export function watchCores(roots: Readonly<Record<string, number>>): () => string {
  const sample = (): [string, number][] => {
    const { user, system } = process.cpuUsage();
    const ours = Object.entries(roots).flatMap(([name, root]): [string, number][] => {
      const tree = treeOf(root);
      const own = tree[0]?.cpuSeconds ?? 0;
      const below = tree.reduce((sum, each) => sum + each.cpuSeconds + each.reapedSeconds, -own);
      return [
        [name, own],
        [`${name}'s children`, below],
      ];
    });
    ours.push(['this script', (user + system) / 1e6]);
    return [...ours, ['all else', ours.reduce((rest, [, seconds]) => rest - seconds, machineCpuSeconds())]];
  };
  const [before, began] = [sample(), performance.now()];
  return () => {
    const elapsed = (performance.now() - began) / 1000;
    return sample()
      .map(([name, seconds], index) => `${name} ${((seconds - (before[index]?.[1] ?? 0)) / elapsed).toFixed(2)}`)
      .join(', ');
  };
}
