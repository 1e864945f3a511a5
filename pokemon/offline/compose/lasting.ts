// Whatever lasts becomes a named state, with rules that hold during it.

import { stateNamed } from '../effects/states.ts';
import type { Qualifier } from '../grammar/qualifiers.ts';
import type { Statement } from '../grammar/sentences.ts';
import { ENTRY } from '../grammar/triggers.ts';
import { quoted, refuse } from '../refusal.ts';
import type { Condition, Duration, Rule, Side, Trigger } from '../tree.ts';
import { isSelective } from '../write/move-filter.ts';
import { type Composition, type Draft, stateOf } from './composition.ts';

export const FOREVER: Duration = { turns: Infinity };

const LONGEST_STATE_NAME = 70;

function limitsOf(qualifiers: readonly Qualifier[]): { conditions: Condition[]; chance?: number; once?: boolean } {
  return {
    conditions: qualifiers.flatMap(({ condition }) =>
      condition && !condition.trivial && condition.state !== '' ? [condition] : [],
    ),
    chance: qualifiers.find(({ chance }) => chance !== undefined)?.chance,
    once: qualifiers.some(({ once }) => once) || undefined,
  };
}

export function joinsOpenState(talent: Composition, rule: Draft): boolean {
  const { open } = talent;
  return (
    open !== undefined &&
    (talent.kind === 'move' || open.sentence === rule.sentence) &&
    (!rule.duration || JSON.stringify(rule.duration) === JSON.stringify(open.duration))
  );
}

/** Qualifiers that placed the state do not also limit what holds during it. */
export function inside(
  talent: Composition,
  { qualifiers }: Statement,
): Pick<Rule, 'conditions' | 'chance' | 'once' | 'duration'> & { shared: Qualifier[] } {
  const own = qualifiers.filter((each) => !talent.open?.shared?.includes(each));
  return { ...limitsOf(own), duration: undefined, shared: own };
}

/** Makes up a state, named after the talent, for a rule that lasts. */
export function enclose(
  talent: Composition,
  rule: Draft,
  statement: Statement,
  holder: Side,
  trigger: Trigger | undefined,
): void {
  if (talent.kind === 'move' && rule.trigger) {
    const { hook, moves } = rule.trigger;
    // "When it hits, …" is when a move acts anyway.
    if (hook !== 'onHit' || !moves || isSelective(moves))
      refuse(`I cannot make a move wait for ${quoted(statement.words)}.`, statement.words);
    rule.trigger = undefined;
  }
  if (talent.kind === 'ability' && !rule.trigger) {
    if (!talent.isKindGiven || rule.conditions.length > 0)
      refuse(`I could not tell when ${quoted(statement.words)} should begin.`, statement.words);
    rule.trigger = ENTRY;
  }
  // What is said before the lasting part decides whether it begins. What comes after is asked each time.
  const begins = Math.min(
    ...statement.qualifiers
      .filter((each) => each.duration ?? (trigger && each.trigger === trigger))
      .map(({ at }) => at),
  );
  const isOuter = ({ at, condition }: Qualifier): boolean => at < begins && !(condition && at > statement.at);
  const inner = statement.qualifiers.filter(
    (each) => !isOuter(each) && !each.once && !(each.condition && !rule.conditions.includes(each.condition)),
  );
  const innerLimits = limitsOf(inner);
  const count = talent.rules.filter(stateOf).length;
  const state = stateNamed(
    `${talent.name.slice(0, LONGEST_STATE_NAME).trim()}${count > 0 ? ` ${count + 1}` : ''}`,
    holder,
  );
  const shared = statement.qualifiers.filter(
    (each) => !inner.includes(each) || each.duration || each.trigger === rule.trigger,
  );
  talent.open = {
    ...rule,
    conditions: rule.conditions.filter((each) => !innerLimits.conditions.includes(each)),
    chance: innerLimits.chance === undefined ? rule.chance : undefined,
    effects: [state],
    shared,
  };
  talent.rules.push(talent.open, {
    ...innerLimits,
    trigger,
    during: state.name,
    effects: rule.effects,
    sentence: rule.sentence,
    shared: inner,
  });
}
