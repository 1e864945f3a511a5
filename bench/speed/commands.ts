// Each command from a cold start, with the caches that an earlier run leaves.
import { execFileSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRoleFile } from '../../engine/index.ts';
import { packageFile } from '../../engine/package-file.ts';
import { medianMs } from '../measure.ts';
import { scratchFolder } from '../operations/programs.ts';
import { newTalent, roleWith, scriptWith, withEngine } from './inputs.ts';
import type { Yardstick } from './showdown.ts';
import { ms, row, times } from './table.ts';

export const CLI = [process.execPath, packageFile('dist/cli/main.js')] as const;

export function run(cwd: string, [program = '', ...args]: readonly string[]): void {
  execFileSync(program, args, { cwd, stdio: 'ignore', env: { ...process.env, DELTA_PROXY: 'offline' } });
}

export async function timeCommands(showdown: Yardstick): Promise<void> {
  const folder = scratchFolder();
  const nodeMs = await medianMs(9, 1, () => run(folder, [process.execPath, '-e', '0']));
  row('node -e 0', ms(nodeMs));
  const time = async (name: string, isLight: boolean, args: readonly string[], role?: string): Promise<void> => {
    const spentMs = await medianMs(isLight ? 7 : 3, 1, () => {
      if (role) copyFileSync(join(folder, role), join(folder, 'role.json'));
      run(folder, [...CLI, ...args]);
    });
    row(
      name,
      ms(spentMs),
      isLight ? `${times(spentMs / nodeMs)} node -e 0` : `${times(spentMs / showdown.ms)} Showdown's 100`,
    );
  };

  await time('--help', true, ['--help']);
  await time('new', false, ['new', 'Green-Bug', '--types', 'Bug', '--force']);
  writeFileSync(join(folder, 'script.json'), scriptWith(6));
  await time('import, 6 talents', false, ['import', 'script.json', '--force']);
  for (const talents of [4, 1000]) {
    const file = `${talents}.json`;
    await writeRoleFile(join(folder, file), await withEngine((engine) => roleWith(engine, talents)));
    writeFileSync(join(folder, 'talent.ts'), newTalent());
    for (const command of ['show', 'log', 'undo'])
      await time(`${command}, ${talents} talents`, true, [command, 'role.json'], file);
    await time(`wish, ${talents} talents`, false, ['wish', 'role.json', 'Learn a Water move with 60 power'], file);
    await time(`trial, ${talents} talents`, false, ['trial', file]);
    if (talents > 4) continue;
    await time('wish, for an official move by name', false, ['wish', 'role.json', 'Teach me Flamethrower'], file);
    await time('apply', false, ['apply', 'role.json', 'talent.ts'], file);
    await time('battle', false, ['battle', file, file]);
  }
}
