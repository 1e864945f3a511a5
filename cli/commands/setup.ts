import { DeltaError } from '../../engine/errors.ts';
import { SandboxError } from '../../sandbox/contract.ts';
import { setupSandbox } from '../../sandbox/setup.ts';
import { note, type Outcome } from '../output.ts';

export async function setup(): Promise<Outcome> {
  const runtime = await setupSandbox({ onNotice: (level, message) => level === 'info' && note(message) }).catch(
    (cause: unknown) => {
      throw cause instanceof SandboxError ? new DeltaError('machine', 'sandbox', cause.message, { cause }) : cause;
    },
  );
  const { installed, node, source, isolatedVm } = runtime;
  return {
    json: { status: 'ready', ...runtime },
    text: () =>
      `The sandbox is ${installed ? 'now' : 'already'} set up.\n  Node (${source}): ${node}\n  isolated-vm: ${isolatedVm}`,
  };
}
