// A talent as its effect text: what was really granted, in words that parse back to the same talent.
import type { Condition, Move, Rule, Talent } from '../tree.ts';
import { chanceWords, durationWords, named } from './phrasing.ts';

export const REVISION_NOTE = 'Replaces the earlier talent of this name.';

export function statsWords({ type, category, power, accuracy, priority, tags = [] }: Move): string {
  return [
    type,
    category,
    power && `power ${power}`,
    accuracy === Infinity ? 'never misses' : `accuracy ${accuracy}`,
    priority && `priority ${priority}`,
    tags.length > 0 && `tags: ${tags.join(', ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function conditionPhrase({ words, negated, onFailure, bare }: Condition): string {
  if (bare) return words;
  if (onFailure) return 'if this move is not successful';
  return `${negated ? 'unless' : 'if'} ${words}`;
}

function delayWords(delay: number): string {
  return delay === 0 ? 'at the end of that turn' : delay === 1 ? 'at the end of the next turn' : `after ${delay} turns`;
}

function sentenceOf(rule: Rule, { rules }: Talent): string {
  const { during, trigger, conditions, once, delay, chance, duration, effects } = rule;
  const [first] = effects;
  // The stats say it already.
  if (first?.kind === 'trait' && first.stats.critical === undefined && first.stats.strikes === undefined) return '';
  // "When it uses Fire moves, its Attack is doubled" would read as if it stayed so.
  const isMomentary = first?.kind === 'modifier' && first.changes.some(({ perMove }) => perMove);
  const isSpent =
    first?.kind === 'state' &&
    rules.some(
      (other) =>
        other.during === first.name && other.effects.some((each) => each.kind === 'modifier' && each.moves?.next),
    );
  const lasts = duration && !(isSpent && duration.turns === Infinity) ? ` ${durationWords(duration)}` : '';
  const what = `${chance === undefined ? '' : `there is a ${chanceWords(chance)} chance that `}${effects.map(({ words }) => words).join(' and ')}${lasts}`;
  const sentence = [
    during && `during ${named(during)}`,
    isMomentary ? trigger?.words.replace(/^when/, 'while') : trigger?.words,
    ...conditions.map(conditionPhrase),
    once && 'once per battle',
    delay !== undefined && delayWords(delay),
    what,
  ]
    .filter(Boolean)
    .join(', ');
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

export function wordingOf(talent: Talent): string {
  const { move, rules, replaces } = talent;
  return [move && `${statsWords(move)}.`, ...rules.map((rule) => sentenceOf(rule, talent)), replaces && REVISION_NOTE]
    .filter(Boolean)
    .join(' ');
}
