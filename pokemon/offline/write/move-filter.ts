// A choice of moves, in words and as a test.
import { quote } from '../../../engine/kit.ts';
import type { Code, MoveFilter, Scope, Side } from '../tree.ts';
import { anyOf, COMPARED, isOneOf, joined, named, negated, OWNER, SELF } from './phrasing.ts';

const TAG_WORDS: Readonly<Record<string, string>> = { heal: 'healing', drain: 'draining', slice: 'slicing' };

const TRAITS: Record<NonNullable<MoveFilter['trait']>, readonly [words: string, code: Code]> = {
  superEffective: ['super-effective', (scope) => `${scope.effectiveness} > 1`],
  resisted: ['resisted', (scope) => `${scope.effectiveness} < 1`],
  priority: ['priority', (scope) => `${scope.move}.priority > 0`],
  multiHit: ['multi-hit', (scope) => `${scope.move}.strikes !== 1`],
  sameType: ['same-type', (scope) => `${SELF[scope.mover ?? 'user']}.hasType(${scope.move}.type)`],
  critical: ['critical', (scope) => `${scope.hit}.critical`],
};

/** Only a hit knows these. */
export const needsHit = ({ trait }: MoveFilter): boolean =>
  trait === 'superEffective' || trait === 'resisted' || trait === 'critical';

/** "the user's Fire-type attacks". Without `owner`, just "Fire-type attacks". */
export function filterWords(filter: MoveFilter, owner?: Side | 'both'): string {
  const { self, names, next, types, exceptTypes, categories, tags = [], exceptTags, trait, power, attacks } = filter;
  if (self) return 'this move';
  const whose = owner && OWNER[owner];
  if (names) return [whose, joined(names.map(named), 'or')].filter(Boolean).join(' ');
  const tagWords = (each: readonly string[]): string =>
    joined(
      each.map((tag) => TAG_WORDS[tag] ?? tag),
      'or',
    );
  const plainTags = tags.filter((tag) => tag !== 'secondary');
  const isAttack = attacks && !categories;
  return [
    whose ?? (next && 'the'),
    next && (next === 1 ? 'next' : `next ${next}`),
    trait && TRAITS[trait][0],
    types &&
      joined(
        types.map((type) => `${type}-type`),
        'or',
      ),
    filter.formerTypes &&
      `formerly ${joined(
        filter.formerTypes.map((type) => `${type}-type`),
        'or',
      )}`,
    exceptTypes &&
      `non-${joined(
        exceptTypes.map((type) => `${type}-type`),
        'or',
      )}`,
    categories && joined(categories, 'or'),
    plainTags.length > 0 && tagWords(plainTags),
    exceptTags && `non-${tagWords(exceptTags)}`,
    `${isAttack ? 'attack' : 'move'}${next === 1 ? '' : 's'}`,
    tags.includes('secondary') && 'with secondary effects',
    filter.exceptNames && `other than ${joined(filter.exceptNames.map(named), 'or')}`,
    power && `with ${COMPARED[power.comparison]} ${power.value} power`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Hooks that only attacks reach. */
const ATTACKS_ONLY = /Power|Damage|Hit$|Struck|Critical|Attack$|Defense$|Effectiveness|StrikeCount|SameType|BurnFactor/;

function testsOf(filter: MoveFilter, scope: Scope): string[] {
  const { self, names, types, exceptTypes, categories, tags, exceptTags, trait, power, attacks } = filter;
  if (self) return scope.hook === 'move' ? [] : [`${scope.move}.name === ${quote(scope.name)}`];
  const tagged = (each: readonly string[]): string => anyOf(each.map((tag) => `${scope.move}.has(${quote(tag)})`));
  return [
    names && isOneOf(`${scope.move}.name`, names),
    (attacks || power) && !categories && !ATTACKS_ONLY.test(scope.hook) && `${scope.move}.isAttack`,
    filter.exceptNames && negated(isOneOf(`${scope.move}.name`, filter.exceptNames)),
    types && isOneOf(`${scope.move}.type`, types),
    filter.formerTypes &&
      `this.moves.some(({ name, type }) => name === ${scope.move}.name && ${isOneOf('type', filter.formerTypes)})`,
    exceptTypes && negated(isOneOf(`${scope.move}.type`, exceptTypes)),
    categories && isOneOf(`${scope.move}.category`, categories),
    tags && tagged(tags),
    exceptTags && negated(tagged(exceptTags)),
    trait && TRAITS[trait][1](scope),
    power && `${scope.move}.power ${power.comparison} ${power.value}`,
  ].filter((test) => typeof test === 'string');
}

/** The empty string where every move passes. */
export const filterCode =
  (filter: MoveFilter): Code =>
  (scope) =>
    testsOf(filter, scope).join(' && ');

/** It picks out some moves and not others. */
export const isSelective = (filter: MoveFilter): boolean =>
  !/^(moves|attacks|this move)$/.test(filterWords({ ...filter, next: undefined }));
