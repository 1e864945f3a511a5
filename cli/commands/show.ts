import { talentsOf } from '../../engine/role.ts';
import { readRoleFile } from '../../engine/role-file.ts';
import { movesOf } from '../../pokemon/moves.ts';
import { scriptOf } from '../../pokemon/script/write.ts';
import { type Outcome, plain } from '../output.ts';
import { roleText } from '../views/role.ts';
import { isCreature, onlyForPokemon, type WorldFlags, worldFor } from '../world.ts';

export async function show(path: string, flags: WorldFlags & { code?: boolean; script?: boolean }): Promise<Outcome> {
  const world = await worldFor(flags);
  const role = await readRoleFile(path, world);
  if (flags.script) {
    if (!isCreature(role, world)) throw onlyForPokemon('--script');
    const script = scriptOf(role);
    return { json: script, text: () => plain(JSON.stringify(script, null, 2)) };
  }
  const talents = talentsOf(role).map(({ name, effect }) => ({ name, effect }));
  const details = isCreature(role, world) ? { ...role.birth, moves: movesOf(role) } : { birth: role.birth };
  const json = { name: role.name, ...details, talents };
  if (!flags.code) return { json, text: () => roleText(role, world) };

  const [{ withEngine }, { highlight }] = await Promise.all([import('../wiring.ts'), import('../views/code.ts')]);
  const code = await withEngine(world, {}, (engine) => engine.code(role));
  return { json: { ...json, code }, text: () => highlight(code) };
}
