import { refuseExisting, roleFileName } from '../engine/role-file.ts';

export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
}

/** Where a new role goes. An existing file is refused now, before any work is spent. */
export function newRolePath(species: string, { output, force }: OutputFlags): string {
  const path = output ?? roleFileName(species);
  if (!force) refuseExisting(path);
  return path;
}
