// Cuts a sentence into clauses, longest first, so that every item belongs to exactly one.
import { NotUnderstood, quoted } from '../refusal.ts';
import type { Effect } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { has } from '../words/mechanics.ts';
import type { Context } from './clause.ts';
import { type Qualifier, readCircumstance } from './qualifiers.ts';
import { type Read, readClause } from './read-clause.ts';

export interface Segment extends Read {
  readonly items: readonly Item[];
  /** The words that join it to the segment before. */
  readonly joints: readonly Item[];
}

const LONGEST_CLAUSE = 22;
const isJoint = (item: Item | undefined): boolean => has(item, 'comma', 'and', 'but', 'that', 'open', 'close');
const isOpener = (item: Item | undefined): boolean => has(item, 'if', 'when', 'unless', 'firstTime');

/** An effect ends where the wording marks an end. Only the description of a move runs straight into what follows. */
function mayEnd(span: readonly Item[], effect: Effect, next: Item | undefined): boolean {
  if (!next || isJoint(next) || isOpener(next) || has(next, 'printedPower', 'printedAccuracy', 'powerCap')) return true;
  // In "more power against foes with lower Speed", the rest describes the foes.
  if (next.prep === 'with' && has(span.at(-1), 'who') && span.at(-1)?.prep && !has(next, 'odds')) return false;
  // "Pay HP for an Attack boost".
  if (
    next.prep === 'for' &&
    effect.kind === 'action' &&
    effect.cost &&
    has(next, 'statList', 'number', 'degree', 'raise')
  )
    return true;
  if (next.prep === 'to' ? !next.senses.who : next.prep === 'with' && !next.senses.skies) return true;
  // "+2 Attack +2 Speed".
  if (next.senses.number?.signed && span.some(({ senses }) => senses.number?.signed)) return true;
  // "Attack +1 Defense +1".
  if (next.senses.statList && has(span[0], 'statList') && span.at(-1)?.senses.number?.signed) return true;
  // "A homing missile".
  if (effect.kind === 'modifier' && effect.stats && next.senses.thing?.hints.attack && !next.prep) return true;
  if (/ing$/.test(next.text) && !next.senses.ailments) return true;
  // In "heavy moves deal more", the word picks out some moves.
  if (
    effect.kind === 'trait' &&
    has(span.at(-1), 'thing') &&
    !next.prep &&
    next.senses.filter &&
    !next.senses.filter.single &&
    !next.senses.filter.owner
  )
    return false;
  // In "water should heal me", the type is the subject.
  if (span.length === 1 && has(span[0], 'types') && !has(next, 'category', 'filter', 'thing')) return false;
  return effect.kind === 'trait' && !span.every((item) => has(item, 'who', 'hit') && !has(item, 'thing', 'filter'));
}

/** Chat leaves out commas: "suck blood get hp". But in "poison heals me", the first word is no deed of its own. */
function runsOn(span: readonly Item[], next: Item | undefined): boolean {
  if (!next || next.prep || span.length < 2 || has(span[0], 'who') || /ing$/.test(span[0]?.text ?? '')) return false;
  return has(next, 'odds') || (has(next, 'raise', 'lower', 'heal', 'make', 'have', 'cure') && !/s$/.test(next.text));
}

function contextAfter(context: Context, { items, effect, qualifiers }: Segment): Context {
  const made = items.findIndex(({ senses }) => senses.make);
  const subject = items.find(
    ({ senses, prep }, index) =>
      senses.who &&
      !senses.who.possessive &&
      !prep &&
      (index === 0 ||
        index === made + 1 ||
        (index === 1 && items[0]?.senses.thing?.proper) ||
        isOpener(items[index - 1])),
  );
  const skies = items.flatMap(({ senses }) => senses.skies?.members ?? []);
  return {
    ...context,
    states:
      effect?.kind === 'state' ? new Map([...context.states, [effect.name.toLowerCase(), effect]]) : context.states,
    subject: effect ? (subject?.senses.who?.side ?? (context.previous ? context.subject : undefined)) : context.subject,
    previous: effect ?? context.previous,
    trigger: qualifiers.find(({ trigger }) => trigger)?.trigger ?? context.trigger,
    lasting:
      context.lasting ||
      effect?.kind === 'state' ||
      (effect?.kind === 'modifier' && effect.usualDuration !== undefined) ||
      (!effect && qualifiers.some(({ duration, condition }) => duration ?? condition?.state !== undefined)),
    chancy: !effect && (context.chancy || qualifiers.some(({ chance }) => chance)),
    earlierMoves: (effect?.kind === 'modifier' ? effect.moves : undefined) ?? context.earlierMoves,
    latest: effect?.kind === 'state' ? effect.name : context.latest,
    earlierChance:
      qualifiers.find(({ chance }) => chance)?.chance ??
      (effect && !context.chancy ? undefined : context.earlierChance),
    earlierStats: items.findLast(({ senses }) => senses.statList)?.senses.statList ?? context.earlierStats,
    earlierSkies: [...(context.earlierSkies ?? []), ...skies],
  };
}

/** Throws with the first words that fit no clause. */
export function segmentsOf(
  items: readonly Item[],
  text: string,
  initial: Context,
): { segments: Segment[]; context: Context } {
  const deadEnds = new Set<number>();

  function from(
    position: number,
    context: Context,
    sharedVerb?: readonly Item[],
    opener?: Item,
  ): ReturnType<typeof segmentsOf> | undefined {
    let start = position;
    while (isJoint(items[start])) start++;
    if (start >= items.length) return { segments: [], context };
    if (deadEnds.has(start)) return undefined;
    const joints = items.slice(position, start);
    for (let end = Math.min(items.length, start + LONGEST_CLAUSE); end > start; end--) {
      const span = items.slice(start, end);
      const next = items[end];
      const isCircumstance = isOpener(span[0]);
      if (isJoint(span.at(-1)) && !has(span.at(-1), 'close')) continue;
      // In "if it attacks and misses", the second verb is no effect.
      if (
        opener &&
        joints.some(({ senses }) => senses.and) &&
        !span[0]?.senses.who &&
        readCircumstance([opener, ...span], context)
      )
        continue;
      const described =
        has(next, 'that') &&
        items.slice(end, end + 6).some((item) => has(item, 'lower', 'factor', 'amount', 'number', 'less'));
      const read: Read | undefined = isCircumstance
        ? wrap(readCircumstance(span, context))
        : readClause(
            span,
            {
              ...context,
              described,
              isAimed: items.slice(end, end + 2).some((item) => has(item, 'printedAccuracy')),
              isPrice: next?.prep === 'to' && has(next, 'raise', 'heal'),
              alone: context.alone && span.length === items.length,
            },
            joints.length > 0 ? sharedVerb : undefined,
          );
      if (!read) continue;
      if (read.effect && !mayEnd(span, read.effect, next) && !(context.isLenient && runsOn(span, next))) continue;
      const segment = { ...read, items: span, joints };
      const rest = from(
        end,
        contextAfter(context, segment),
        read.effect ? read.verb : sharedVerb,
        isCircumstance ? span[0] : undefined,
      );
      if (rest) return { ...rest, segments: [segment, ...rest.segments] };
    }
    deadEnds.add(start);
    return undefined;
  }

  const found = from(0, initial);
  if (found) return found;
  const stuck = Math.max(...deadEnds);
  let start = stuck;
  while (start > 0 && !isJoint(items[start - 1]) && !isOpener(items[start])) start--;
  const stop = items.findIndex((item, index) => index > stuck && item.senses.comma);
  const words = text.slice(items[start]?.start, items.at(stop < 0 ? -1 : stop - 1)?.end);
  throw new NotUnderstood(`I did not understand ${quoted(words)}.`, words, items[stuck]?.start);
}

const wrap = (qualifiers: Qualifier[] | undefined): Read | undefined => qualifiers && { qualifiers };
