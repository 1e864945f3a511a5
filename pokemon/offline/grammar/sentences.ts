// Reads a text as effects, each with the qualifiers that reach it.
import { SINGLE_USE } from '../effects/move-shape.ts';
import { isScenery } from '../effects/scenery.ts';
import { NotUnderstood, quoted, refuse } from '../refusal.ts';
import type { Effect } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { has } from '../words/mechanics.ts';
import type { Context } from './clause.ts';
import { bindPronouns } from './people.ts';
import type { Qualifier } from './qualifiers.ts';
import { type Segment, segmentsOf } from './segments.ts';

export interface Statement {
  readonly effect: Effect;
  /** Statements that share a qualifier share the same object, and so one roll of its chance. */
  readonly qualifiers: Qualifier[];
  readonly sentence: number;
  /** As the wish has them. */
  readonly words: string;
  readonly at: number;
  /** It says "also" or "additional". */
  readonly adds: boolean;
  /** It follows "so", and may only tell what the statement before is good for. */
  readonly isPurpose?: boolean;
  /** It was read from a figure of speech. */
  readonly isFigurative?: boolean;
  /** It follows "but", so what is said of it is not said of what came before. */
  readonly isContrast?: boolean;
  /** Its sentence says "already", so it asks how things stood before the talent acted. */
  readonly looksBack?: boolean;
}

const isCircumstance = ({ trigger, condition }: Qualifier): boolean => Boolean(trigger ?? condition);
const joinedBy = ({ joints }: Segment, sense: 'and' | 'but' | 'that' | 'open'): boolean =>
  joints.some(({ senses }) => senses[sense]);

/** "a 30% chance to burn it and lower its Speed" is one chance. With "and lowers", the chance has ended. */
function continuesChance(segment: Segment): boolean {
  const [first] = segment.items;
  return (
    !joinedBy(segment, 'but') &&
    !first?.senses.who &&
    !first?.senses.filter &&
    !(first?.senses.statList && segment.items.some(({ text }) => text === 'is')) &&
    !/[^s]s\b/.test(first?.text.split(' ')[0] ?? '')
  );
}

const sortOf = (effect: Effect): string =>
  (effect.kind === 'modifier'
    ? effect.changes[0]?.hook.startsWith('get')
      ? 'number'
      : 'veto'
    : effect.key?.split(' ')[0]) ?? effect.words;

/** A qualifier at the end reaches back over clauses of one sort: "raises Attack and lowers Speed when hit". */
function reachesBack(earlier: Statement, later: Statement, { trigger }: Qualifier, kind: Context['kind']): boolean {
  if (
    (later.isContrast && !trigger && kind === 'move') ||
    earlier.effect.kind !== later.effect.kind ||
    earlier.qualifiers.some((each) => (trigger ? each.trigger : each.condition))
  )
    return false;
  // In "heals 1/3, or 2/3 if it rains", the condition is what tells the two apart.
  const isAlternative =
    later.qualifiers.some(({ relation }) => relation === 'instead') ||
    (/^\d/.test(later.words) && later.effect.key !== undefined && later.effect.key === earlier.effect.key);
  if (isAlternative && !trigger) return false;
  // In "55 power, doubled if …", the 55 holds in any case.
  if (
    earlier.effect.kind === 'modifier' &&
    earlier.effect.stats &&
    /^this move has \d+ power/.test(earlier.effect.words) &&
    earlier.at < later.at &&
    /^\d/.test(earlier.words)
  )
    return false;
  if (earlier.qualifiers.some(({ chance }) => chance) && kind === 'move') return false;
  if (trigger && later.effect.kind === 'modifier') return sortOf(earlier.effect) === sortOf(later.effect);
  if (trigger) return kind === 'ability' && later.effect.kind === 'action';
  return (kind === 'ability' && later.effect.kind === 'action') || sortOf(earlier.effect) === sortOf(later.effect);
}

/** In "if the target is asleep and cannot act", what follows "and" is more of the condition, and no effect. */
function continuesCondition(segments: readonly Segment[], index: number): boolean {
  const [deed, circumstance, segment] = [segments[index - 2], segments[index - 1], segments[index]];
  const [opener] = circumstance?.items ?? [];
  if (!segment?.effect || circumstance?.effect || !has(opener, 'if', 'unless', 'when')) return false;
  const { effect, items, joints, qualifiers } = segment;
  const joint = joints.at(-1);
  if (!has(joint, 'and', 'but') || joint?.text.includes('then')) return false;
  // Nothing comes before it that "and" could join an effect to.
  if (!segments.slice(0, index).some((each) => each.effect)) return true;
  const isOfMove = effect.kind === 'trait' || (effect.kind === 'modifier' && effect.moves?.self);
  if (isOfMove || qualifiers.some((each) => isCircumstance(each) || each.chance || each.duration?.next)) return false;
  const [first, second] = items;
  const verb = has(first, 'who') ? second : first;
  const isOfTarget = circumstance?.qualifiers.some(({ condition }) => condition?.words.startsWith('the target'));
  // A comma or a "but" ends the condition, unless the clause leans on it for its subject.
  if ((joints.length > 1 || has(joint, 'but')) && (has(first, 'who') || !isOfTarget)) return false;
  return (
    deed?.effect?.key === 'fail' ||
    has(verb, 'not', 'be', 'was', 'have', 'take', 'skip', 'immune') ||
    Boolean(isOfTarget && !has(first, 'who') && /^the user (faints|falls|becomes|loses|flinches)/.test(effect.words))
  );
}

function attach(
  segments: readonly Segment[],
  text: string,
  sentence: number,
  kind: Context['kind'],
): { statements: Statement[]; loose: Qualifier[] } {
  const statements: Statement[] = [];
  let leading: Qualifier[] = [];
  let isLeading = true;
  let chance: Qualifier | undefined;
  const spread = (qualifiers: readonly Qualifier[], last: Statement): void => {
    for (const qualifier of qualifiers.filter(isCircumstance)) {
      for (const earlier of statements.slice(0, -1).reverse()) {
        if (!reachesBack(earlier, last, qualifier, kind)) break;
        earlier.qualifiers.push(qualifier);
      }
    }
  };
  for (const [index, segment] of segments.entries()) {
    const { effect, qualifiers, items } = segment;
    if (continuesCondition(segments, index)) {
      const words = text.slice(items[0]?.start, items.at(-1)?.end);
      refuse(`I could not tell whether ${quoted(words)} is part of the condition.`, words);
    }
    // Scenery does nothing, so what is said of it is meant of the deed beside it.
    const isFollowed = segments.slice(index + 1).some((each) => each.effect && !isScenery(each.effect));
    const last = statements.findLast((each) => !isScenery(each.effect)) ?? statements.at(-1);
    if (effect && isScenery(effect)) {
      if (isFollowed) leading.push(...qualifiers);
      // In "it never misses, unless a sandstorm rages", the condition has only met scenery.
      else last?.qualifiers.push(...leading.filter((each) => !last.qualifiers.includes(each)), ...qualifiers);
    }
    // In "engulfs the target for 4 turns, dealing …", it is what follows that lasts.
    const lasting =
      effect?.kind === 'trait' &&
      !isScenery(effect) &&
      segments.slice(index + 1).some((each) => each.qualifiers.some(({ trigger }) => trigger?.hook === 'onTurnEnd'))
        ? qualifiers.filter(({ duration }) => duration)
        : [];
    if (effect) {
      const own = qualifiers.find((each) => each.chance !== undefined);
      chance = own ?? (continuesChance(segment) && effect.kind !== 'modifier' ? chance : undefined);
      const at = items[0]?.start ?? 0;
      // "…, and in rain …" opens a case of its own.
      if (!isLeading && qualifiers.some((each) => each.condition && each.at === at))
        leading = leading.filter(({ condition }) => !condition);
      const inherited = own ? leading.filter((each) => each.chance === undefined) : leading;
      const statement = {
        effect,
        qualifiers: [
          ...inherited,
          ...(chance && !own ? [chance] : []),
          ...qualifiers.filter((each) => !lasting.includes(each)),
        ],
        sentence,
        at,
        words: text.slice(at, items.at(-1)?.end),
        adds: items.some(({ senses }) => senses.also),
        isFigurative: items.some(({ start }) => !Number.isInteger(start)),
        isContrast: joinedBy(segment, 'but'),
        isPurpose: segment.joints.some((joint) => joint.text.startsWith('so')) || text.startsWith('into ', at),
        looksBack: /\balready\b/i.test(text.slice(segments[0]?.items[0]?.start, segments.at(-1)?.items.at(-1)?.end)),
      };
      // In "burn = more attack", what comes first is a circumstance, and must not be brought about.
      if (last && last.effect.kind !== 'trait' && segment.joints.some((joint) => joint.text === '='))
        refuse(`I could not tell when ${quoted(statement.words)} should happen. Say "when" or "if".`, statement.words);
      statements.push(statement);
      leading.push(...lasting);
      if (
        !joinedBy(segment, 'that') &&
        !qualifiers.some(({ relation }) => relation) &&
        effect.kind === 'action' &&
        kind === 'ability'
      )
        spread(
          qualifiers.filter((each) => each.at > at),
          statement,
        );
      isLeading = false;
      continue;
    }
    const followers = segments.slice(index + 1);
    const nextEffect = followers.find((each) => each.effect);
    const opensClause =
      segment.joints.length > 0 &&
      !joinedBy(segment, 'open') &&
      nextEffect &&
      !joinedBy(nextEffect, 'and') &&
      !joinedBy(nextEffect, 'but');
    if (!last || isLeading) leading.push(...qualifiers);
    else if (opensClause || (last.effect.kind === 'trait' && nextEffect)) {
      // A new trigger or condition takes over from the old one, unless it only says more of the same clause.
      const kept =
        joinedBy(segment, 'and') || joinedBy(segment, 'but')
          ? leading.filter(
              (old) =>
                !qualifiers.some((each) => (each.trigger ? isCircumstance(old) : each.condition && old.condition)),
            )
          : leading;
      leading = [...kept, ...qualifiers];
      isLeading = true;
      chance = undefined;
    } else {
      last.qualifiers.push(...qualifiers);
      spread(qualifiers, last);
    }
  }
  return { statements, loose: statements.length === 0 ? leading : [] };
}

function sentencesOf(items: readonly Item[]): Item[][] {
  const sentences: Item[][] = [[]];
  for (const item of items) {
    if (item.senses.stop) sentences.push([]);
    else sentences.at(-1)?.push(item);
  }
  return sentences.filter(({ length }) => length > 0);
}

/** Set apart from any effect, as in "Hits twice. Single use.", a limit of one use is about the whole move. */
const limitsMove = ({ effect, qualifiers: [only, another] }: Segment): boolean =>
  !effect && !another && only?.once === true;

export function statementsOf(items: readonly Item[], text: string, initial: Context): Statement[] {
  const all: Statement[] = [];
  let { states, earlierSkies, earlierMoves, earlierStats, earlierChance, latest } = initial;
  let waiting: Qualifier[] = [];
  const sentences = sentencesOf(items);
  for (const [index, sentence] of sentences.entries()) {
    // After a state is put on the target, "it" is the target.
    const latestEffect = all.at(-1)?.effect;
    const holder = latestEffect?.kind === 'state' && latestEffect.holder === 'foe' ? 'foe' : undefined;
    const { segments, context } = segmentsOf(bindPronouns(sentence, holder), text, {
      ...initial,
      states,
      earlierSkies,
      earlierMoves,
      earlierStats,
      earlierChance,
      latest,
      before: all.findLast(({ effect }) => effect.key !== 'fail')?.effect,
      alone: sentence.length === items.length,
    });
    ({ states, earlierSkies, earlierMoves, earlierStats, earlierChance, latest } = context);
    const isLast = (segment: Segment): boolean =>
      segment === segments.at(-1) && (segments.length === 1 || segment.joints.length > 0);
    const parts = segments.map((segment) =>
      initial.kind === 'move' && limitsMove(segment) && isLast(segment) && !context.lasting
        ? { ...segment, qualifiers: [], effect: SINGLE_USE }
        : segment,
    );
    const { statements, loose } = attach(parts, text, index, initial.kind);
    // "End of turn. Regain 5% HP." has its trigger in a sentence of its own.
    if (
      all.length === 0 &&
      statements.length === 0 &&
      index + 1 < sentences.length &&
      !loose.some(({ condition }) => condition)
    ) {
      waiting.push(...loose);
      continue;
    }
    for (const statement of statements) statement.qualifiers.unshift(...waiting);
    if (statements.length > 0) waiting = [];
    // "Once per battle." and "Lasts 3 turns." speak of the sentence before.
    const earlier = all.filter((each) => each.sentence === all.at(-1)?.sentence);
    if (loose.length + waiting.length > 0 && earlier.length === 0) {
      const words = text.slice(sentence[0]?.start, sentence.at(-1)?.end);
      throw new NotUnderstood(`I could not tell what should happen ${quoted(words)}.`, words, sentence[0]?.start);
    }
    for (const statement of earlier) statement.qualifiers.push(...loose);
    all.push(...statements);
  }
  return all;
}
