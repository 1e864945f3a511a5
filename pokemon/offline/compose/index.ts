// Statements to rules.
import { LANDED } from '../conditions/common.ts';
import type { Statement } from '../grammar/sentences.ts';
import { TURN_END } from '../grammar/triggers.ts';
import { quoted, refuse } from '../refusal.ts';
import type { Effect, Rule, TalentKind, Trigger } from '../tree.ts';
import { withAttempts } from './attempts.ts';
import { type Composition, type Draft, placing, stateOf } from './composition.ts';
import { FOREVER } from './lasting.ts';
import { addAction, addModifier, addTrait } from './placement.ts';
import { askFirst, readsCharge, relate } from './relations.ts';

const isPeriodic = (trigger: Trigger | undefined): boolean =>
  trigger?.hook === 'onTurnEnd' || trigger?.hook === 'onTurnStart';

function only<Value>(values: readonly (Value | undefined)[], { words }: Statement, what: string): Value | undefined {
  const given = values.filter((value) => value !== undefined);
  if (new Set(given.map((value) => JSON.stringify(value))).size > 1)
    refuse(`I found more than one ${what} for ${quoted(words)}.`, words);
  return given[0];
}

function add(talent: Composition, statement: Statement): void {
  const { effect, qualifiers, words, sentence } = statement;
  if (effect.kind === 'action' && effect.along) add(talent, { ...statement, effect: effect.along });
  const triggers = qualifiers.map(({ trigger }) => trigger);
  if (effect.kind === 'action' && effect.usualTrigger === 'turnEnd' && talent.open && !triggers.some(Boolean))
    triggers.push(TURN_END);
  const conditions = qualifiers.flatMap(({ condition }) => (condition && !condition.trivial ? [condition] : []));
  const isLanded =
    effect.kind === 'action' && effect.phase === 'always' && qualifiers.some(({ condition }) => condition?.trivial);
  if (isLanded) conditions.push(LANDED);
  const own = conditions.find(({ state, negated }) => state !== undefined && !negated && placing(talent, state));
  if (conditions.some((each) => each.state === '' && each !== own))
    refuse(`I could not tell during what ${quoted(words)} holds.`, words);
  const events = triggers.filter((trigger) => !isPeriodic(trigger));
  const rule: Draft = {
    trigger:
      events.findLast((trigger) => trigger?.moves && events.every((other) => !other || other.hook === trigger.hook)) ??
      only(events, statement, 'trigger'),
    conditions: conditions.filter((each) => each !== own),
    chance: only(
      qualifiers.map(({ chance }) => chance),
      statement,
      'chance',
    ),
    duration: only(
      qualifiers.map(({ duration }) => duration),
      statement,
      'duration',
    ),
    delay: only(
      qualifiers.map(({ delay }) => delay),
      statement,
      'time',
    ),
    once: qualifiers.some(({ once }) => once) || undefined,
    during: stateOf(own && placing(talent, own.state ?? ''))?.name,
    effects: [effect],
    sentence,
    shared: qualifiers,
  };
  if (rule.chance !== undefined && !(rule.chance > 0 && rule.chance <= 1))
    refuse(`The chance of ${quoted(words)} must be above 0% and at most 100%.`, words);
  if (talent.kind === 'move' && !talent.open && !rule.duration && qualifiers.some(({ doubtful }) => doubtful)) {
    refuse(`I did not understand the condition of ${quoted(words)}.`, words);
  }
  if (rule.trigger?.hook === 'onFaint' && effect.words === 'the user faints')
    refuse(`I could not tell what ${quoted(words)} should do once the user has fainted.`, words);
  if (readsCharge(talent, rule, statement)) return;
  relate(talent, rule, statement);
  const periodic = only(triggers.filter(isPeriodic), statement, 'time');
  if (effect.kind === 'trait') addTrait(talent, rule, statement, periodic);
  else if (effect.kind === 'modifier') addModifier(talent, rule, effect, statement, periodic);
  else if (
    effect.kind === 'action' &&
    effect.standing &&
    !rule.duration &&
    talent.kind === 'ability' &&
    rule.conditions.length > 0 &&
    !(
      rule.conditions.some(({ counts }) => counts) &&
      placing(talent, rule.conditions[0]?.counts ?? '')?.trigger &&
      talent.rules.at(-1)?.conditions[0]?.counts
    ) &&
    !rule.trigger &&
    !periodic &&
    rule.delay === undefined
  ) {
    addModifier(talent, { ...rule, effects: [effect.standing] }, effect.standing, statement, periodic);
  } else addAction(talent, rule, statement, periodic);
}

export function compose(
  statements: readonly Statement[],
  kind: TalentKind,
  name: string,
  isKindGiven: boolean,
): Rule[] {
  const talent: Composition = { kind, name, isKindGiven, rules: [] };
  for (const statement of statements) {
    add(talent, statement);
    if (statement.looksBack) askFirst(talent);
  }
  const rules = talent.rules.map(({ sentence: _sentence, shared: _shared, ...rule }) => {
    const state = stateOf(rule);
    return state ? { ...rule, duration: rule.duration ?? state.usualDuration ?? FOREVER } : rule;
  });
  return withAttempts(rules);
}

export const effectsOf = (rules: readonly Rule[]): Effect[] => rules.flatMap(({ effects }) => effects);
