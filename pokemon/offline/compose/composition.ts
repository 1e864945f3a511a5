// Rules while they are being put together.
import type { Qualifier } from '../grammar/qualifiers.ts';
import { refuse } from '../refusal.ts';
import type { Effect, Rule, State, TalentKind } from '../tree.ts';

export type Draft = { -readonly [Key in keyof Rule]: Rule[Key] } & {
  readonly sentence: number;
  readonly shared?: readonly Qualifier[];
};

/** A talent's rules so far. */
export interface Composition {
  readonly kind: TalentKind;
  readonly name: string;
  /** The wish says whether it is a move or an ability, so more may be taken for granted. */
  readonly isKindGiven: boolean;
  readonly rules: Draft[];
  /** The rule that placed the latest state. */
  open?: Draft;
}

export const stateOf = (rule: Rule | undefined): State | undefined =>
  rule?.effects.find((effect) => effect.kind === 'state');

export function placing(talent: Composition, name: string): Draft | undefined {
  return name === '' ? talent.open : talent.rules.find((rule) => stateOf(rule)?.name === name);
}

const circumstancesOf = ({ trigger, conditions, during, delay }: Rule): string =>
  JSON.stringify([trigger?.words, conditions.map(({ words, negated }) => [words, negated]), during, delay]);

/** Actions with a phase of their own cannot share a block. */
const isOrdinary = (effect: Effect): boolean => effect.kind === 'action' && !effect.phase;

/** Actions under one chance, one "once" or one condition stand in one rule, so that it is rolled or tested once. */
export function push(talent: Composition, rule: Draft): void {
  const last = talent.rules.at(-1);
  if (!last || rule.during !== last.during) {
    talent.rules.push(rule);
    return;
  }
  const effects = [...last.effects, ...rule.effects];
  const isAlike = circumstancesOf(last) === circumstancesOf(rule);
  const isShared = rule.shared?.some((each) => (each.chance !== undefined || each.once) && last.shared?.includes(each));
  const isCertain = [last, rule].every(({ chance, once }) => chance === undefined && !once);
  // "A vampire bite that heals me" says one thing twice.
  const [effect] = rule.effects;
  if (
    isAlike &&
    isCertain &&
    effect?.kind === 'action' &&
    !effect.key?.startsWith('stage') &&
    last.effects.some(({ words }) => words === effect.words)
  )
    return;
  // So does "cannot knock out, leaves them on 1 HP". Two multipliers, though, may be meant to add up.
  const isRestated = effect?.kind === 'modifier' && !/[\d.]x|multiplied|[+%]/.test(effect.words);
  if (isAlike && isCertain && isRestated && last.effects.some(({ words }) => words === effect.words)) return;
  const isGrouped =
    isCertain && (rule.trigger ?? rule.conditions[0] ?? rule.delay) !== undefined && effects.every(isOrdinary);
  if (isAlike && (isGrouped || (isShared && effects.every(({ kind }) => kind === 'action')))) last.effects = effects;
  else if (!isShared || rule.chance === undefined) talent.rules.push(rule);
  else refuse('I cannot make one chance decide effects of such different kinds. Give each its own chance.');
}
