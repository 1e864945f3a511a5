// The pieces that a sentence is cut into: first single terms, then the phrases that they form.
import type { Ailment, Category, Stage, Terrain, TypeName, Weather } from '../../../battle/vocabulary.ts';
import type { Code, Comparison, Duration, Hints, MoveFilter, Side } from '../tree.ts';
import type { VALUED_WORDS } from './valued-words.ts';
import type { WORDS } from './vocabulary.ts';

type ValueOf<Sense extends keyof typeof VALUED_WORDS> = keyof (typeof VALUED_WORDS)[Sense];

export type Sky = Weather | Terrain | 'clear' | 'other';

/** Someone in the battle. */
export interface Who {
  /** Absent for an "it" or "its" with no one to refer to. */
  readonly side?: Side | 'both';
  readonly possessive?: boolean;
  /** A pronoun that could mean either fighter. `side` is then the sentence's subject. */
  readonly torn?: boolean;
  readonly pronoun?: 'it' | 'they';
  readonly firstPerson?: boolean;
  readonly attacker?: boolean;
  /** "Pokémon that touch it": the foe, when it hits with these moves. */
  readonly hitsWith?: MoveFilter;
  readonly types?: readonly TypeName[];
  readonly ailments?: readonly Ailment[];
}

export interface Quantity {
  readonly value: number;
  /** `share` is 30% or 1/3, and `factor` is 2x. */
  readonly unit: 'plain' | 'share' | 'factor';
  readonly most?: number;
  readonly signed?: boolean;
  /** "One time in five" can only be a chance. */
  readonly isOdds?: boolean;
}

/** So much HP. */
export interface Amount {
  readonly value: number;
  readonly of: 'maxHp' | 'hp' | 'missingHp' | 'points' | 'dealt' | 'taken' | 'damage' | 'level';
  readonly whose?: Who;
  /** The wish said "HP", and neither "max" nor "current". */
  readonly vague?: boolean;
}

export interface Formula {
  readonly words: string;
  readonly code: Code;
  readonly constant?: number;
}

export interface List<Member> {
  readonly members: readonly Member[];
  /** Joined by "or". */
  readonly either: boolean;
}

/** A thing that the player names or describes: "a wall of mud", "Storm Surge". */
export interface Thing {
  readonly name: string;
  readonly hints: Hints;
  /** Written in capitals or quotes. */
  readonly proper: boolean;
}

export interface Senses extends Record<keyof typeof WORDS, true> {
  party: ValueOf<'party'>;
  owner: ValueOf<'owner'>;
  nobody: 'foe';
  prep: ValueOf<'prep'>;
  comparison: Comparison;
  stat: string;
  figure: string;
  comparative: string;
  ailment: Ailment;
  sky: Sky;
  type: TypeName;
  category: Category;
  tag: string;
  taggedMoves: string;
  trait: NonNullable<MoveFilter['trait']>;
  moment: ValueOf<'moment'>;
  arrive: 'yes';
  span: ValueOf<'span'>;
  tally: ValueOf<'tally'>;
  perTally: ValueOf<'tally'>;
  factor: number;
  degree: number;
  likelihood: number;
  flavour: Hints;
  paraphrase: string;
  unknown: true;
  /** Words in quotes or capitals, or the name of something that the role has. */
  name: string;
  moveName: string;
  number: Quantity;

  // Only phrases have these.
  who: Who;
  statList: List<Stage | 'unclear'>;
  ailments: List<Ailment>;
  skies: List<Sky>;
  types: List<TypeName>;
  filter: MoveFilter;
  amount: Amount;
  formula: Formula;
  odds: number;
  duration: Duration;
  firstTurns: number;
  delay: number;
  /** Every so many turns. */
  cycle: number;
  repeats: Quantity;
  printedPower: number;
  printedAccuracy: number;
  powerCap: number;
  stackCap: number;
  thing: Thing;
}

export type Sense = keyof Senses;

export interface Item {
  readonly senses: Partial<Senses>;
  /** In lower case, without the preposition. */
  readonly text: string;
  /** Where it stands in the wish. */
  readonly start: number;
  readonly end: number;
  readonly prep?: Senses['prep'];
}
