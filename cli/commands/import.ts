import type { Command } from 'commander';
import type { Role } from '../../engine/role.ts';
import { writeRoleFile } from '../../engine/role-file.ts';
import { type ImportedTalent, importScript } from '../../pokemon/script/import.ts';
import { readScriptFile } from '../../pokemon/script/read.ts';
import { pokemon } from '../../pokemon/world.ts';
import { colors, indent, inline, note, noteColors, type Outcome, plain } from '../output.ts';
import { rescueAndThrow } from '../rescue.ts';
import { newRolePath, type OutputFlags } from '../role-path.ts';
import { type ProxyFlags, refuseStrayModel, withEngine } from '../wiring.ts';

function talentText(talent: ImportedTalent): string {
  const name = inline(talent.name);
  if (talent.status === 'evolved') return `${colors.green('✓')} ${colors.bold(name)}: ${inline(talent.effect)}`;
  return `${colors.red('✗')} ${colors.bold(name)} was refused:\n${indent(plain(talent.reason.message))}`;
}

export async function importRole(
  scriptPath: string,
  flags: ProxyFlags & OutputFlags,
  command: Command,
): Promise<Outcome> {
  refuseStrayModel(command);
  const script = await readScriptFile(scriptPath);
  const path = await newRolePath(script.species, flags);
  let soFar: Role | undefined;
  const onTalent = ({ name, status }: ImportedTalent, role: Role): void => {
    soFar = role;
    note(`· ${name}: ${status === 'evolved' ? 'granted' : 'refused'}`, noteColors.dim);
  };
  const { role, talents } = await withEngine(pokemon, flags, (engine) =>
    importScript(engine, script, { onTalent }),
  ).catch(async (error: unknown) => {
    // The answers so far have been paid for. An earlier file is not given up for part of a role.
    if (!soFar?.lineage.length) throw error;
    await writeRoleFile(path, soFar).catch(() => rescueAndThrow(soFar, error));
    note(`The import stopped. The ${soFar.lineage.length} talents granted so far are in ${path}.`);
    throw error;
  });
  await writeRoleFile(path, role, { overwrite: flags.force }).catch((error: unknown) => rescueAndThrow(role, error));
  const granted = talents.filter(({ status }) => status === 'evolved').length;
  const summary = inline(`${role.name} has ${granted} of the script's ${talents.length} talents. Saved to ${path}.`);
  return {
    json: { talents, path, role },
    text: () => [...talents.map(talentText), summary].join('\n'),
    refused: granted < talents.length,
  };
}
