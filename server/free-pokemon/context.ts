import type { Birth, BirthSettings } from '../../pokemon/birth.ts';
import type { Core } from '../context.ts';

export type PokemonContext = Core<Birth, BirthSettings>;
