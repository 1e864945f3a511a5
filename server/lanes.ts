/** Work in one lane is done one piece at a time, in order. Lanes do not wait for each other. */
export class Lanes {
  private readonly tails = new Map<string, Promise<unknown>>();

  run<Result>(lane: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.tails.get(lane) ?? Promise.resolve()).then(work);
    const leave = (): unknown => this.tails.get(lane) === tail && this.tails.delete(lane);
    const tail: Promise<unknown> = result.then(leave, leave);
    this.tails.set(lane, tail);
    return result;
  }

  /** Waits for the work that has been given so far. */
  async settled(): Promise<void> {
    await Promise.all(this.tails.values());
  }
}
