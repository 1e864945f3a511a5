import { undo } from '../../engine/role.ts';
import { readRoleFile, updateRoleFile } from '../../engine/role-file.ts';
import { indent, inline, type Outcome } from '../output.ts';
import { lineageText } from '../views/role.ts';
import { type WorldFlags, worldFor } from '../world.ts';

export async function log(path: string, flags: WorldFlags): Promise<Outcome> {
  const role = await readRoleFile(path, await worldFor(flags));
  return { json: { name: role.name, lineage: role.lineage }, text: () => lineageText(role) };
}

export async function undoNewest(path: string, flags: WorldFlags): Promise<Outcome> {
  const { role, increment } = await updateRoleFile(path, await worldFor(flags), (before) => ({
    role: undo(before),
    increment: before.lineage.at(-1),
  }));
  const { highlight } = await import('../views/code.ts');
  return {
    json: { status: 'undone', role, increment },
    text: () =>
      `Took back ${inline(increment?.name ?? '')}. To have it again, apply this:\n\n${indent(highlight(increment?.source ?? ''))}`,
  };
}
