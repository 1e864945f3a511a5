// The small pieces that effects are written from, each in words and in code.
import { type Ailment, type Stage, TERRAINS, type Terrain } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/kit.ts';
import type { Code, Comparison, Duration, Side } from '../tree.ts';
import type { Amount, Sky } from '../words/item.ts';

export const NAME = { user: 'the user', foe: 'the target', both: 'everyone' } as const;
export const OWNER = { user: "the user's", foe: "the target's", both: "everyone's" } as const;
export const SELF = { user: 'this', foe: 'this.foe' } as const;
export const OTHER = { user: 'foe', foe: 'user' } as const;

export const STAT_NAMES: Record<Stage, string> = {
  attack: 'Attack',
  defense: 'Defense',
  specialAttack: 'Special Attack',
  specialDefense: 'Special Defense',
  speed: 'Speed',
  accuracy: 'accuracy',
  evasion: 'evasion',
  critical: 'critical hit ratio',
};

export const AILING: Record<Ailment, string> = {
  burn: 'burned',
  poison: 'poisoned',
  toxic: 'badly poisoned',
  paralysis: 'paralyzed',
  sleep: 'asleep',
  freeze: 'frozen',
  confusion: 'confused',
  flinch: 'flinching',
};

export const SKY_NAMES: Record<Sky, string> = {
  sun: 'sun',
  rain: 'rain',
  sand: 'sandstorm',
  snow: 'snow',
  electric: 'Electric Terrain',
  grassy: 'Grassy Terrain',
  misty: 'Misty Terrain',
  psychic: 'Psychic Terrain',
  clear: 'clear weather',
  other: 'other weather',
};

export const COMPARED: Record<Comparison, string> = {
  '<': 'below',
  '<=': 'at most',
  '>': 'above',
  '>=': 'at least',
  '===': 'at',
};

export const isTerrain = (sky: Sky): sky is Terrain => TERRAINS.includes(sky as Terrain);
export const sidesOf = (side: Side | 'both'): Side[] => (side === 'both' ? ['user', 'foe'] : [side]);
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const named = (name: string): string => JSON.stringify(name);
export const literals = (words: readonly string[]): string => `[${words.map(quote).join(', ')}]`;

/** Drops the noise of binary fractions: 1 - 0.7 is 0.3. */
export const tidy = (value: number): number => Number(value.toFixed(6));

export function joined(words: readonly string[], joint: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joint} ${words.at(-1)}`;
}

function fractionOf(value: number): readonly [number, number] | undefined {
  const denominator = [2, 3, 4, 6, 8, 9, 12, 16, 32].find(
    (each) => Math.abs(value * each - Math.round(value * each)) < 1e-5,
  );
  return denominator && value < 1 && value > 0 ? [Math.round(value * denominator), denominator] : undefined;
}

export const percent = (value: number): string => `${tidy(value * 100)}%`;
export const shareWords = (value: number): string => fractionOf(value)?.join('/') ?? percent(value);
export const chanceWords = (value: number): string =>
  Number.isInteger(tidy(value * 1000)) ? percent(value) : shareWords(value);

export function numberCode(value: number): string {
  return Number.isInteger(tidy(value * 1000))
    ? String(tidy(value))
    : (fractionOf(value)?.join(' / ') ?? String(tidy(value)));
}

export function scaled(code: string, value: number): string {
  const [top, bottom] = fractionOf(value) ?? [];
  if (value === 1) return code;
  if (top === undefined) return `${code} * ${tidy(value)}`;
  return top === 1 ? `${code} / ${bottom}` : `(${code} * ${top}) / ${bottom}`;
}

export const anyOf = (tests: readonly string[]): string =>
  tests.length === 1 ? tests.join('') : `(${tests.join(' || ')})`;

export function isOneOf(code: string, words: readonly string[]): string {
  return words.length > 2
    ? `${literals(words)}.includes(${code})`
    : anyOf(words.map((word) => `${code} === ${quote(word)}`));
}

const OPPOSITES: Readonly<Record<string, string>> = {
  '===': '!==',
  '!==': '===',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};

export function negated(test: string): string {
  const bare = test.replace(/'(?:[^'\\]|\\.)*'/g, (text) => '_'.repeat(text.length));
  if (/&&|\|\||=>|\?\s/.test(bare)) return /^\([^()]*(\([^()]*\)[^()]*)*\)$/.test(bare) ? `!${test}` : `!(${test})`;
  const operator = / (===|!==|<=|>=|<|>) /.exec(bare);
  if (!operator) return test.startsWith('!') ? test.slice(1) : `!${test}`;
  return `${test.slice(0, operator.index)} ${OPPOSITES[operator[1] ?? '']} ${test.slice(operator.index + operator[0].length)}`;
}

export function durationWords({ turns, most, next, untilMove }: Duration): string {
  if (untilMove) return "until the user's next move";
  if (turns === Infinity) return 'for the rest of the battle';
  if (most) return `for ${turns} to ${most} turns`;
  if (next) return turns === 1 ? 'until the end of the next turn' : `for the next ${turns} turns`;
  return turns === 1 ? 'during this turn' : `for ${turns} turns`;
}

/** As a mark counts them: with the turn in progress. */
export function turnsCode({ turns, most, next }: Duration, holder: Side, hook: string): string {
  if (most)
    return `this.pick([${Array.from({ length: Math.min(most - turns, 20) + 1 }, (_, step) => turns + step).join(', ')}])`;
  if (!next || hook === 'onEntry' || hook === 'onTurnEnd') return String(turns);
  return holder === 'foe' && turns > 1 ? `this.foe.history.pendingMove ? ${turns} : ${turns + 1}` : String(turns + 1);
}

export interface Written {
  readonly words: string;
  readonly code: Code;
}

/** `whose` is the fighter whose HP it measures. */
export function amountOf({ value, of }: Amount, whose: Side): Written {
  const self = SELF[whose];
  const share = value > 1 ? `${tidy(value)}x` : shareWords(value);
  const part = (words: string, code: Code): Written => ({
    words: `${share} of ${words}`,
    code: (scope) => scaled(code(scope), value),
  });
  if (of === 'points') return { words: `${value} HP`, code: () => String(value) };
  if (of === 'level') return { words: '100 HP', code: () => '100' };
  if (of === 'maxHp') return part(`${OWNER[whose]} max HP`, () => `${self}.maxHp`);
  if (of === 'hp') return part(`${OWNER[whose]} current HP`, () => `${self}.hp`);
  if (of === 'missingHp') return part(`${OWNER[whose]} missing HP`, () => `(${self}.maxHp - ${self}.hp)`);
  if (of === 'dealt') return part('the damage dealt', (scope) => scope.damageOf('user'));
  return part('the damage taken', (scope) => scope.damageOf('foe'));
}
