import type { Role } from '../../engine/role.ts';
import type { Birth, BirthSettings } from '../../pokemon/birth.ts';
import { RIVALS, STARTERS } from '../../pokemon/rivals/index.ts';
import type { PokemonContext } from './context.ts';

interface Design {
  readonly birth: BirthSettings;
  readonly talents: readonly string[];
}

type Built<Member> = Member & { readonly role: Role<Birth> };

/** The game's own creatures, built. */
export interface Cast {
  readonly rivals: readonly Built<(typeof RIVALS)[number]>[];
  readonly starters: readonly Built<(typeof STARTERS)[number]>[];
}

/** Their talents extend the base class or their own species' class, and so are renamed along with it. */
export async function buildDesign(
  { engine }: Pick<PokemonContext, 'engine'>,
  { birth, talents }: Design,
  species = birth.species,
): Promise<Role<Birth>> {
  const increments = talents.map((source) => ({
    source: source.replace(/^(class \S+ extends )\S+/m, `$1${engine.world.base}`),
    author: { proxy: 'game' },
  }));
  return engine.assemble({ ...birth, species }, increments);
}

export async function buildCast(context: Pick<PokemonContext, 'engine'>): Promise<Cast> {
  const build = <Member extends Design>(members: readonly Member[]): Promise<Built<Member>[]> =>
    Promise.all(members.map(async (member) => ({ ...member, role: await buildDesign(context, member) })));
  return { rivals: await build(RIVALS), starters: await build(STARTERS) };
}
