import type { TypeName } from '../battle/vocabulary.ts';
import { pascalCase } from '../engine/identifier.ts';
import type { Birth } from './birth.ts';

export type Starter = readonly [name: string, category: 'Physical' | 'Special', power: number];

const TACKLE: Starter = ['Tackle', 'Physical', 40];

/** Plain attacks of equal power, so that no type starts ahead. */
const STARTERS: Readonly<Record<TypeName, Starter>> = {
  Normal: ['Head Bump', 'Physical', 60],
  Fire: ['Cinder Spit', 'Special', 60],
  Water: ['Water Jet', 'Special', 60],
  Electric: ['Jolt', 'Special', 60],
  Grass: ['Vine Lash', 'Physical', 60],
  Ice: ['Frost Puff', 'Special', 60],
  Fighting: ['Palm Strike', 'Physical', 60],
  Poison: ['Venom Spit', 'Special', 60],
  Ground: ['Dirt Kick', 'Physical', 60],
  Flying: ['Wing Beat', 'Physical', 60],
  Psychic: ['Mind Push', 'Special', 60],
  Bug: ['Pincer Nip', 'Physical', 60],
  Rock: ['Stone Bash', 'Physical', 60],
  Ghost: ['Haunt', 'Special', 60],
  Dragon: ['Drake Breath', 'Special', 60],
  Dark: ['Cheap Shot', 'Physical', 60],
  Steel: ['Iron Knock', 'Physical', 60],
  Fairy: ['Glimmer', 'Special', 60],
};

function starterSource([name, category, power]: Starter, type: TypeName, className: string): string {
  const talentClass = pascalCase(name);
  const tags = category === 'Physical' ? ", tags: ['contact']" : '';
  return `@Increment({ name: '${name}', effect: 'A plain ${type} attack.' })
class ${talentClass} extends ${className} {
  @Move({ type: '${type}', category: '${category}', power: ${power}${tags} })
  ${talentClass.replace(/^./, (first) => first.toLowerCase())}(): void {
    this.strike();
  }
}
`;
}

/** Tackle, and one move of the role's first type. */
export function innateMoves([type = 'Normal']: readonly TypeName[]): (readonly [Starter, TypeName])[] {
  return [
    [TACKLE, 'Normal'],
    [STARTERS[type], type],
  ];
}

export function innateTalents({ types }: Birth, className: string): string[] {
  return innateMoves(types).map(([starter, type]) => starterSource(starter, type, className));
}
