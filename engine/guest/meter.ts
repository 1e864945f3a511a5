import { type GuestFault, SITES_PER_TALENT } from './protocol.ts';

const BASE_STEPS = 25_000;
const STEPS_PER_TALENT = 500;
const BASE_DEPTH = 150;
const MAX_MESSAGE_LENGTH = 400;
const NO_VALUE = Symbol('no value');

/** An error on its way out, once it is known whose it is. Role code cannot catch, so it never holds one. */
export class Fault {
  readonly details: GuestFault;

  constructor(details: GuestFault) {
    this.details = details;
  }
}

/** An error in the world's own code, for which no role fails. */
export class WorldError extends Error {}

/** Reads the message without running any of the thrower's code. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? Object.getOwnPropertyDescriptor(error, 'message')?.value : error;
  return typeof text === 'string' ? text.slice(0, MAX_MESSAGE_LENGTH) : 'Something other than an error was thrown';
}

function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && messageOf(error).startsWith('Maximum call stack');
}

/** What to throw for an error in a world's trusted code, such as a trial's opponent. */
export function blameWorld(error: unknown): unknown {
  // Whoever fills the stack, it overflows in whatever runs last.
  const settled = error instanceof Fault || error instanceof WorldError || isStackOverflow(error);
  return settled ? error : new WorldError(messageOf(error));
}

/** Counts one role's steps and depth, and knows where its code is. Instrumented code calls `enter`, `step` and `leave`. */
export class Meter {
  /** The site that is running. An error leaves it where it happened. */
  at = -1;
  depth = 0;
  /** The first fault since `reset`, even if the world has swallowed it. */
  fault: Fault | undefined = undefined;
  private fuel = 0;
  private value: unknown = NO_VALUE;
  private valueSite = -1;
  private company: readonly Meter[] = [];
  private readonly talents: readonly string[];
  private readonly steps: number;
  private readonly maxDepth: number;

  constructor(talents: readonly string[]) {
    this.talents = talents;
    this.steps = BASE_STEPS + STEPS_PER_TALENT * talents.length;
    // Every talent may add a level of `super`.
    this.maxDepth = BASE_DEPTH + 2 * talents.length;
  }

  /** The talent whose code is running. */
  get talent(): string | undefined {
    return this.talents[Math.floor(this.at / SITES_PER_TALENT)];
  }

  /** Whether any of the role's code has returned since `reset`. */
  get hasRun(): boolean {
    return this.valueSite >= 0;
  }

  /** `company` is the meters of all roles in the call, by side. */
  reset(company: readonly Meter[]): void {
    this.company = company;
    this.at = -1;
    this.valueSite = -1;
    this.depth = 0;
    this.fault = undefined;
    this.refuel();
  }

  /** Restores the allowance of steps, or sets it back to what an earlier call returned. A world calls this each turn. */
  refuel(steps: number = this.steps): number {
    const left = this.fuel;
    this.fuel = steps;
    return left;
  }

  step(site: number): void {
    this.at = site;
    if (--this.fuel < 0)
      throw this.latch('fuel', `It ran more than ${this.steps} steps at once: a loop may never end`, site);
  }

  enter(site: number): number {
    const outer = this.at;
    this.step(site);
    if (++this.depth > this.maxDepth) {
      throw this.latch(
        'depth',
        `Its calls nested more than ${this.maxDepth} deep: something calls itself without end`,
        site,
      );
    }
    this.value = NO_VALUE;
    return outer;
  }

  leave<Value>(outer: number, value: Value): Value {
    // A bad result is the fault of the talent that made it, not of those that passed it on.
    if (!Object.is(value, this.value)) {
      this.value = value;
      this.valueSite = this.at;
    }
    this.depth--;
    this.at = outer;
    return value;
  }

  /**
   * What to throw for an error in this role's code or, with `inResult`, in the value that it last returned. An error
   * that is already blamed on someone stays theirs.
   */
  blame(error: unknown, inResult = false): unknown {
    if (error instanceof Fault || error instanceof WorldError) return error;
    if (!isStackOverflow(error)) return this.latch('error', messageOf(error), inResult ? this.valueSite : this.at);
    if (this.company.some((meter) => meter !== this && meter.depth > 0)) {
      this.fault ??= new Fault({
        code: 'depth',
        message: 'The roles filled the stack between them',
        side: null,
        site: null,
      });
    }
    return this.latch('depth', 'Its calls nested too deep: something calls itself without end', this.at);
  }

  private latch(code: GuestFault['code'], message: string, site: number): Fault {
    this.fault ??= new Fault({ code, message, side: this.company.indexOf(this), site: site < 0 ? null : site });
    return this.fault;
  }
}
