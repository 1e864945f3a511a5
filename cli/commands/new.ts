import type { Stats } from '../../battle/vocabulary.ts';
import { DeltaError } from '../../engine/errors.ts';
import { writeRoleFile } from '../../engine/role-file.ts';
import { BASE_STATS } from '../../pokemon/birth.ts';
import { statNamed } from '../../pokemon/script/script.ts';
import { inline, type Outcome } from '../output.ts';
import { newRolePath, type OutputFlags } from '../role-path.ts';
import { roleText } from '../views/role.ts';
import { withEngine } from '../wiring.ts';

interface NewFlags extends OutputFlags {
  readonly types: readonly string[];
  readonly stats?: string;
  readonly gender?: string;
}

const items = (text: string): string[] => text.split(/[,/]/).flatMap((item) => item.trim() || []);

/** Named, or all six in their usual order. */
function parseStats(text: string): Partial<Stats> {
  const given = items(text);
  const entries = given.map((item, index) => {
    const [, name, value] = /^(?:(.+?)\s*[=:]\s*)?(-?[\d.]+)$/.exec(item) ?? [];
    const stat = name ? statNamed(name) : given.length === BASE_STATS.length ? BASE_STATS[index] : undefined;
    if (stat && value) return [stat, Number(value)];
    throw new DeltaError(
      'input',
      'usage',
      `--stats cannot read "${item}". Write hp=100,speed=120, naming any of ${BASE_STATS.join(', ')}.`,
    );
  });
  const stats = Object.fromEntries(entries);
  if (Object.keys(stats).length < entries.length) throw new DeltaError('input', 'usage', '--stats names a stat twice.');
  return stats;
}

export async function newRole(species: string, flags: NewFlags): Promise<Outcome> {
  const path = newRolePath(species, flags);
  const { gender, stats = '' } = flags;
  const settings = { species, types: flags.types.flatMap(items), stats: parseStats(stats), ...(gender && { gender }) };
  const role = await withEngine({}, (engine) => engine.create(settings));
  await writeRoleFile(path, role, { overwrite: flags.force });
  return { json: { status: 'created', path, role }, text: () => `${roleText(role)}\n\nSaved to ${inline(path)}.` };
}
