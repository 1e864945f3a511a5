// A clause is read by taking its items, in any order. A reading counts only if it took every item that means something.
import type { Effect, MoveFilter, Side, TalentKind, Trigger } from '../tree.ts';
import type { Item, Sense, Senses, Sky, Who } from '../words/item.ts';
import { has } from '../words/mechanics.ts';

export interface Context {
  readonly kind: TalentKind;
  /** Who holds each state that earlier talents define, by its name in lower case. */
  readonly states: ReadonlyMap<string, { readonly name: string; readonly holder: Side }>;
  /** The fighter that the clause before spoke of, for "… and falls asleep". */
  readonly subject?: Side | 'both';
  /** The effect before this one in the sentence, and the last one of the sentence before. */
  readonly previous?: Effect;
  readonly before?: Effect;
  /** The moves that the latest modifier spoke of. */
  readonly earlierMoves?: MoveFilter;
  /** What "any other weather" leaves out. */
  readonly earlierSkies?: readonly Sky[];
  readonly trigger?: Trigger;
  /** The sentence has a duration or a state, so a move speaks of more than its own strike. */
  readonly lasting?: boolean;
  /** An accuracy follows, so the clause is about the foe. */
  readonly isAimed?: boolean;
  /** The clause has a chance. */
  readonly chancy?: boolean;
  /** What follows is what the clause pays for: "lower Defense to raise Attack". */
  readonly isPrice?: boolean;
  /** A state may be one that a later talent brings. */
  readonly looksAhead?: boolean;
  /** Colour and restatements that no reading takes may be passed over. */
  readonly isLenient?: boolean;
  readonly hasStates?: boolean;
  /** The chance of the latest effect, for "this chance is doubled in rain". */
  readonly earlierChance?: number;
  /** The state that was last placed, for "per counter". */
  readonly latest?: string;
  /** The stats that were last spoken of, for "raises it by 2 stages instead". */
  readonly earlierStats?: Senses['statList'];
  /** The clause is the whole wish. */
  readonly alone?: boolean;
  /** What follows says what the clause's noun does to damage: "a shield that halves …". */
  readonly described?: boolean;
}

const LIGHT: readonly Sense[] = ['be', 'have', 'make', 'deal', 'filler', 'also', 'equal', 'etcetera'];

export class Clause {
  readonly items: readonly Item[];
  readonly context: Context;
  private taken = 0;
  private readonly senses = new Set<string>();

  /** At most 30 items: what is taken is kept as bits. */
  constructor(items: readonly Item[], context: Context) {
    this.items = items;
    this.context = context;
    for (const { senses } of items) for (const sense in senses) this.senses.add(sense);
  }

  /** Puts every item back. */
  reset(): this {
    this.taken = 0;
    return this;
  }

  get isMove(): boolean {
    return this.context.kind === 'move';
  }

  /** The first item with this sense that is not yet taken. */
  find(sense: Sense, test?: (item: Item) => unknown): Item | undefined {
    if (!this.senses.has(sense)) return undefined;
    return this.items.find(
      (item, index) => item.senses[sense] !== undefined && !(this.taken & (1 << index)) && (!test || test(item)),
    );
  }

  claim<Found extends Item | undefined>(item: Found): Found {
    if (item) this.taken |= 1 << this.items.indexOf(item);
    return item;
  }

  take(sense: Sense, test?: (item: Item) => unknown): Item | undefined {
    return this.claim(this.find(sense, test));
  }

  takeAll(sense: Sense, test?: (item: Item) => unknown): void {
    while (this.take(sense, test));
  }

  /** Takes the first of these senses that is there. */
  any(...senses: Sense[]): Item | undefined {
    for (const sense of senses) {
      const item = this.take(sense);
      if (item) return item;
    }
    return undefined;
  }

  value<Key extends Sense>(sense: Key, test?: (value: Senses[Key], item: Item) => unknown): Senses[Key] | undefined {
    return this.take(sense, test && ((item) => test(item.senses[sense] as Senses[Key], item)))?.senses[sense];
  }

  /** Takes one of these words, whatever its sense. */
  word(...texts: string[]): Item | undefined {
    return this.claim(this.rest().find(({ text }) => texts.includes(text)));
  }

  /** Whether some item has the sense, taken or not. */
  mentions(...senses: Sense[]): boolean {
    return senses.some((sense) => this.senses.has(sense));
  }

  rest(): Item[] {
    return this.items.filter((_item, index) => !(this.taken & (1 << index)));
  }

  /** What is not yet taken, but for words like "is", "has" and "makes". */
  leftOver(): Item[] {
    return this.rest().filter(({ senses }) => !LIGHT.some((sense) => senses[sense]));
  }

  get isSpent(): boolean {
    return this.leftOver().length === 0;
  }

  /** "the user's Speed", or "the Speed of the user". */
  ownerOf(item: Item | undefined): Who | undefined {
    const at = item ? this.items.indexOf(item) : -2;
    const between = this.items[at - 1]?.senses;
    const ownerAt = between?.all || between?.current ? at - 2 : at - 1;
    return (
      this.value('who', (who, other) => who.possessive && other === this.items[ownerAt]) ??
      this.value('who', (who, other) => !who.possessive && other.prep === 'of' && other === this.items[at + 1])
    );
  }

  /** Whoever is named before the verb. */
  subject(verb: Item | undefined): Who | undefined {
    return this.value(
      'who',
      (who, item) =>
        isPlain(who) && (!verb || item.start < verb.start) && (!item.prep || item.prep === 'for' || item.prep === 'of'),
    );
  }

  /** Whoever is named after the verb. */
  object(verb: Item | undefined): Who | undefined {
    return this.value(
      'who',
      (who, item) =>
        isPlain(who) &&
        (!verb || item.start > verb.start) &&
        item.prep !== 'by' &&
        item.prep !== 'from' &&
        item.text !== 'i',
    );
  }

  /** Takes a subject that only says who does it: the user, "it", or this move. */
  agent(): true {
    const [first] = this.items;
    this.take(
      'who',
      (item) =>
        item === first &&
        !item.prep &&
        isPlain(item.senses.who as Who) &&
        (item.senses.who?.side === 'user' || item.senses.who?.pronoun === 'it'),
    );
    if (this.isMove) this.value('filter', ({ self }) => self);
    // "Its thick hide reduces …", "the ice armor has a 30% chance …".
    const thing = this.take(
      'thing',
      (item) =>
        this.items.indexOf(item) === (first?.senses.who?.possessive ? 1 : 0) &&
        !item.prep &&
        this.isScenery(item) &&
        !describes(this.items[this.items.indexOf(item) + 1]),
    );
    if (thing && first?.senses.who?.side !== 'foe') this.ownerOf(thing);
    return true;
  }

  private isScenery({ senses: { thing, ...others } }: Item): boolean {
    if (!thing || Object.keys(others).some((sense) => !['flavour', 'name', 'article', 'figure'].includes(sense)))
      return false;
    return (
      !this.context.states.has(thing.name.toLowerCase()) &&
      !this.isMove &&
      !thing.proper &&
      this.items.length > 2 &&
      !thing.hints.attack
    );
  }

  /** "is burned", "gets hit". */
  isPassive(verb: Item): boolean {
    return (
      /(ed|nt|en|^hit|^struck|^hurt|^kod|asleep)\b/.test(verb.text) &&
      this.items.some(({ senses, start }) => (senses.be || senses.was) && start < verb.start)
    );
  }

  /** "My moves do 20% more except Normal ones". */
  private exception(): MoveFilter | undefined {
    const word = this.find('except');
    const next = word && this.items[this.items.indexOf(word) + 1];
    const { types = next?.senses.types?.members, tags, categories, trait } = next?.senses.filter ?? {};
    if (!next || !types === !tags || categories || trait) return undefined;
    this.claim(word);
    this.claim(next);
    return types ? { exceptTypes: types } : { exceptTags: tags };
  }

  /** The moves that the clause is about. */
  moves(test?: (filter: MoveFilter, item: Item) => unknown): MoveFilter | undefined {
    const filter = this.value('filter', test);
    // In an ability, "the move" is whichever one is being used.
    if (filter) return { ...filter, ...this.exception(), self: this.isMove && filter.self };
    // "Physical damage", "contact damage".
    const isBeforeDamage = (_value: unknown, item: Item): unknown =>
      has(this.items[this.items.indexOf(item) + 1], 'damage', 'taken', 'dealt');
    const [category, tag] = [
      this.value('category', (each, item) => isBeforeDamage(each, item) ?? /^(by|from|against)$/.test(item.prep ?? '')),
      this.value('tag', (each, item) => each !== 'recoil' && isBeforeDamage(each, item)),
    ];
    const trait = this.value('trait', (each, item) => each !== 'critical' && isBeforeDamage(each, item));
    if (trait) return { trait, categories: category && [category] };
    if (category ?? tag) return { categories: category && [category], tags: tag === undefined ? tag : [tag] };
    return mapTypes(this.value('types', (_types, item) => item.prep !== 'against' && (!test || test({}, item))));
  }
}

/** In "heavy moves", the word before this one picks out some moves. */
const describes = (next: Item | undefined): boolean => has(next, 'filter') && !next?.prep;

const isPlain = (who: Who): boolean => !who.possessive && !who.types && !who.ailments;

function mapTypes(types: Senses['types'] | undefined): MoveFilter | undefined {
  return types && { types: types.members };
}

/** `usual` is whom such an effect is usually meant for, and settles a pronoun that could be either fighter. */
export function sideOf<Usual extends Side | 'both' | undefined>(
  who: Who | undefined,
  usual: Usual,
): Side | 'both' | Usual {
  return who?.side === undefined || who.torn ? usual : who.side;
}

/** A reading of a clause. `undefined` means that it is not this one. */
export type Reading<Result> = (clause: Clause) => Result | undefined | false | 0 | '';

export function firstReading<Result>(clause: Clause, readings: readonly Reading<Result>[]): Result | undefined {
  for (const read of readings) {
    const result = read(clause.reset());
    if (result && clause.isSpent) return result;
  }
  return undefined;
}
