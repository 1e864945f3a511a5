import { existsSync } from 'node:fs';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { DeltaError } from '../../engine/errors.ts';
import { quote } from '../../engine/identifier.ts';
import { packageFile } from '../../engine/package-file.ts';
import { fileError } from '../../engine/text-file.ts';
import { inline, type Outcome } from '../output.ts';

function manifest(name: string, folder: string): string {
  // This very copy, by its path: the name may be someone else's in a registry.
  const copy = `file:${relative(folder, packageFile('.')).replaceAll('\\', '/')}`;
  const content = {
    name,
    private: true,
    type: 'module',
    scripts: { test: 'node --test' },
    dependencies: { 'delta-engine': copy },
  };
  return `${JSON.stringify(content, null, 2)}\n`;
}

export async function init(folder: string): Promise<Outcome> {
  const template = packageFile('templates/world');
  const hasManifest = existsSync(join(folder, 'package.json'));
  const files = [...(await readdir(template)), ...(hasManifest ? [] : ['package.json'])];
  const taken = files.filter((file) => existsSync(join(folder, file)));
  if (taken.length > 0)
    throw new DeltaError(
      'input',
      'exists',
      `${folder} already has ${taken.join(', ')}, and is left as it is. Choose another folder.`,
    );

  const name =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'world';
  try {
    await cp(template, folder, { recursive: true });
    const world = join(folder, 'world.ts');
    await writeFile(world, (await readFile(world, 'utf8')).replace("'mine'", quote(name)));
    if (!hasManifest) await writeFile(join(folder, 'package.json'), manifest(name, resolve(folder)));
  } catch (cause) {
    throw fileError('write', folder, cause);
  }
  const shown = inline(/\s/.test(folder) ? JSON.stringify(folder) : folder);
  const text = `Wrote a small world to ${shown}: ${files.join(', ')}. Next:
  npx delta-engine check ${shown}
  npx delta-engine new Digger --world ${shown}
  npx delta-engine apply digger.role.json ${shown}/increments/gold-fever.ts --world ${shown}`;
  return { json: { status: 'created', folder, files }, text: () => text };
}
