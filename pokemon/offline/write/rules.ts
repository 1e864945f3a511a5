// Rules as the bodies of hooks, whether those are the class's own or a mark's.
import type { HookName } from '../../../battle/hooks.ts';
import { quote } from '../../../engine/kit.ts';
import { effectsOf } from '../compose/index.ts';
import { conditionCode } from '../grammar/qualifiers.ts';
import { refuse } from '../refusal.ts';
import type { Action, Change, Modifier, MoveFilter, Rule, Scope, Side, State, Talent } from '../tree.ts';
import { moverOf, parameterNames, pendingMark, SIGNATURES, scopeOf } from './hooks.ts';
import { allOf, arrow, guarded, lines, record } from './layout.ts';
import { filterCode, filterWords, isSelective } from './move-filter.ts';
import { negated, numberCode, SELF, turnsCode } from './phrasing.ts';

/** One thing that a hook does. `value` is its new result, and `statements` what an event does. */
export interface Step {
  readonly hook: HookName;
  readonly holder: Side;
  readonly test: string;
  readonly value?: (soFar: string) => string;
  readonly statements?: string;
}

const modifiersOf = (rules: readonly Rule[]): Modifier[] =>
  effectsOf(rules).filter((effect) => effect.kind === 'modifier');

function limits(rule: Rule, scope: Scope, talent: Talent, rollsChance = true): string[] {
  const index = talent.rules.filter(({ once }) => once).indexOf(rule);
  return [
    ...rule.conditions.filter(({ onFailure }) => !onFailure).map((condition) => conditionCode(condition)(scope)),
    rollsChance && rule.chance !== undefined && rule.chance < 1 ? `this.chance(${numberCode(rule.chance)})` : '',
    rule.once ? `this.once(${quote(index > 0 ? `${talent.name.slice(0, 70)} ${index + 1}` : talent.name)})` : '',
  ];
}

function markCall(holder: Side, name: string, options: readonly (string | false | undefined)[]): string {
  return `${SELF[holder]}.mark(${quote(name)}${options.some(Boolean) ? `, ${record(options)}` : ''});`;
}

/** "The next 3 attacks" is a mark of 3 stacks, of which each such attack takes one. */
function spending(
  state: State,
  { moves = {}, changes: [change], blocks }: Modifier,
  placedIn: Scope,
  talent: Talent,
): Step[] {
  if (!moves.next || !change) return [];
  const { holder } = change;
  const isOwn = moverOf(change.hook, holder) === holder;
  const hook = blocks
    ? 'onBlock'
    : !isOwn
      ? 'onStruck'
      : placedIn.hook === 'onHit' || placedIn.hook === 'onBeforeMove'
        ? 'onHit'
        : 'onAfterMove';
  const scope = scopeOf(talent, hook, holder);
  const spenders: MoveFilter = { ...moves, attacks: moves.attacks || /Power|Damage|Critical/.test(change.hook) };
  const isPlacing = hook === 'onAfterMove' && placedIn.hook === 'move' && holder === 'user';
  const test = allOf([filterCode(spenders)(scope), isPlacing && `move.name !== ${quote(placedIn.name)}`]);
  return [{ hook, holder, test, statements: `${SELF[holder]}.unmark(${quote(state.name)}, 1);` }];
}

function stateCode(state: State, rule: Rule, scope: Scope, talent: Talent): string {
  if (rule.during === state.name) refuse(`I cannot make "${state.name}" begin during itself.`);
  const inner = talent.rules.filter(({ during }) => during === state.name);
  const modifiers = modifiersOf(inner);
  const steps = [
    ...stepsOf(inner, talent, state.holder),
    ...modifiers.flatMap((each) => spending(state, each, scope, talent)),
  ];
  const tag = state.markTag ?? modifiers.find(({ markTag }) => markTag)?.markTag;
  const uses = modifiers.find(({ moves }) => moves?.next)?.moves?.next;
  const stacks = state.stacks ?? uses ?? 1;
  const { duration = { turns: Infinity } } = rule;
  if (duration.untilMove)
    steps.push({
      hook: 'onBeforeMove',
      holder: 'user',
      test: '',
      statements: `${SELF[state.holder]}.unmark(${quote(state.name)});`,
    });
  const holders = [...new Set([state.holder, ...steps.map(({ holder }) => holder)])];
  return lines(
    ...holders.map((holder) => {
      const hooks = markHooks(steps.filter((step) => step.holder === holder));
      return markCall(holder, state.name, [
        duration.turns !== Infinity && `turns: ${turnsCode(duration, state.holder, scope.hook)}`,
        stacks > 1 && `stacks: ${stacks}`,
        state.mostStacks !== undefined && `maxStacks: ${state.mostStacks}`,
        state.stacks === undefined && duration.turns !== 1 && `maxStacks: ${stacks}`,
        tag && `tags: ['${tag}']`,
        hooks && `hooks: ${hooks}`,
      ]);
    }),
  );
}

export function phaseOf({ conditions, effects: [first] }: Rule): Action['phase'] {
  return conditions.find(({ phase }) => phase)?.phase ?? (first?.kind === 'action' ? first.phase : undefined);
}

/** The statements of a rule, with its conditions and its chance. `test` is what its trigger asks. */
export function ruleCode(rule: Rule, scope: Scope, talent: Talent, test = ''): string {
  const actions = rule.effects.filter(
    (effect): effect is Action | State => effect.kind === 'action' || effect.kind === 'state',
  );
  const isLater = rule.delay !== undefined;
  const inner = isLater ? scopeOf(talent, 'onTurnEnd', 'user') : scope;
  let body = lines(
    ...actions.map((effect) => (effect.kind === 'state' ? stateCode(effect, rule, inner, talent) : effect.code(inner))),
  );
  if (isLater) {
    const { name, holder } = pendingMark(talent, rule);
    const turns = (rule.delay ?? 0) + (scope.hook === 'onEntry' || scope.hook === 'onTurnEnd' ? 0 : 1);
    const pending = markCall(holder, name, [`turns: ${Math.max(turns, 1)}`, `onEnd: ${arrow([], body)}`]);
    body = guarded(`!${SELF[holder]}.hasMark(${quote(name)})`, pending);
  }
  const isRider = actions.every((effect) => effect.kind === 'action' && effect.rider);
  const isAttack = scope.hook === 'move' && talent.move?.category !== 'Status' && !phaseOf(rule);
  if (!isAttack || (rule.chance === undefined && !isRider))
    return guarded(allOf([test, ...limits(rule, scope, talent)]), body);
  return guarded(
    allOf(limits(rule, scope, talent, false)),
    `this.secondary(${numberCode(rule.chance ?? 1)}, ${arrow([], body)});`,
  );
}

function changeStep(given: Change, rule: Rule, talent: Talent): Step {
  const change = rule.trigger ? (given.perMove ?? given) : given;
  const scope = scopeOf(talent, change.hook, change.holder);
  const tests = [...(change.tests ?? []), rule.trigger?.test].map((test) => test?.(scope));
  return {
    hook: change.hook,
    holder: change.holder,
    test: allOf([...tests, ...limits(rule, scope, talent)]),
    value: (soFar) => change.value(soFar, scope),
  };
}

/** A move that is stopped never strikes, so "when hit" then means "when it is stopped". */
function isStopped(moves: MoveFilter | undefined, rules: readonly Rule[]): boolean {
  const bare = (filter: MoveFilter): string => filterWords({ ...filter, attacks: false, next: undefined });
  return (
    moves !== undefined &&
    modifiersOf(rules.filter(({ chance }) => chance === undefined)).some(
      ({ blocks }) => blocks && (!isSelective(blocks) || bare(blocks) === bare(moves)),
    )
  );
}

/** `holder` is who carries the hooks that belong to neither side, such as the end of a turn. */
export function stepsOf(rules: readonly Rule[], talent: Talent, holder: Side = 'user'): Step[] {
  return rules.flatMap((rule): Step[] => {
    const { trigger, effects } = rule;
    const changes = effects.flatMap((effect) => (effect.kind === 'modifier' ? effect.changes : []));
    if (changes.length > 0 || !trigger) return changes.map((change) => changeStep(change, rule, talent));
    const hook = trigger.hook === 'onStruck' && isStopped(trigger.moves, rules) ? 'onBlock' : trigger.hook;
    const scope = scopeOf(talent, hook, trigger.holder ?? 'user');
    const isPeriodic = hook === 'onTurnEnd' || hook === 'onTurnStart';
    return [
      {
        hook,
        holder: isPeriodic ? holder : (trigger.holder ?? 'user'),
        test: '',
        statements: ruleCode(rule, scope, talent, trigger.test?.(scope)),
      },
    ];
  });
}

/** The body of one hook. `soFar` is a call of `super`, or a mark hook's first parameter. */
export function hookBody(hook: HookName, steps: readonly Step[], soFar: string): string {
  const [name, type] = SIGNATURES[hook].result ?? [];
  if (name === undefined) return lines(...steps.map(({ test, statements = '' }) => guarded(test, statements)));
  const resultOf = (step: Step, before: string): string => step.value?.(before) ?? before;
  const [only, another] = steps;
  if (only && !another) {
    const value = resultOf(only, name);
    const test = /\|\|/.test(only.test) ? `(${only.test})` : only.test;
    if (type === 'boolean' && only.test !== '')
      return `return ${soFar} ${value === 'true' ? `|| ${/&&/.test(test) ? `(${only.test})` : only.test}` : `&& ${negated(test)}`};`;
    if (only.test === '' && (soFar === name || resultOf(only, soFar).includes(soFar)))
      return `return ${resultOf(only, soFar)};`;
    if (only.test !== '') {
      if (!resultOf(only, soFar).includes(soFar) || soFar === name) return `return ${only.test} ? ${value} : ${soFar};`;
      return lines(`const ${name} = ${soFar};`, `return ${only.test} ? ${value} : ${name};`);
    }
  }
  const variable = soFar === name ? 'result' : name;
  const assignments = steps.map((step) =>
    guarded(
      step.test,
      `${variable} = ${resultOf(step, variable)};`.replace(/^(\w+) = \1 ([*+/-]) ([\d.]+);/, '$1 $2= $3;'),
    ),
  );
  return lines(`let ${variable} = ${soFar};`, ...assignments, `return ${variable};`);
}

export function byHook(steps: readonly Step[]): [HookName, Step[]][] {
  return [...new Set(steps.map(({ hook }) => hook))].map((hook) => [hook, steps.filter((step) => step.hook === hook)]);
}

export function markHooks(steps: readonly Step[]): string | undefined {
  const hooks = byHook(steps).map(([hook, own]) => {
    const name = SIGNATURES[hook].result?.[0];
    const body = hookBody(hook, own, name ?? '');
    return `${hook}: ${arrow([...(name ? [name] : []), ...parameterNames(hook)], body)}`;
  });
  return hooks.length > 0 ? record(hooks) : undefined;
}
