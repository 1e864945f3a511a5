import type { Bout } from './guest.ts';
import { Fault, type Meter, messageOf } from './meter.ts';
import type { GuestFault } from './protocol.ts';

type Attempt<Output> = { readonly output: Output } | { readonly fault: GuestFault; readonly output?: Output };

/** Runs world code that calls role code. Only an error of the world's own is thrown. */
export function attempt<Output>(meters: readonly Meter[], run: () => Output): Attempt<Output> {
  for (const meter of meters) meter.reset(meters);
  try {
    const output = run();
    for (const { fault } of meters) if (fault) return { fault: fault.details, output };
    return { output };
  } catch (error) {
    const suspects = meters.filter((meter) => meter.at >= 0 || (meters.length === 1 && meter.hasRun));
    const suspect = suspects.length === 1 ? suspects[0] : undefined;
    const blamed = suspect ? suspect.blame(error, suspect.at < 0) : error;
    if (blamed instanceof Fault) return { fault: blamed.details };
    if (suspects.length < 2) throw blamed;
    return { fault: { code: 'error', message: messageOf(error), side: null, site: null } };
  }
}

export function checkedBout(bout: Bout): Bout {
  if (Number.isInteger(bout?.turns) && bout.turns >= 0 && typeof bout.won === 'boolean') return bout;
  throw new Error('bout must return { turns, won }, with a whole number and a boolean');
}
