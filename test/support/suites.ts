import { loadSuite } from '../../lab/suite.ts';
import { pokemon } from '../../pokemon/index.ts';
import { fighter, grow } from './arena.ts';

/** Gives `after(roleId, step)`: a suite's role once the references up to that step, counted from 1, are applied. */
export async function suiteRoles(name: string) {
  const { roles } = await loadSuite(pokemon, name);
  return async (id: string, step: number) => {
    const { settings, steps } = roles.find((role) => role.id === id);
    return grow(await fighter(settings), ...steps.slice(0, step).map(({ reference }) => reference));
  };
}
