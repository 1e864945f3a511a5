// Roles that the law is calibrated on, for both its benchmark and its tests.
import type { MoveOptions } from '../../battle/move.ts';
import { type Category, TYPES, type TypeName } from '../../battle/vocabulary.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Role } from '../../engine/role.ts';
import type { Birth, BirthSettings } from '../../pokemon/birth.ts';
import type { Creature } from '../../pokemon/rivals/index.ts';

export type Specimen = Pick<Creature, 'birth' | 'talents'>;

export function ability(name: string, members: string): string {
  return `@Increment({ name: '${name}', effect: 'As its name says.' })\nclass Talent extends PokemonBase {\n${members}\n}`;
}

export function move(
  name: string,
  type: TypeName,
  category: Category,
  more: Partial<MoveOptions>,
  body: string = 'this.strike();',
): string {
  const options = JSON.stringify({ name, type, category, ...more });
  return ability(name, `@Move(${options}) use${name.replace(/\W/g, '')}(): void { ${body} }`);
}

/** Attacks of 30 to 50 power, a talent each. */
export function weakMoves(count: number, from: number = 0): string[] {
  return Array.from({ length: count }, (_, index) =>
    move(`Poke ${from + index}`, TYPES[index % TYPES.length] ?? 'Normal', 'Physical', { power: 30 + (index % 5) * 5 }),
  );
}

export function assemble(engine: Engine<Birth, BirthSettings>, { birth, talents }: Specimen): Promise<Role<Birth>> {
  return engine.assemble(
    birth,
    talents.map((source) => ({ source })),
  );
}
