// A talent as the source of an increment.
import { moveKey } from '../../../battle/move.ts';
import { classNameFor, pascalCase, quote } from '../../../engine/kit.ts';
import { conditionCode } from '../grammar/qualifiers.ts';
import { refuse } from '../refusal.ts';
import type { Action, Effect, Move, Rule, Talent } from '../tree.ts';
import { parameterNames, SIGNATURES, scopeOf } from './hooks.ts';
import { allOf, block, guarded, indent, lines } from './layout.ts';
import { literals, negated } from './phrasing.ts';
import { byHook, hookBody, markHooks, phaseOf, ruleCode, type Step, stepsOf } from './rules.ts';

export interface Surroundings {
  readonly className: string;
  readonly takenNames: ReadonlySet<string>;
}

const actionOf = ({ effects: [first] }: Rule): Action | undefined => (first?.kind === 'action' ? first : undefined);
const isAimed = (effect: Effect): boolean =>
  effect.kind === 'state' ? effect.holder === 'foe' : effect.kind === 'action' && effect.on === 'foe';

/** A move fails before it does anything, charges last, and cures before it inflicts, so that resting works. */
const RANKS: Readonly<Record<string, number>> = { fail: -2, cure: -1, charge: 1 };
const rankOf = ({ effects: [first] }: Rule): number => RANKS[first?.key?.split(' ')[0] ?? ''] ?? 0;

/** Of "if A" and then "unless A", the second must not see what the first has changed. */
function inOrder(rules: readonly Rule[], talent: Talent): string {
  const scope = scopeOf(talent, 'move', 'user');
  const testOf = (rule: Rule | undefined): string =>
    allOf((rule?.conditions ?? []).map((each) => !each.onFailure && conditionCode(each)(scope)));
  const bare = (rule: Rule): string => block(ruleCode({ ...rule, conditions: [] }, scope, talent));
  const [first, second, ...rest] = rules;
  if (!first) return '';
  const isPair =
    second &&
    !first.once &&
    !second.once &&
    testOf(first) !== '' &&
    [testOf(second), `(${testOf(second)})`].some((test) => negated(test) === testOf(first));
  if (isPair) return lines(`if (${testOf(first)}) ${bare(first)} else ${bare(second)}`, inOrder(rest, talent));
  return lines(ruleCode(first, scope, talent), inOrder(rules.slice(1), talent));
}

function moveBody(talent: Talent, move: Move): string {
  const rules = talent.rules.filter(
    ({ during, trigger, effects: [first] }) =>
      !during && !trigger && (first?.kind === 'action' || first?.kind === 'state'),
  );
  const isAttack = move.category !== 'Status';
  const fixed =
    isAttack && !move.power ? rules.find((rule) => actionOf(rule)?.fixedDamage && rule.delay === undefined) : undefined;
  if (isAttack && !move.power && !fixed) {
    refuse('This attack has no power, and I found no damage that it deals.');
  }
  if (fixed && (fixed.chance !== undefined || fixed.conditions.length > 0 || fixed.effects.length > 1))
    refuse('I cannot make fixed damage depend on anything. Try "Fails unless …".');
  const onFailure = rules.filter(({ conditions }) => conditions.some((each) => each.onFailure));
  const inPhase = (phase: Action['phase']): Rule[] =>
    rules
      .filter((rule) => rule !== fixed && !onFailure.includes(rule) && phaseOf(rule) === phase)
      .sort((first, second) => rankOf(first) - rankOf(second));
  const [before = '', always = '', landed = ''] = (['before', 'always', undefined] as const).map((phase) =>
    inOrder(inPhase(phase), talent),
  );
  const failed = inOrder(onFailure, talent);
  if (!isAttack && !rules.some(({ effects }) => effects.some(isAimed))) {
    if (failed !== '' || /\bstrike\./.test(landed + always))
      refuse('This move strikes no one, so it cannot miss or deal damage.');
    return lines(before, landed, always);
  }

  const damage = fixed && actionOf(fixed)?.fixedDamage?.(scopeOf(talent, 'move', 'user'));
  const call = `this.strike(${damage ? `{ damage: ${damage} }` : ''})`;
  if (/\bstrike\./.test(before + damage)) refuse('The wish speaks of damage dealt before any is dealt.');
  const isKept = /\bstrike\./.test(landed + failed + always) || (landed !== '' && failed !== '');
  const hasLanded = `${isKept ? 'strike' : call}.landed`;
  const exitsEarly = always === '' && failed === '' && landed.includes('\n');
  return lines(
    before,
    isKept ? `const strike = ${call};` : landed + failed === '' && `${call};`,
    landed !== '' && (exitsEarly ? lines(`if (!${hasLanded}) return;`, landed) : guarded(hasLanded, landed)),
    failed !== '' && guarded(`!${hasLanded}`, failed),
    always,
  );
}

function methodNameFor(name: string, taken: ReadonlySet<string>): string {
  const base = pascalCase(name).replace(/^./u, (first) => first.toLowerCase()) || 'move';
  const isFree = (method: string): boolean =>
    !taken.has(method) && !(method in Object.prototype) && !method.startsWith('_');
  let method = isFree(base) ? base : `use${pascalCase(name)}`;
  for (let count = 2; !isFree(method); count++) method = `use${pascalCase(name)}${count}`;
  return method;
}

function moveMember(talent: Talent, move: Move, taken: ReadonlySet<string>): string {
  const { type, category, power, accuracy, priority, critical, strikes, tags = [] } = move;
  const method = methodNameFor(talent.name, taken);
  const options = [
    moveKey(method) !== moveKey(talent.name) && `name: ${quote(talent.name)}`,
    `type: '${type}'`,
    `category: '${category}'`,
    power && `power: ${power}`,
    accuracy !== 100 && `accuracy: ${accuracy}`,
    priority && `priority: ${priority}`,
    critical && `critical: ${critical}`,
    strikes && `strikes: ${typeof strikes === 'number' ? strikes : `[${strikes.join(', ')}]`}`,
    tags.length > 0 && `tags: ${literals(tags)}`,
  ];
  return `@Move({ ${options.filter(Boolean).join(', ')} })\n${method}(): void ${block(moveBody(talent, move))}`;
}

function overrides(talent: Talent): string[] {
  const steps = stepsOf(
    talent.rules.filter(({ during }) => !during),
    talent,
  );
  // A role has no hooks in its foe, so what holds for the foe is a mark that it gets on entry.
  const foeHooks = markHooks(steps.filter(({ holder }) => holder === 'foe'));
  const marking: Step[] = foeHooks
    ? [
        {
          hook: 'onEntry',
          holder: 'user',
          test: '',
          statements: `this.foe.mark(${quote(talent.name)}, ${block(`hooks: ${foeHooks},`)});`,
        },
      ]
    : [];
  return byHook([...steps.filter(({ holder }) => holder === 'user'), ...marking]).map(([hook, own]) => {
    const { parameters, result } = SIGNATURES[hook];
    const soFar = `super.${hook}(${parameterNames(hook).join(', ')})`;
    return `override ${hook}(${parameters.join(', ')}): ${result?.[1] ?? 'void'} ${block(lines(!result && `${soFar};`, hookBody(hook, own, soFar)))}`;
  });
}

/** Names that the role's code can already see. */
const API_NAMES =
  /^(Move|Hit|Strike|Mark|Field|Fighter|Actor|Markable|History|Stat|Stage|Status|Weather|Terrain|Category|Ailment|PokemonBase|Role)$/;

export function sourceOf(talent: Talent, effect: string, { className, takenNames }: Surroundings): string {
  const { name, move, replaces } = talent;
  const header = [
    `name: ${quote(name)}`,
    `effect: ${quote(effect)}`,
    replaces && `replaces: [${quote(replaces)}]`,
  ].filter(Boolean);
  const line = `{ ${header.join(', ')} }`;
  const members = [...(move ? [moveMember(talent, move, takenNames)] : []), ...overrides(talent)];
  const talentClass = classNameFor(name, (each) => each === className || API_NAMES.test(each)).replace(
    /Role$/,
    (suffix) => (pascalCase(name).endsWith(suffix) && pascalCase(name) !== className ? suffix : 'Talent'),
  );
  return `@Increment(${line.length <= 108 ? line : `{\n${indent(header.map((entry) => `${entry},`).join('\n'))}\n}`})
class ${talentClass} extends ${className} ${block(members.join('\n\n'))}
`;
}
