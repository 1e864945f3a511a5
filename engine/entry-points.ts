import type { Engine } from './engine.ts';
import { describeFault, type Fault } from './fault.ts';
import type { Role } from './role.ts';

/** Role code failed during a call of an entry point. `fault.side` says which role's. */
export class RoleFault extends Error {
  override readonly name = 'RoleFault';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(describeFault(fault));
    this.fault = fault;
  }
}

/** A guest's entry points as the host calls them: with roles in place of loaded ones, and asynchronously. */
export type EntryPoints<Guest, Birth> = Guest extends { readonly entries?: infer Entries }
  ? {
      readonly [Name in keyof Entries]: Entries[Name] extends (roles: never, ...input: infer Input) => infer Output
        ? (roles: readonly Role<Birth>[], ...input: Input) => Promise<Output>
        : never;
    }
  : never;

/**
 * Calls a world's entry points in the sandbox, typed by its guest module. Input and output are plain data.
 *
 * @example
 * import type guest from './guest.ts';
 * const game = entryPoints<typeof guest>(engine);
 * const { ore } = await game.shift([role], { seed: 1 });
 */
export function entryPoints<Guest, Birth = unknown>(
  engine: Pick<Engine<Birth, never>, 'run'>,
): EntryPoints<Guest, Birth> {
  const call =
    (name: string) =>
    async (roles: readonly Role<Birth>[], input?: unknown): Promise<unknown> => {
      const result = await engine.run(name, roles, input);
      if (result.status === 'fault') throw new RoleFault(result.fault);
      return result.output;
    };
  // Without `then`, so that the object can be returned from an async function.
  return new Proxy(
    {},
    { get: (_target, name) => (typeof name === 'string' && name !== 'then' ? call(name) : undefined) },
  ) as EntryPoints<Guest, Birth>;
}
