// Everything that an increment can name. This is part of the role file format: add to it, but never take away.
export { Move } from '../../battle/move.ts';
export { PokemonBase } from '../../battle/views/pokemon-base.ts';
export { CATEGORIES, STATS, STATUSES, TERRAINS, TYPES, WEATHERS } from '../../battle/vocabulary.ts';
