// Numbers that the battle supplies, and arithmetic on them: "20 + 20 * the user's total boosts".
import * as p from 'peberminta';
import { STAGES } from '../../../battle/vocabulary.ts';
import type { Side } from '../tree.ts';
import type { Formula, Senses } from '../words/item.ts';
import { literals, OWNER, SELF } from '../write/phrasing.ts';
import { owner } from './people.ts';
import { maybe, oneOf, type Parser, row, single, term, value, where, word } from './terms.ts';

const boostsOf = (side: Side): string =>
  `(${literals(STAGES.slice(0, -1))} as const).reduce((sum, stage) => sum + Math.max(0, ${SELF[side]}.stageOf(stage)), 0)`;

export const TALLIES: Record<Senses['tally'], Formula> = {
  missingHp: { words: 'the percent of HP missing', code: () => '100 * (1 - this.hpFraction)' },
  foeMissingHp: { words: "the percent of the target's HP missing", code: () => '100 * (1 - this.foe.hpFraction)' },
  remainingHp: { words: 'the percent of HP remaining', code: () => '100 * this.hpFraction' },
  uses: {
    words: 'the number of earlier uses',
    code: ({ move }) => `this.history.movesUsed.filter(({ name }) => name === ${move}.name).length`,
  },
  hits: { words: 'the number of hits taken', code: () => 'this.history.hitsTaken' },
  boosts: { words: "the number of the user's boosts", code: () => boostsOf('user') },
  foeBoosts: { words: "the number of the target's boosts", code: () => boostsOf('foe') },
  turns: { words: 'the number of turns passed', code: () => '(this.field.turn - 1)' },
  streak: {
    words: 'the number of uses in a row',
    code: ({ move }) => `(this.history.lastMove?.name === ${move}.name ? this.history.streak : 0)`,
  },
};

const constant = (number: number): Formula => ({ words: String(number), code: () => String(number), constant: number });

const hp = row([owner, maybe(term('maximum', 'current')), term('hp')], ({ side }, basis): Formula | undefined => {
  const isMax = basis?.senses.maximum;
  return side === 'user' || side === 'foe'
    ? { words: `${OWNER[side]} ${isMax ? 'max' : 'current'} HP`, code: () => `${SELF[side]}.${isMax ? 'maxHp' : 'hp'}` }
    : undefined;
});

const speed = row([owner, maybe(term('current')), word('speed')], ({ side }): Formula | undefined =>
  side === 'user' || side === 'foe'
    ? { words: `${OWNER[side]} Speed`, code: () => `${SELF[side]}.stat('speed')` }
    : undefined,
);

const inBrackets: Parser<Formula> = (data, position) => sum(data, position);
const bracketed = row(
  [
    term('open'),
    inBrackets,
    maybe(
      row(
        [word(','), where(value('comparison'), (each) => each === '<='), single('plain')],
        (_comma, _atMost, most) => most,
      ),
    ),
    term('close'),
  ],
  (_open, inner, most): Formula => ({
    words: `(${inner.words}${most === undefined ? '' : `, at most ${most}`})`,
    code: (scope) => (most === undefined ? `(${inner.code(scope)})` : `Math.min(${inner.code(scope)}, ${most})`),
  }),
);

const atom = oneOf<Formula>(
  row([single('plain')], constant),
  hp,
  speed,
  row([value('tally')], (tally) => TALLIES[tally]),
  bracketed,
);

const joinedBy =
  (operator: string) =>
  (left: Formula, right: Formula): Formula => ({
    words: `${left.words} ${operator} ${right.words}`,
    code: (scope) => `${left.code(scope)} ${operator} ${right.code(scope)}`,
  });

/** Dividing by a count could divide by nothing. */
const divisor = where(atom, ({ constant: number, words }) => Boolean(number) || /(max HP|Speed)$/.test(words));
const product = p.leftAssoc1(
  atom,
  oneOf<(left: Formula) => Formula>(
    row([term('times'), atom], (_times, right) => (left: Formula) => joinedBy('*')(left, right)),
    row([single('factor')], (factor) => (left: Formula) => joinedBy('*')(left, constant(factor))),
    row([word('/'), divisor], (_over, right) => (left: Formula) => joinedBy('/')(left, right)),
  ),
);

/** The scanner reads "+ 20" as one signed number. */
const signed = where(value('number'), ({ signed: isSigned, unit }) => Boolean(isSigned) && unit === 'plain');
const sum: Parser<Formula> = p.leftAssoc1(
  product,
  oneOf<(left: Formula) => Formula>(
    row(
      [term('plus', 'minus'), product],
      ({ senses }, right) =>
        (left: Formula) =>
          joinedBy(senses.plus ? '+' : '-')(left, right),
    ),
    row(
      [signed, maybe(row([term('times'), product], (_times, right) => right))],
      ({ value: number }, right) =>
        (left: Formula) =>
          joinedBy(number < 0 ? '-' : '+')(
            left,
            right ? joinedBy('*')(constant(Math.abs(number)), right) : constant(Math.abs(number)),
          ),
    ),
  ),
);

const MOST_BRACKETS = 12;
/** Bounds the recursion. */
const isShallow: Parser<true> = ({ tokens }, position) =>
  tokens.filter(({ senses }) => senses.open).length <= MOST_BRACKETS
    ? { matched: true, position, value: true }
    : { matched: false };

/** A lone number or a lone "the user's HP" is no formula: other phrases read those. */
export const formula: Parser<Formula> = row(
  [p.ahead(term('number', 'owner', 'tally', 'open')), isShallow, sum],
  (_start, _shallow, found) =>
    / [-+*/] |the number/.test(found.words) && /the /.test(found.words) ? found : undefined,
);

/** Writes out "X" in "Power is 20 * X, where X is … . X cannot be greater than 6". */
export function withoutVariables(text: string): string {
  return text.replace(
    /([^.]{0,120}\bX\b[^.]{0,120}), where X is (?:equal to )?([^.]{1,200})(?:\. X cannot be (?:greater|more) than (\d+))?/,
    (_whole, use: string, meaning: string, most?: string) =>
      use.replaceAll(/\bX\b/g, () => `(${meaning}${most ? `, at most ${most}` : ''})`),
  );
}
