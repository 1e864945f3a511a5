/** Closes what was opened, last first. */
export class Closers {
  private readonly closers: (() => unknown)[] = [];
  private closing: Promise<void> | undefined;

  add(closer: () => unknown): void {
    this.closers.unshift(closer);
  }

  /** A second call waits for the first. */
  readonly close = (): Promise<void> => {
    this.closing ??= (async (): Promise<void> => {
      for (const closer of this.closers) await closer();
    })();
    return this.closing;
  };

  /** Leaves nothing open if `start` fails. */
  async onFailure<Result>(start: () => Promise<Result>): Promise<Result> {
    try {
      return await start();
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}
