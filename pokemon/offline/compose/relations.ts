// Statements that change an earlier one: "otherwise", "instead", and what happens while charging.
import { CHARGING, not } from '../conditions/common.ts';
import { combined } from '../grammar/qualifiers.ts';
import type { Statement } from '../grammar/sentences.ts';
import { quoted, refuse } from '../refusal.ts';
import type { Duration, Effect, Rule } from '../tree.ts';
import type { Composition, Draft } from './composition.ts';

const UNTIL_NEXT_MOVE: Duration = { turns: 1, next: true, untilMove: true };

/** Beside a charge, "the first turn" is the one spent charging. Returns true if nothing is left to add. */
export function readsCharge(talent: Composition, rule: Draft, { effect, words }: Statement): boolean {
  const charge = talent.rules.find(({ effects }) => effects[0]?.key === 'charge');
  if (effect.key === 'no charge') {
    if (!charge || rule.conditions.length === 0)
      refuse(`I could not tell which charge ${quoted(words)} speaks of, or when.`, words);
    charge.conditions = [...charge.conditions, not(combined(rule.conditions, 'and'))];
  } else if (charge && effect.kind !== 'trait') {
    rule.conditions = rule.conditions.map((each) => (each.words === 'it is the first turn' ? CHARGING : each));
    if (rule.conditions.includes(CHARGING) && effect.kind === 'modifier') rule.duration ??= UNTIL_NEXT_MOVE;
  }
  if (charge?.conditions[0] && [...talent.rules, rule].some(({ conditions }) => conditions.includes(CHARGING))) {
    refuse('I cannot make a move act while charging and also skip its charge.');
  }
  return effect.key === 'no charge';
}

/** "otherwise" and "instead", and a second amount for the same thing, which can only mean "instead". */
export function relate(talent: Composition, rule: Draft, { effect, qualifiers, adds, words }: Statement): void {
  const relation = qualifiers.find((each) => each.relation)?.relation;
  const last = talent.rules.at(-1);
  if (relation === 'otherwise') {
    const earlier =
      talent.rules.findLast(({ conditions }) => conditions.length > 0) ??
      refuse(`I could not tell what "otherwise" means before ${quoted(words)}.`, words);
    if (earlier.shared?.some((each) => each.relation && qualifiers.includes(each)))
      rule.conditions = [...earlier.conditions];
    else rule.conditions = [not(combined(earlier.conditions, 'and')), ...rule.conditions];
    if (talent.kind === 'ability' && effect.kind === 'action') rule.trigger ??= earlier.trigger;
    return;
  }
  const isSameThing = (other: Rule): boolean =>
    other.effects.some(({ key }) => key !== undefined && key === effect.key);
  const twin =
    effect.kind === 'action' && !adds
      ? talent.rules.findLast(
          (other) =>
            isSameThing(other) &&
            other.conditions.length === 0 &&
            (other.trigger?.words === rule.trigger?.words || !rule.trigger),
        )
      : undefined;
  const replaced =
    (effect.key === 'fail' || effect.key?.startsWith('cure') ? undefined : twin) ??
    (relation === 'instead' ? last : undefined);
  if (replaced && replaced.effects.length > 1)
    refuse(`I could not tell which effect ${quoted(words)} replaces.`, words);
  if (!replaced || replaced.effects.some((each) => each.kind === 'modifier' && each.blocks)) return;
  const standing = rule.trigger !== replaced.trigger && rule.trigger?.standing;
  if (standing) [rule.conditions, rule.trigger] = [[standing, ...rule.conditions], undefined];
  if (rule.conditions.length === 0) {
    if (relation) refuse(`I could not tell what ${quoted(words)} replaces, or when.`, words);
    return;
  }
  if (!qualifiers.some(({ trigger }) => trigger && trigger === replaced.trigger)) rule.trigger ??= replaced.trigger;
  rule.during ??= replaced.during;
  replaced.conditions = [...replaced.conditions, not(combined(rule.conditions, 'and'))];
}

/** "Freezes the target. If it is already frozen, …" must ask before it freezes. */
export function askFirst({ rules }: Composition): void {
  const last = rules.at(-1);
  if (last?.effects[0]?.kind !== 'action' || last.effects[0].key === 'fail') return;
  const isAsked = ({ words }: Effect): boolean =>
    last.conditions.some((each) => each.words === words.replace(/ (becomes|falls) /, ' is '));
  const cause = rules.findIndex((rule) => rule !== last && rule.effects.some(isAsked));
  if (cause >= 0) rules.splice(cause, 0, ...rules.splice(-1));
}
