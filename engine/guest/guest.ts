import type { Scenery } from './compare/scenery.ts';
import type { Luck } from './luck.ts';
import type { Meter } from './meter.ts';
import type { CompiledAction } from './protocol.ts';

/** A role inside the sandbox. */
export interface LoadedRole<Base extends object = object, Birth = unknown> {
  /** The merged class. Construct it afresh for each bout. */
  readonly Class: Base;
  readonly birth: Birth;
  readonly talents: readonly string[];
  readonly meter: Meter;
  /** Reads the decorated methods, oldest first. An error thrown by `read` is blamed on that decorator. */
  mapActions<Result>(read: (action: CompiledAction) => Result): Result[];
}

export interface Bout {
  readonly turns: number;
  readonly won: boolean;
}

/** A set-up run that reaches code which random bouts may miss. */
export interface Situation {
  readonly name: string;
  play(): void;
}

/** The half of a world that runs in the sandbox: the default export of its `guest` module. */
export interface Guest<Base extends object = object, Birth = unknown, Ready = unknown> {
  /** Classes and objects that role code is handed, besides what the API module exports. All are frozen deeply. */
  readonly shared?: readonly object[];
  /** Called once for a role, whose result is kept for later calls. It must hold no state of a bout. */
  prepare(role: LoadedRole<Base, Birth>): Ready;
  /** One of a trial's random runs. It must follow from the role and the luck alone. */
  bout(role: Ready, luck: Luck): Bout;
  /** Played after the bouts, each before the next is asked for. `focus` is the talent on trial, if there is one. */
  situations?(role: Ready, focus: string | undefined): Iterable<Situation>;
  /** Lets the lab compare two roles by their behaviour. */
  readonly scenery?: Scenery<Ready>;
  /** What the host can call through `engine.run`, with plain data in and out. */
  readonly entries?: Readonly<Record<string, (roles: readonly Ready[], input: never) => unknown>>;
}
