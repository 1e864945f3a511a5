import type { Reason } from './errors.ts';
import type { Luck } from './guest/luck.ts';
import type { Role } from './role.ts';
import type { RunResult, TrialResult } from './runner.ts';

export interface LawCase<Birth> {
  /** The role as it would be. */
  readonly role: Role<Birth>;
  readonly trial: TrialResult;
  /** A seed that players do not know, so that they cannot fit a role to the law's own runs. */
  readonly secret: number;
  /** Calls one of the world's entry points in the sandbox. */
  run(entry: string, roles: readonly Role<Birth>[], input: unknown): Promise<RunResult>;
}

/** Judges a role that has passed its trial. A reason refuses it. */
export type Law<Birth> = (lawCase: LawCase<Birth>) => Reason | undefined | Promise<Reason | undefined>;

/** A game, as the engine sees it. `Settings` is what a player gives for a new role, and `Birth` its checked form. */
export interface World<Birth = unknown, Settings = Birth> {
  readonly name: string;
  /** Recorded in each role. A role of a later version is not opened. */
  readonly version: number;
  /** A few sentences that tell a model what the game is. */
  readonly description: string;

  /**
   * The path of a TypeScript module. Increments may name whatever it exports, and those declarations, with their doc
   * comments, are the prompt. `@sealed` on a class or method forbids overriding it; `@internal` hides it.
   */
  readonly api: string;
  /** The class, exported by `api`, that every role extends. */
  readonly base: string;
  /** Method decorators, exported by `api`, that mark a method as an action which the world calls. */
  readonly decorators?: readonly string[];
  /** The path of a TypeScript module whose default export is a `Guest`. It runs only in the sandbox. */
  readonly guest: string;

  /** Checks settings and fills in defaults, or throws a `DeltaError`. Given its own result, it returns the same. */
  birth(settings: Settings): Birth;
  nameOf(birth: Birth): string;
  /** The increments that a role is born with. */
  innate?(birth: Birth, className: string): readonly string[];

  /** Increments that show a model how the API is used. */
  readonly examples?: readonly string[];
  /** Folders of wishes and references for the lab, by name. */
  readonly suites?: Readonly<Record<string, string>>;
  /** Reads a description of a role, in a format of the world's own, as birth settings and a wish for each talent. */
  readScript?(text: string): Promise<{ readonly settings: Settings; readonly wishes: readonly string[] }>;
  /** For the lab's long-growth experiment: a role to start from, and any number of talents that fit on one role. */
  readonly patchwork?: {
    readonly settings: Settings;
    talent(luck: Luck, index: number): Promise<{ readonly wish: string; readonly reference: string }>;
  };
  /** By name. `open`, which allows whatever runs, always exists. */
  readonly laws?: Readonly<Record<string, Law<Birth>>>;
}

export function defineWorld<Birth, Settings = Birth>(world: World<Birth, Settings>): World<Birth, Settings> {
  return Object.freeze(world);
}
