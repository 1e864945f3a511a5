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
    const suspects = meters.length === 1 ? meters : meters.filter((meter) => meter.at >= 0);
    const suspect = suspects.length === 1 ? suspects[0] : undefined;
    const blamed = suspect ? suspect.blame(error, suspect.at < 0) : error;
    if (blamed instanceof Fault) return { fault: blamed.details };
    if (suspects.length < 2) throw blamed;
    return { fault: { code: 'error', message: messageOf(error), side: null, site: null } };
  }
}
