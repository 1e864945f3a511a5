import { TYPES, type TypeName } from './vocabulary.ts';

type Matchups = readonly [strong: TypeName[], weak: TypeName[], none?: TypeName];

// biome-ignore format: one attacking type a line
const MATCHUPS: Readonly<Record<TypeName, Matchups>> = {
  Normal: [[], ['Rock', 'Steel'], 'Ghost'],
  Fire: [['Grass', 'Ice', 'Bug', 'Steel'], ['Fire', 'Water', 'Rock', 'Dragon']],
  Water: [['Fire', 'Ground', 'Rock'], ['Water', 'Grass', 'Dragon']],
  Electric: [['Water', 'Flying'], ['Electric', 'Grass', 'Dragon'], 'Ground'],
  Grass: [['Water', 'Ground', 'Rock'], ['Fire', 'Grass', 'Poison', 'Flying', 'Bug', 'Dragon', 'Steel']],
  Ice: [['Grass', 'Ground', 'Flying', 'Dragon'], ['Fire', 'Water', 'Ice', 'Steel']],
  Fighting: [['Normal', 'Ice', 'Rock', 'Dark', 'Steel'], ['Poison', 'Flying', 'Psychic', 'Bug', 'Fairy'], 'Ghost'],
  Poison: [['Grass', 'Fairy'], ['Poison', 'Ground', 'Rock', 'Ghost'], 'Steel'],
  Ground: [['Fire', 'Electric', 'Poison', 'Rock', 'Steel'], ['Grass', 'Bug'], 'Flying'],
  Flying: [['Grass', 'Fighting', 'Bug'], ['Electric', 'Rock', 'Steel']],
  Psychic: [['Fighting', 'Poison'], ['Psychic', 'Steel'], 'Dark'],
  Bug: [['Grass', 'Psychic', 'Dark'], ['Fire', 'Fighting', 'Poison', 'Flying', 'Ghost', 'Steel', 'Fairy']],
  Rock: [['Fire', 'Ice', 'Flying', 'Bug'], ['Fighting', 'Ground', 'Steel']],
  Ghost: [['Psychic', 'Ghost'], ['Dark'], 'Normal'],
  Dragon: [['Dragon'], ['Steel'], 'Fairy'],
  Dark: [['Psychic', 'Ghost'], ['Fighting', 'Dark', 'Fairy']],
  Steel: [['Ice', 'Rock', 'Fairy'], ['Fire', 'Water', 'Electric', 'Steel']],
  Fairy: [['Fighting', 'Dragon', 'Dark'], ['Fire', 'Poison', 'Steel']],
};

const CHART: ReadonlyMap<TypeName, ReadonlyMap<TypeName, number>> = new Map(
  TYPES.map((attacking) => {
    const [strong, weak, none] = MATCHUPS[attacking];
    const factor = (type: TypeName): number =>
      type === none ? 0 : strong.includes(type) ? 2 : weak.includes(type) ? 0.5 : 1;
    return [attacking, new Map(TYPES.map((type) => [type, factor(type)]))];
  }),
);

/** The type chart: 0, 0.5, 1 or 2. */
export function typeFactor(attacking: TypeName, defending: TypeName): number {
  return CHART.get(attacking)?.get(defending) ?? 1;
}

/** The chart alone against all of a fighter's types, with no talent asked. */
export function chartFactor(attacking: TypeName, defending: readonly TypeName[]): number {
  return defending.reduce((product, type) => product * typeFactor(attacking, type), 1);
}
