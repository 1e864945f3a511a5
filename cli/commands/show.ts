import { talentsOf } from '../../engine/role.ts';
import { readRoleFile } from '../../engine/role-file.ts';
import { movesOf } from '../../pokemon/moves.ts';
import { scriptOf } from '../../pokemon/script/write.ts';
import { pokemon } from '../../pokemon/world.ts';
import { type Outcome, plain } from '../output.ts';
import { roleText } from '../views/role.ts';

export async function show(path: string, flags: { code?: boolean; script?: boolean }): Promise<Outcome> {
  const role = await readRoleFile(path, pokemon);
  if (flags.script) {
    const script = scriptOf(role);
    return { json: script, text: () => plain(JSON.stringify(script, null, 2)) };
  }
  const talents = talentsOf(role).map(({ name, effect }) => ({ name, effect }));
  const json = { name: role.name, ...role.birth, moves: movesOf(role), talents };
  if (!flags.code) return { json, text: () => roleText(role) };

  const [{ withEngine }, { highlight }] = await Promise.all([import('../wiring.ts'), import('../views/code.ts')]);
  const code = await withEngine({}, (engine) => engine.code(role));
  return { json: { ...json, code }, text: () => highlight(code) };
}
