export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Prints whether it holds. If it does not, the script goes on, and exits with 1. */
export function expectThat(claim: string, holds: boolean): void {
  say(`${holds ? 'ok    ' : 'BROKEN'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export class Tally {
  private readonly counts = new Map<string, number>();

  get total(): number {
    return [...this.counts.values()].reduce((sum, count) => sum + count, 0);
  }

  add(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  toString(): string {
    return [...this.counts].map(([what, count]) => `${count} ${what}`).join(', ') || 'none';
  }
}
