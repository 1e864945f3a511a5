import { refuseExisting } from '../engine/role-file.ts';

export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
}

/** Where a new role goes. An existing file is refused now, before any work is spent. */
export function newRolePath(species: string, { output, force }: OutputFlags): string {
  const words = species.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['role'];
  const path = output ?? `${words.join('-')}.role.json`;
  if (!force) refuseExisting(path);
  return path;
}
