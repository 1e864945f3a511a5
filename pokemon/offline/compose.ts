// Statements to rules. Whatever lasts becomes a named state with rules that hold during it, and whatever the wish left
// open is filled in here, so that the wording can show it.

import { stateNamed } from './effects/states.ts';
import { not } from './grammar/conditions.ts';
import { combined, type Qualifier } from './grammar/qualifiers.ts';
import type { Statement } from './grammar/sentences.ts';
import { BEFORE_ANY_MOVE, ENTRY, struck, TURN_END } from './grammar/triggers.ts';
import { quoted, refuse } from './refusal.ts';
import type { Condition, Duration, Effect, Modifier, Rule, Side, State, TalentKind, Trigger } from './tree.ts';
import { moverOf } from './write/hooks.ts';

const FOREVER: Duration = { turns: Infinity };
const USUAL_DURATION: Duration = { turns: 5 };
const LONGEST_STATE_NAME = 70;

type Draft = { -readonly [Key in keyof Rule]: Rule[Key] } & {
  readonly sentence: number;
  readonly shared?: readonly Qualifier[];
};

const isPeriodic = (trigger: Trigger | undefined): boolean =>
  trigger?.hook === 'onTurnEnd' || trigger?.hook === 'onTurnStart';
const stateOf = (rule: Rule | undefined): State | undefined => rule?.effects.find((effect) => effect.kind === 'state');

function only<Value>(values: readonly (Value | undefined)[], { words }: Statement, what: string): Value | undefined {
  const given = values.filter((value) => value !== undefined);
  if (new Set(given.map((value) => JSON.stringify(value))).size > 1)
    refuse(`I found more than one ${what} for ${quoted(words)}.`, words);
  return given[0];
}

/** Whether the event and the modifier are about one move, as in "when hit by a Fire move, takes half damage". */
export function meetsSameMove(trigger: Trigger, { changes, moves }: Modifier): boolean {
  const mover = trigger.moves && moverOf(trigger.hook, 'user');
  return (
    mover !== undefined &&
    !moves?.next &&
    changes.every((change) => moverOf((change.perMove ?? change).hook, change.holder) === mover)
  );
}

class Composer {
  readonly rules: Draft[] = [];
  private readonly kind: TalentKind;
  private readonly name: string;
  private readonly isKindGiven: boolean;
  /** The rule that placed the latest state. */
  private open: Draft | undefined;

  constructor(kind: TalentKind, name: string, isKindGiven: boolean) {
    this.kind = kind;
    this.name = name;
    this.isKindGiven = isKindGiven;
  }

  add(statement: Statement): void {
    const { effect, qualifiers, words, sentence } = statement;
    const triggers = qualifiers.map(({ trigger }) => trigger);
    const conditions = qualifiers.flatMap(({ condition }) => (condition && !condition.trivial ? [condition] : []));
    const own = conditions.find(({ state, negated }) => state !== undefined && !negated && this.placing(state));
    if (conditions.some((each) => each.state === '' && each !== own))
      refuse(`I could not tell during what ${quoted(words)} holds.`, words);
    const events = triggers.filter((trigger) => !isPeriodic(trigger));
    const rule: Draft = {
      trigger:
        events.findLast(
          (trigger) => trigger?.moves && events.every((other) => !other || other.hook === trigger.hook),
        ) ?? only(events, statement, 'trigger'),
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
      during: stateOf(own && this.placing(own.state ?? ''))?.name,
      effects: [effect],
      sentence,
      shared: qualifiers,
    };
    if (rule.chance !== undefined && !(rule.chance > 0 && rule.chance <= 1))
      refuse(`The chance of ${quoted(words)} must be above 0% and at most 100%.`, words);
    this.relate(rule, statement);
    const periodic = only(triggers.filter(isPeriodic), statement, 'time');
    if (effect.kind === 'trait') this.addTrait(rule, statement, periodic);
    else if (effect.kind === 'modifier') this.addModifier(rule, effect, statement, periodic);
    else if (
      effect.kind === 'action' &&
      effect.standing &&
      this.kind === 'ability' &&
      rule.conditions.length > 0 &&
      !rule.trigger &&
      !periodic &&
      rule.delay === undefined
    ) {
      this.addModifier({ ...rule, effects: [effect.standing] }, effect.standing, statement, periodic);
    } else this.addAction(rule, statement, periodic);
  }

  private placing(name: string): Draft | undefined {
    return name === '' ? this.open : this.rules.find((rule) => stateOf(rule)?.name === name);
  }

  /** "otherwise" and "instead", and a second amount for the same thing, which can only mean "instead". */
  private relate(rule: Draft, { effect, qualifiers, adds, words }: Statement): void {
    const relation = qualifiers.find((each) => each.relation)?.relation;
    const last = this.rules.at(-1);
    if (relation === 'otherwise') {
      const earlier =
        this.rules.findLast(({ conditions }) => conditions.length > 0) ??
        refuse(`I could not tell what "otherwise" means before ${quoted(words)}.`, words);
      if (earlier.shared?.some((each) => each.relation && qualifiers.includes(each)))
        rule.conditions = [...earlier.conditions];
      else rule.conditions = [not(combined(earlier.conditions, 'and')), ...rule.conditions];
      if (this.kind === 'ability' && effect.kind === 'action') rule.trigger ??= earlier.trigger;
      return;
    }
    const isSameThing = (other: Rule): boolean =>
      other.effects.some(({ key }) => key !== undefined && key === effect.key);
    const twin =
      effect.kind === 'action' && !adds
        ? this.rules.findLast(
            (other) =>
              isSameThing(other) &&
              other.conditions.length === 0 &&
              (other.trigger?.words === rule.trigger?.words || !rule.trigger),
          )
        : undefined;
    // "It avoids attacks on the first turn" says more of the same charge.
    if (twin && effect.key === 'charge' && rule.conditions.length === 0) this.rules.splice(this.rules.indexOf(twin), 1);
    const replaced = (effect.key === 'fail' ? undefined : twin) ?? (relation === 'instead' ? last : undefined);
    if (!replaced || replaced.effects.some((each) => each.kind === 'modifier' && each.blocks)) return;
    const standing = rule.trigger !== replaced.trigger && rule.trigger?.standing;
    if (standing) [rule.conditions, rule.trigger] = [[standing, ...rule.conditions], undefined];
    if (rule.conditions.length === 0) {
      if (relation) refuse(`I could not tell what ${quoted(words)} replaces, or when.`, words);
      return;
    }
    rule.trigger ??= replaced.trigger;
    rule.during ??= replaced.during;
    replaced.conditions = [...replaced.conditions, not(combined(rule.conditions, 'and'))];
  }

  private addTrait(rule: Draft, { words }: Statement, periodic: Trigger | undefined): void {
    const { trigger, conditions, chance, duration, delay, once } = rule;
    const [effect] = rule.effects;
    const isOnlyFlavour = effect?.kind === 'trait' && !effect.hints?.attack && Object.keys(effect.stats).length === 0;
    if (this.kind === 'ability' && !isOnlyFlavour) refuse(`${quoted(words)} describes a move, not an ability.`, words);
    if (!isOnlyFlavour && (trigger ?? periodic ?? conditions[0] ?? chance ?? duration ?? delay ?? once) !== undefined) {
      refuse(`I cannot make ${quoted(words)} depend on anything.`, words);
    }
    this.rules.push({ conditions: [], effects: rule.effects, sentence: rule.sentence });
  }

  private addModifier(rule: Draft, effect: Modifier, statement: Statement, periodic: Trigger | undefined): void {
    const { words } = statement;
    if (rule.delay !== undefined || (periodic && !rule.chance))
      refuse(`I cannot make ${quoted(words)} happen at a set time.`, words);
    if (rule.trigger?.standing && !rule.duration && !effect.moves?.next && !effect.usualDuration) {
      [rule.conditions, rule.trigger] = [[rule.trigger.standing, ...rule.conditions], undefined];
    }
    if (effect.moves?.self) {
      if (rule.duration ?? rule.trigger) refuse(`${quoted(words)} is about this move alone, so it cannot last.`, words);
      const isPlain =
        effect.stats && rule.conditions.length === 0 && rule.chance === undefined && !rule.once && !rule.during;
      this.push(
        isPlain
          ? {
              ...rule,
              effects: [{ kind: 'trait', words: effect.words, stats: effect.stats ?? {}, hints: effect.hints }],
            }
          : rule,
      );
      return;
    }
    if (
      effect.needsLimit &&
      this.kind === 'ability' &&
      rule.conditions.length === 0 &&
      !rule.chance &&
      !rule.during &&
      !rule.trigger
    )
      rule.once = true;
    const isStanding = !rule.trigger || meetsSameMove(rule.trigger, effect);
    const endsByItself = rule.duration ?? effect.moves?.next;
    if (rule.during && isStanding && !rule.duration) this.push(rule);
    else if (this.joinsOpenState(rule) && isStanding && !effect.usualDuration)
      this.push({ ...rule, ...this.inside(statement), during: stateOf(this.open)?.name });
    else if (this.kind === 'ability' && isStanding && !endsByItself && !(effect.usualDuration && rule.trigger))
      this.push(rule);
    else {
      const duration =
        rule.duration ??
        (effect.moves?.next ? FOREVER : (effect.usualDuration ?? (this.kind === 'move' ? USUAL_DURATION : FOREVER)));
      const inner = this.kind === 'move' && isStanding ? rule.trigger : undefined;
      this.enclose(
        { ...rule, duration, trigger: inner ? undefined : rule.trigger },
        statement,
        effect.changes[0]?.holder ?? 'user',
        inner,
      );
    }
  }

  private addAction(rule: Draft, statement: Statement, periodic: Trigger | undefined): void {
    const { effect, words } = statement;
    let repeating = periodic;
    const isMove = this.kind === 'move';
    // "At the end of the turn" is every turn, unless something has just happened.
    if (rule.delay === 0 && (isMove ? (rule.duration ?? rule.during ?? this.open) : !rule.trigger))
      [repeating, rule.delay] = [TURN_END, undefined];
    if (rule.delay !== undefined && rule.trigger) repeating = undefined;
    if (isMove && rule.trigger?.hook === 'onEntry')
      refuse(`A move cannot act on entry, as ${quoted(words)} would.`, words);
    const inner = repeating ?? (isMove ? rule.trigger : undefined);

    if (
      inner &&
      !rule.during &&
      effect.kind === 'action' &&
      (isMove || rule.trigger || rule.duration || this.joinsOpenState(rule))
    ) {
      if (repeating && isMove && rule.trigger) refuse(`I found more than one trigger for ${quoted(words)}.`, words);
      if (
        this.open &&
        (isMove || this.open.sentence === rule.sentence) &&
        (this.joinsOpenState(rule) || this.open.duration === undefined)
      ) {
        this.open.duration ??= rule.duration;
        this.push({
          ...rule,
          ...this.inside(statement),
          trigger: inner,
          duration: undefined,
          during: stateOf(this.open)?.name,
        });
      } else {
        const holder = repeating && effect.on === 'foe' ? 'foe' : 'user';
        this.enclose(
          { ...rule, trigger: isMove ? undefined : rule.trigger, duration: rule.duration ?? FOREVER },
          statement,
          holder,
          inner,
        );
      }
      return;
    }
    if (rule.trigger && repeating) refuse(`I found more than one trigger for ${quoted(words)}.`, words);
    rule.trigger ??= repeating;
    if (!rule.trigger && (!isMove || rule.during)) this.findTrigger(rule, statement);
    if (isMove && rule.trigger && !rule.during) refuse(`I cannot make a move wait for ${quoted(words)}.`, words);
    if (effect.kind === 'action' && rule.duration) {
      const { duration } = rule;
      const timed = effect.lasting?.(duration);
      if (!timed && duration.next && duration.turns === 1) rule.delay = 1;
      else if (!timed && duration.turns !== Infinity) refuse(`I cannot make ${quoted(words)} last for a time.`, words);
      [rule.effects, rule.duration] = [[timed ?? effect], undefined];
    }
    this.push(rule);
    if (effect.kind === 'state') this.open = rule;
  }

  private findTrigger(rule: Draft, { effect, words }: Statement): void {
    const earlier = this.rules.findLast(({ effects }) => effects[0]?.kind !== 'trait');
    const blocked = earlier?.effects.flatMap((each) =>
      each.kind === 'modifier' && each.blocks ? [each.blocks] : [],
    )[0];
    const event = rule.conditions.find((each) => each.event && !each.negated);
    if (event) [rule.trigger, rule.conditions] = [event.event, rule.conditions.filter((each) => each !== event)];
    else if (effect.kind === 'action' && effect.usualTrigger)
      rule.trigger = effect.usualTrigger === 'struck' ? struck({}) : BEFORE_ANY_MOVE;
    else if (blocked) rule.trigger = struck(blocked);
    else if (earlier?.sentence === rule.sentence && earlier.trigger && earlier.effects[0]?.kind === 'action')
      rule.trigger = earlier.trigger;
    else if (
      this.isKindGiven &&
      rule.conditions.length === 0 &&
      (effect.kind === 'state' || (effect.kind === 'action' && effect.suitsEntry))
    )
      rule.trigger = ENTRY;
    else refuse(`I could not tell when ${quoted(words)} should happen.`, words);
  }

  private joinsOpenState(rule: Draft): boolean {
    const { open } = this;
    return (
      open !== undefined &&
      (this.kind === 'move' || open.sentence === rule.sentence) &&
      (!rule.duration || JSON.stringify(rule.duration) === JSON.stringify(open.duration))
    );
  }

  /** Qualifiers that placed the state do not also limit what holds during it. */
  private inside({
    qualifiers,
  }: Statement): Pick<Rule, 'conditions' | 'chance' | 'once' | 'duration'> & { shared: Qualifier[] } {
    const own = qualifiers.filter((each) => !this.open?.shared?.includes(each));
    return { ...limitsOf(own), duration: undefined, shared: own };
  }

  /** Makes up a state, named after the talent, for a rule that lasts. */
  private enclose(rule: Draft, statement: Statement, holder: Side, trigger: Trigger | undefined): void {
    if (this.kind === 'ability' && !rule.trigger) {
      if (!this.isKindGiven || rule.conditions.length > 0)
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
    const inner = statement.qualifiers.filter((each) => !isOuter(each) && !each.once);
    const innerLimits = limitsOf(inner);
    const count = this.rules.filter(stateOf).length;
    const state = stateNamed(
      `${this.name.slice(0, LONGEST_STATE_NAME).trim()}${count > 0 ? ` ${count + 1}` : ''}`,
      holder,
    );
    const shared = statement.qualifiers.filter(
      (each) => !inner.includes(each) || each.duration || each.trigger === rule.trigger,
    );
    this.open = {
      ...rule,
      conditions: rule.conditions.filter((each) => !innerLimits.conditions.includes(each)),
      chance: innerLimits.chance === undefined ? rule.chance : undefined,
      effects: [state],
      shared,
    };
    this.rules.push(this.open, {
      ...innerLimits,
      trigger,
      during: state.name,
      effects: rule.effects,
      sentence: rule.sentence,
      shared: inner,
    });
  }

  /** Actions under one chance, or one "once", must stand in one rule. */
  private push(rule: Draft): void {
    const last = this.rules.at(-1);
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
    if (!last || !isShared || rule.during !== last.during) this.rules.push(rule);
    else if (
      sameWords(last) === sameWords(rule) &&
      [...last.effects, ...rule.effects].every(({ kind }) => kind === 'action')
    )
      last.effects = [...last.effects, ...rule.effects];
    else if (rule.chance === undefined) this.rules.push(rule);
    else refuse('I cannot make one chance decide effects of such different kinds. Give each its own chance.');
  }
}

function limitsOf(qualifiers: readonly Qualifier[]): { conditions: Condition[]; chance?: number; once?: boolean } {
  return {
    conditions: qualifiers.flatMap(({ condition }) =>
      condition && !condition.trivial && condition.state !== '' ? [condition] : [],
    ),
    chance: qualifiers.find(({ chance }) => chance !== undefined)?.chance,
    once: qualifiers.some(({ once }) => once) || undefined,
  };
}

export function compose(
  statements: readonly Statement[],
  kind: TalentKind,
  name: string,
  isKindGiven: boolean,
): Rule[] {
  const composer = new Composer(kind, name, isKindGiven);
  for (const statement of statements) composer.add(statement);
  return composer.rules.map(({ sentence: _sentence, shared: _shared, ...rule }) => {
    const state = stateOf(rule);
    return state ? { ...rule, duration: rule.duration ?? state.usualDuration ?? FOREVER } : rule;
  });
}

export const effectsOf = (rules: readonly Rule[]): Effect[] => rules.flatMap(({ effects }) => effects);
