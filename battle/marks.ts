import type { Battle } from './battle.ts';
import { type RoleFunction, relayHooks, runAs } from './dispatch.ts';
import { HOOK_NAMES, type HookName } from './hooks.ts';
import { Side } from './side.ts';
import * as validate from './validate.ts';

export interface Mark {
  readonly name: string;
  /** Tests its name and tags. */
  has(tag: string): boolean;
}

export class MarkLabel implements Mark {
  readonly name: string;
  readonly #words: readonly string[];

  constructor(name: string, tags: readonly string[]) {
    this.name = name;
    this.#words = [name.toLowerCase(), ...tags];
    Object.freeze(this);
  }

  has(tag: string): boolean {
    return this.#words.includes(tag.toLowerCase());
  }
}

export interface PlacedMark {
  readonly label: Mark;
  readonly author: Side;
  readonly hooks: readonly (readonly [HookName, RoleFunction])[];
  readonly onEnd: RoleFunction | undefined;
  /** It ends at the end of this turn. */
  readonly lastTurn: number;
  stacks: number;
  /** What a decoy can still absorb. */
  hp: number;
  ended: boolean;
}

export type MarkHolder = Side | Battle;

const OPTION_KEYS = ['turns', 'stacks', 'maxStacks', 'tags', 'hp', 'hooks', 'onEnd'];

function readMark(author: Side, name: unknown, given: unknown, earlierStacks: number): PlacedMark {
  const { turns, stacks, maxStacks, tags, hp, hooks, onEnd } = validate.record(given, OPTION_KEYS, "a mark's options");
  const hookRecord = validate.record(hooks ?? {}, HOOK_NAMES, "a mark's hooks");
  return {
    label: new MarkLabel(validate.name(name, "A mark's name"), validate.tags(tags ?? [], "a mark's tags")),
    author,
    hooks: Object.entries(hookRecord).map(([hook, code]) => [
      validate.oneOf(hook, HOOK_NAMES, "A mark's hook"),
      validate.callback(code, `A mark's ${hook}`),
    ]),
    onEnd: onEnd === undefined ? undefined : validate.callback(onEnd, "A mark's onEnd"),
    lastTurn: author.battle.lastTurnOf(turns ?? Infinity),
    stacks: Math.min(
      earlierStacks + validate.count(stacks ?? 1, "A mark's stacks"),
      maxStacks === undefined ? Infinity : validate.count(maxStacks, "A mark's maxStacks"),
    ),
    hp: Math.ceil(validate.amount(hp ?? 0, "A mark's hp")),
    ended: false,
  };
}

function setMarks(holder: MarkHolder, marks: readonly PlacedMark[]): void {
  holder.marks = marks;
  for (const side of holder instanceof Side ? [holder] : holder.sides) relayHooks(side);
}

function logMark(holder: MarkHolder, { author: { battle }, label, stacks, lastTurn }: PlacedMark): void {
  battle.log?.add({
    kind: 'mark',
    side: holder instanceof Side ? holder.seat : null,
    name: label.name,
    stacks,
    turns: lastTurn === Infinity ? null : battle.turnsUntilAfter(lastTurn),
  });
}

/** Each author has its own names, so that no one can swap the hooks of the other's mark. */
export function placeMark(holder: MarkHolder, author: Side, name: unknown, options: unknown): boolean {
  const findEarlier = (): PlacedMark | undefined =>
    holder.marks.find((mark) => mark.author === author && mark.label.name === name);
  const mark = readMark(author, name, options, findEarlier()?.stacks ?? 0);
  if (holder instanceof Side) {
    if (!holder.isOpenTo(author) || !holder.hooks.acceptsMark(holder, mark.label, author !== holder)) return false;
  }
  // Role code has run since the first look, and may have changed the marks.
  const earlier = findEarlier();
  const { actionLimit } = author.contender;
  if (!earlier && holder.marks.filter((other) => other.author === author).length >= actionLimit) {
    throw new Error(`A role may keep at most ${actionLimit} marks on one holder`);
  }
  if (earlier) earlier.ended = true;
  setMarks(holder, earlier ? holder.marks.map((other) => (other === earlier ? mark : other)) : [...holder.marks, mark]);
  logMark(holder, mark);
  return true;
}

export function findMarks(holder: MarkHolder, nameOrTag: unknown): PlacedMark[] {
  const word = validate.name(nameOrTag, "A mark's name");
  return holder.marks.filter((mark) => mark.label.has(word));
}

export function endMark(holder: MarkHolder, mark: PlacedMark, expired: boolean): void {
  if (mark.ended) return;
  const { author, label, onEnd } = mark;
  mark.ended = true;
  setMarks(
    holder,
    holder.marks.filter((other) => other !== mark),
  );
  author.battle.log?.add({ kind: 'unmark', side: holder instanceof Side ? holder.seat : null, name: label.name });
  if (onEnd && author.battle.reactionsLeft > 0) {
    author.running.push(onEnd);
    runAs(author, onEnd, [expired]);
    author.running.pop();
  }
  for (const side of holder instanceof Side ? [holder] : holder.sides) side.hooks.onMarkEnded(side, label);
}

export function removeMarks(holder: MarkHolder, nameOrTag: unknown, stacks: unknown): boolean {
  const marks = findMarks(holder, nameOrTag);
  const removed = stacks === undefined ? Infinity : validate.count(stacks, 'The stacks to remove');
  for (const mark of marks) {
    if (mark.stacks <= removed) endMark(holder, mark, false);
    else {
      mark.stacks -= removed;
      logMark(holder, mark);
    }
  }
  return marks.length > 0;
}

export function expireMarks(holder: MarkHolder, turn: number): void {
  for (const mark of holder.marks) if (mark.lastTurn <= turn) endMark(holder, mark, true);
}
