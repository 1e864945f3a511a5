import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineWorld } from '../../engine/index.ts';
import { packageFile } from '../../engine/package-file.ts';

/** A copy of the world that `init` writes, to be edited. */
export function draftWorld() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'delta world ')));
  cpSync(packageFile('templates/world'), folder, { recursive: true });
  const path = (name: string) => join(folder, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const write = (name: string, text: string) => writeFileSync(path(name), text);
  return {
    path,
    write,
    edit(name: string, from: string | RegExp, to: string) {
      const edited = read(name).replace(from, to);
      if (edited === read(name)) throw new Error(`${name} has no ${from}`);
      write(name, edited);
    },
    /** Where a piece of text stands. */
    placeOf: (name: string, text: string) => ({
      file: path(name),
      line:
        read(name)
          .split('\n')
          .findIndex((line) => line.includes(text)) + 1,
    }),
    world: (more = {}) =>
      defineWorld({
        name: 'mine',
        description: 'Robots dig.',
        api: path('robot.ts'),
        base: 'Robot',
        guest: path('guest.ts'),
        examples: [read('increments/gold-fever.ts')],
        ...more,
      }),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
