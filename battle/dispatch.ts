// The one place where the battle calls into role code. A hook that nobody overrides never comes here.
import { HOOK_NAMES, type HookName, type HookTable, RULES } from './hooks.ts';
import type { PlacedMark } from './marks.ts';
import type { Side } from './side.ts';
import * as validate from './validate.ts';
import { viewOf } from './views/fighter.ts';
import { TYPES } from './vocabulary.ts';

type Hook = (side: Side, first?: unknown, second?: unknown) => unknown;
type Check = (result: unknown, what: string) => unknown;
export type RoleFunction = (...args: unknown[]) => unknown;

// "20 less damage" may fall below zero with no one at fault.
const clampedAmount: Check = (result, what) => Math.max(0, validate.finite(result, what));
const clampedOrInfinity: Check = (result, what) => (result === Infinity ? result : clampedAmount(result, what));
const ignored: Check = () => undefined;

const SPECIAL_CHECKS: Partial<Record<HookName, Check>> = {
  getMoveType: (result, what) => validate.oneOf(result, TYPES, what),
  getTypes: validate.types,
  getPriority: validate.finite,
  getCriticalStage: validate.finite,
  getStageChange: validate.finite,
  getAccuracy: clampedOrInfinity,
  getEvasion: clampedOrInfinity,
  getSecondaryFactor: clampedOrInfinity,
};

/** What `ignoresFoeTalents` and `bypassesMark` switch off. */
// biome-ignore format: a list of words
const DEFENCES: readonly HookName[] = [
  'blocksMove', 'getEvasion', 'getIncomingEffectiveness', 'getDamageTaken', 'getStageChange', 'getStat', 'isAirborne',
  'ignoresFoeStage', 'acceptsCritical', 'acceptsSecondary', 'acceptsStatus', 'acceptsMark', 'survivesLethal',
];

const isEvent = (name: HookName): boolean => name.startsWith('on');

function checkFor(name: HookName): Check {
  if (isEvent(name)) return ignored;
  return SPECIAL_CHECKS[name] ?? (name.startsWith('get') ? clampedAmount : validate.boolean);
}

/** Runs `author`'s code. Whatever goes wrong in it, a bad result included, is the author's fault. */
export function runAs(author: Side, code: RoleFunction, args: unknown[], check: Check = ignored, what = ''): unknown {
  const outerActions = author.actions;
  author.actions = 0;
  let returned = false;
  try {
    const unchecked = code.apply(author.role, args);
    returned = true;
    const result = check(unchecked, what);
    author.actions = outerActions;
    author.battle.log?.endCredit();
    return result;
  } catch (error) {
    throw author.contender.keeper.blame(error, returned);
  }
}

/** Counts a primitive against the side that calls it. */
export function act(side: Side): Side {
  const { battle, contender } = side;
  if (++side.actions > contender.actionLimit) {
    throw new Error(`One hook or move may act at most ${contender.actionLimit} times`);
  }
  // The foe's hooks will answer this action, and must not run dry because of how often they are asked.
  if (--battle.reactionsLeft > 0) side.foe.contender.keeper.refuel();
  const { talent } = contender.keeper;
  if (talent !== undefined && side.running.length > 0) battle.log?.credit(side.seat, talent);
  return side;
}

/** Both roles may see the same argument, so neither may change it. */
function frozen(value: unknown): unknown {
  return typeof value === 'object' ? Object.freeze(value) : value;
}

function talentHook(name: HookName, method: RoleFunction): Hook {
  const rule = RULES[name] as Hook;
  const check = checkFor(name);
  const what = `The result of ${name}`;
  const event = isEvent(name);
  const defence = DEFENCES.includes(name);
  return (side, first, second) => {
    // One stat may be defined by another.
    const key = name === 'getStat' ? first : name;
    const resting = event ? side.battle.reactionsLeft <= 0 : defence && side.muted;
    if (resting || side.running.includes(key)) return rule(side, first, second);
    side.running.push(key);
    const result = runAs(side, method, [frozen(first), frozen(second)], check, what);
    side.running.pop();
    return result;
  };
}

/** The rules, with the methods in which `role` differs from `base`. */
export function hooksOf(role: object, base: object): HookTable {
  const table: Record<string, unknown> = { ...RULES };
  for (const name of HOOK_NAMES) {
    const method = (role as Record<HookName, RoleFunction>)[name];
    if (method !== (base as Record<HookName, RoleFunction>)[name]) table[name] = talentHook(name, method);
  }
  return table as HookTable;
}

function markHook(name: HookName, previous: Hook, mark: PlacedMark, code: RoleFunction): Hook {
  const check = checkFor(name);
  const what = `The result of the mark's ${name}`;
  const event = isEvent(name);
  const defence = DEFENCES.includes(name);
  return (side, ...args) => {
    const soFar = previous(side, ...args);
    const resting = event ? side.battle.reactionsLeft <= 0 : defence && isBypassed(side, mark);
    const { running } = mark.author;
    if (mark.ended || resting || running.includes(code)) return soFar;
    const holder = viewOf(side, mark.author);
    running.push(code);
    const result = runAs(mark.author, code, [...(event ? [] : [soFar]), ...args.map(frozen), holder], check, what);
    running.pop();
    return result;
  };
}

export function isBypassed({ foe }: Side, mark: PlacedMark): boolean {
  return foe.move !== undefined && foe.hooks.bypassesMark(foe, foe.move, mark.label);
}

/** Lays the field's marks and then the side's own over its talents, oldest first. */
export function relayHooks(side: Side): void {
  let table: Record<string, unknown> | undefined;
  for (const mark of [...side.battle.marks, ...side.marks]) {
    for (const [name, code] of mark.hooks) {
      table ??= { ...side.talents };
      table[name] = markHook(name, table[name] as Hook, mark, code);
    }
  }
  side.hooks = (table as HookTable | undefined) ?? side.talents;
}
