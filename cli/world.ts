import { DeltaError } from '../engine/errors.ts';
import type { Role } from '../engine/role.ts';
import type { World } from '../engine/world.ts';
import type { Birth } from '../pokemon/birth.ts';
import { pokemon } from '../pokemon/world.ts';

export interface WorldFlags {
  readonly world?: string;
}

/** Only the command line names a world. A role file never does. */
export async function worldFor({ world }: WorldFlags): Promise<World> {
  return world === undefined ? (pokemon as World) : (await import('../engine/load-world.ts')).loadWorld<unknown>(world);
}

/** Free Pokémon has views of its own: moves, stats and battle logs. */
export function isPokemon(world: World): boolean {
  return world.api === pokemon.api;
}

export function isCreature(role: Role, world: World): role is Role<Birth> {
  return isPokemon(world) && role.world.name === world.name;
}

export function onlyForPokemon(what: string): DeltaError {
  return new DeltaError('input', 'usage', `${what} is only for Free Pokémon.`);
}
