import { backUp, type Copied, restore } from '../../server/store/backup.ts';
import type { Location } from '../../server/store/store.ts';
import type { Outcome } from '../output.ts';
import { locationOf } from '../server-options.ts';

function contents({ rows: { players, roles, battles } }: Copied): string {
  return `Players: ${players}. Roles: ${roles}. Battles: ${battles}.`;
}

export async function backUpGame(file: string, flags: Location): Promise<Outcome> {
  const copied = await backUp(locationOf(flags), file);
  const { world, rows, storeName } = copied;
  return {
    json: { status: 'saved', file, world, rows },
    text: () => `Saved ${storeName} as ${file}. ${contents(copied)}`,
  };
}

export async function restoreGame(file: string, flags: Location): Promise<Outcome> {
  const copied = await restore(file, locationOf(flags));
  const { world, rows, storeName } = copied;
  return {
    json: { status: 'restored', world, rows },
    text: () => `Restored ${file} into ${storeName}. ${contents(copied)}`,
  };
}
