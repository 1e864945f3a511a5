// What many effects read alike: whom they are for, by how much, and for which moves.
import type { HookName } from '../../../battle/hooks.ts';
import { type Clause, sideOf } from '../grammar/clause.ts';
import type { Change, Modifier, MoveFilter, Side } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { filterCode, filterWords } from '../write/move-filter.ts';
import { numberCode, sidesOf, tidy } from '../write/phrasing.ts';

/** For a verb whose subject it happens to: "the target faints", "… and falls asleep". */
export function undergoer(c: Clause, verb: Item | undefined, usual: Side = 'user'): Side | 'both' {
  const [first, second] = [c.subject(verb), c.subject(verb)];
  // In "the user makes the target faint", the first is only the cause.
  if (second) return first?.side === 'foe' && second.side !== 'foe' ? 'both' : sideOf(second, 'foe');
  if (
    first &&
    first.pronoun === 'it' &&
    c.find('make', ({ start }) => start < (verb?.start ?? 0)) &&
    c.items[0]?.senses.who !== first
  )
    return 'foe';
  if (c.isMove) c.value('filter', ({ self }) => self);
  return first?.side ?? c.context.subject ?? usual;
}

/** For a verb that is done to someone: "heals the user", or with no object "the user heals". */
export function receiver(c: Clause, verb: Item | undefined, usual: Side): Side | 'both' {
  const object = c.object(verb);
  if (!object) return c.value('who', ({ torn }) => torn) ? usual : undergoer(c, verb, usual);
  c.agent();
  return sideOf(object, usual);
}

const VAGUE_RISES = [0.1, 0.5, 1];

/** A multiplier: "doubled", "1.5x", "30% less", "reduced by half". `vague` is the share that a bare "more" stands for. */
export function factorOf(c: Clause, vague?: number): number | undefined {
  // A multiplier comes on top of the battle's own, so it cannot stand "instead of being halved".
  if (c.find('insteadOf')) return undefined;
  const multiplies = c.any('multiply', 'times');
  const up = c.take('raise') ?? c.take('more');
  const down = c.take('lower') ?? c.take('less');
  if (up && down) return undefined;
  if (up) c.take('more');
  const item = c.take('number', ({ senses: { number } }) => !number?.most && (multiplies || number?.unit !== 'plain'));
  const number = item?.senses.number;
  const factor =
    number && (number.unit !== 'share' || multiplies) ? number.value : number ? undefined : c.value('factor');
  if (factor !== undefined)
    return (down && factor > 1 ? 1 / factor : up && factor < 1 ? undefined : factor) ?? undefined;
  if (!number) {
    const share = VAGUE_RISES[(c.value('degree') ?? 0) - 1] ?? vague;
    return vague === undefined || !share || !(up ?? down) ? undefined : up ? 1 + share : 1 - Math.min(share, 0.5);
  }
  if (item?.prep === 'to' || !(up ?? down ?? number.signed ?? c.word('gain', 'gains')))
    return item?.prep === 'by' ? undefined : number.value;
  const result = tidy(1 + (down ? -Math.abs(number.value) : number.value));
  return result >= 0 ? result : undefined;
}

/** A whole step up or down: "+1", "by 2 stages", "sharply lowers". */
export function stepsOf(c: Clause, sign?: number): number | undefined {
  const up = c.take('raise') ?? c.take('more', ({ senses }) => !senses.also);
  const down = c.take('lower') ?? c.take('less') ?? c.take('lose');
  const number = c.take(
    'number',
    ({ senses: { number }, prep }) => number?.unit === 'plain' && !number.most && prep !== 'to',
  )?.senses.number;
  if (number) c.take('stage');
  const given = number?.signed ? Math.sign(number.value) : undefined;
  const directions = [up && 1, down && -1, given, sign].filter((each) => each !== undefined);
  const direction =
    directions[0] ??
    (number && (c.word('gain', 'gains', 'gaining', 'grant', 'grants') ?? c.take('more')) ? 1 : undefined);
  if (direction === undefined || directions.some((each) => each !== direction)) return undefined;
  if (!number) c.take('stage', ({ text }) => /^(stage|level)$/.test(text));
  const size = number ? Math.abs(number.value) : (c.value('degree') ?? 1);
  return Number.isInteger(size) && size > 0 ? direction * size : undefined;
}

/** Moves, and who makes them. */
export interface Moves {
  readonly filter: MoveFilter;
  readonly mover: Side | 'both';
  readonly words: string;
}

export function movesOf(filter: MoveFilter, mover: Side | 'both'): Moves {
  return { filter, mover, words: filterWords(filter, mover) };
}

/** In "its punches are stronger, but their accuracy is halved", "their" is the punches'. */
export function ownsEarlierMoves(c: Clause): boolean {
  const { previous } = c.context;
  return (
    previous?.kind === 'modifier' &&
    previous.moves !== undefined &&
    !previous.moves.self &&
    previous.changes.every(({ holder }) => holder === 'user') &&
    previous.moves.owner !== 'foe' &&
    c.items[0]?.text === 'their'
  );
}

/** The moves that a modifier is about. A move that names none means itself, and an ability all of the user's. */
export function movesIn(c: Clause, noun?: Item): Moves {
  const { previous, lasting } = c.context;
  const named = c.ownerOf(noun);
  const given = c.moves();
  // In "strengthens Steel moves to 1.5x their power", it is the moves' power.
  const owner = given && named?.pronoun === 'they' ? undefined : named;
  const who =
    owner ??
    c.value(
      'who',
      ({ possessive }, { prep }) =>
        !possessive &&
        (!prep || prep === 'for' || prep === 'of') &&
        c.items
          .slice(0, c.items.indexOf(c.find('who') as Item))
          .every(({ senses }) => senses.make ?? senses.also ?? senses.be),
    );
  if (given && who?.side !== 'foe') c.agent();
  const earlier = previous?.kind === 'modifier' ? previous.moves : undefined;
  if (!given && earlier && !earlier.self && (!who || who.pronoun === 'they'))
    return movesOf(earlier, earlier.owner ?? 'user');
  // In "my Fire moves cost HP but deal double damage", it is still those moves.
  const { hook, moves: hitWith } = c.context.trigger ?? {};
  if (!given && !who && !c.isMove && !lasting && previous?.kind === 'action' && hook === 'onHit' && hitWith)
    return movesOf(hitWith, 'user');
  const mover =
    given?.owner ??
    (given?.target === 'user' ? 'foe' : undefined) ??
    (who?.pronoun === 'it' && c.isMove && !lasting ? undefined : who?.side) ??
    'user';
  const isItself =
    c.isMove &&
    !lasting &&
    mover === 'user' &&
    (!given || (given.single && !given.next && filterWords(given).split(' ').length === 1));
  return movesOf(isItself ? { self: true } : (given ?? {}), mover);
}

type Extras = Partial<Modifier> & Pick<Change, 'tests'>;

/** A change to one of the mover's own hooks, for those moves. */
export function forMoves(
  { filter, mover }: Moves,
  words: string,
  hook: HookName,
  value: Change['value'],
  { tests = [], ...extras }: Extras = {},
): Modifier {
  const changes = sidesOf(mover).map((holder) => ({ hook, holder, value, tests: [filterCode(filter), ...tests] }));
  return { kind: 'modifier', words, changes, moves: { ...filter, owner: mover }, ...extras };
}

/** A change to a fighter's hook. */
export function forSide(
  side: Side | 'both',
  words: string,
  hook: HookName,
  value: Change['value'],
  { tests, ...extras }: Extras = {},
): Modifier {
  return {
    kind: 'modifier',
    words,
    changes: sidesOf(side).map((holder) => ({ hook, holder, value, tests })),
    ...extras,
  };
}

export const times =
  (factor: number): Change['value'] =>
  (soFar) =>
    factor === 0 ? '0' : `${soFar} * ${numberCode(factor)}`;
export const plus =
  (amount: number): Change['value'] =>
  (soFar) =>
    `${soFar} ${amount < 0 ? '-' : '+'} ${Math.abs(amount)}`;
export const becomes =
  (value: string | number | boolean): Change['value'] =>
  () =>
    String(value);

/** The verb as it agrees with these moves. */
export const agreeing = ({ filter }: Moves, one: string, many: string): string =>
  filter.self || filter.next === 1 ? one : many;
export const have = (moves: Moves): string => `${moves.words} ${agreeing(moves, 'has', 'have')}`;
