// Rules while they are being put together.
import type { Qualifier } from '../grammar/qualifiers.ts';
import { refuse } from '../refusal.ts';
import type { Rule, State, TalentKind } from '../tree.ts';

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

/** Actions under one chance, or one "once", must stand in one rule. */
export function push(talent: Composition, rule: Draft): void {
  const last = talent.rules.at(-1);
  const isShared = rule.shared?.some(
    (each) => (each.chance !== undefined || each.once) && last?.shared?.includes(each),
  );
  const sameWords = (other: Rule): string =>
    JSON.stringify([
      other.trigger?.words,
      other.conditions.map(({ words, negated }) => [words, negated]),
      other.during,
      other.delay,
    ]);
  const isRepeat =
    last &&
    !isShared &&
    rule.chance === undefined &&
    last.chance === undefined &&
    sameWords(last) === sameWords(rule) &&
    rule.effects[0]?.words !== '' &&
    last.effects[0]?.words === rule.effects[0]?.words;
  if (isRepeat && rule.effects[0]?.kind === 'action' && !rule.effects[0].key?.startsWith('stage')) return;
  if (!last || !isShared || rule.during !== last.during) talent.rules.push(rule);
  else if (
    sameWords(last) === sameWords(rule) &&
    [...last.effects, ...rule.effects].every(({ kind }) => kind === 'action')
  )
    last.effects = [...last.effects, ...rule.effects];
  else if (rule.chance === undefined) talent.rules.push(rule);
  else refuse('I cannot make one chance decide effects of such different kinds. Give each its own chance.');
}
