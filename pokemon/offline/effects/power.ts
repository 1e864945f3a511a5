// The power of moves: multiplied, added to, set, or worked out.
import { quote } from '../../../engine/kit.ts';
import type { Clause, Reading } from '../grammar/clause.ts';
import { TALLIES } from '../grammar/formulas.ts';
import type { Change, Effect } from '../tree.ts';
import { needsHit } from '../write/move-filter.ts';
import { named, percent, SELF, tidy, type Written } from '../write/phrasing.ts';
import { counterIn } from './counters.ts';
import { agreeing, factorOf, forMoves, have, movesIn, movesOf, plus, stepsOf, times } from './reading.ts';
import { isScenery } from './scenery.ts';
import { aimedAtFoe, dealing, VAGUE_SHARE } from './strength.ts';

/** Doubling without end would outgrow any number. By then every hit is lethal. */
const MOST_GROWTH = 1024;

const PER_TALLY = {
  missingHp: 'for each percent of HP missing',
  hits: 'for each hit taken',
  boosts: "for each of the user's boosts",
  foeBoosts: "for each of the target's boosts",
  turns: 'for each turn passed',
  streak: 'for each consecutive use',
  uses: 'for each earlier use',
  foeMissingHp: "for each percent of the target's HP missing",
  remainingHp: 'for each percent of HP remaining',
};

/** "for each hit taken", or for each stack of a state. */
export function tallyIn(c: Clause): Written | undefined {
  const tally = c.value('perTally');
  if (tally) return { words: PER_TALLY[tally], code: TALLIES[tally].code };
  const state = counterIn(c, /^(for|of)$/);
  return (
    state && {
      words: `for each ${named(state.name)}`,
      code: () => `${SELF[state.holder]}.stacksOf(${quote(state.name)})`,
    }
  );
}

export const POWER: readonly Reading<Effect>[] = [
  (c) => {
    const noun = c.take('power');
    const isHarder =
      c.find('more', ({ text }) => text === 'harder') ??
      c.find('factor', ({ text }) => / (hard|strong|powerful)$/.test(text));
    if (isHarder) c.any('hit', 'attacks');
    const continues = c.context.previous?.kind === 'modifier' && c.context.previous.moves;
    const isStronger =
      (c.find('less', ({ text }) => text === 'weaker') && c.find('filter', ({ senses }) => senses.filter?.owner)) ||
      (c.find('more', ({ text }) =>
        /^(stronger|\w+ier|meaner|fiercer|better|hotter|colder|sharper|more (powerful|strong|potent|dangerous))$/.test(
          text,
        ),
      ) &&
        (c.find('filter') ||
          continues ||
          (c.context.previous?.kind === 'trait' &&
            (!isScenery(c.context.previous) || c.context.previous.hints?.move || c.context.previous.hints?.type) &&
            !c.find('who', ({ senses }) => senses.who?.firstPerson))));
    // In "80 power, doubles if …", the noun is left out.
    const isImplied =
      c.isMove && c.leftOver().filter(({ text }) => text !== 'it').length === 1
        ? (c.context.previous?.kind === 'trait' || c.context.previous?.hints?.attack) &&
          (c.find('factor', ({ text }) => text !== 'twice') ??
            c.find('number', ({ senses }) => senses.number?.unit === 'factor'))
        : c.find('filter', ({ prep }) => c.find('be') ?? (prep === 'on' || prep === 'for')) &&
          c.find(
            'number',
            ({ senses }) =>
              senses.number?.unit === 'factor' || (senses.number?.unit === 'share' && senses.number.signed),
          );
    if (
      !noun &&
      !isImplied &&
      !isHarder &&
      !isStronger &&
      !(c.find('filter', ({ text }) => text !== 'everything') && c.find('raise'))
    )
      return undefined;
    const factor = factorOf(c, c.mentions('number') ? undefined : VAGUE_SHARE);
    if (factor === undefined) return undefined;
    c.word('in');
    aimedAtFoe(c);
    const moves = movesIn(c, noun);
    if (needsHit(moves.filter)) return dealing(moves, factor);
    return forMoves(moves, `${have(moves)} ${tidy(factor)}x power`, 'getPower', times(factor), {
      hints: { attack: moves.filter.self, name: `${moves.filter.types?.[0] ?? 'Inner'} Power` },
    });
  },
  (c) => {
    const noun =
      c.take('power') ?? (c.find('printedPower') && c.word('gain', 'gains') ? c.find('printedPower') : undefined);
    const printed = c.value('printedPower');
    const change = printed ?? (c.mentions('number') && noun ? stepsOf(c) : undefined);
    if (!noun || change === undefined) return undefined;
    const moves = movesIn(c, noun);
    return forMoves(moves, `${have(moves)} ${change > 0 ? '+' : ''}${change} power`, 'getPower', plus(change), {
      hints: { attack: moves.filter.self },
    });
  },
  (c) => {
    const noun = c.take('power');
    // "60 power, rising to 120 if …".
    const isRaised =
      c.context.previous?.kind === 'trait' &&
      c.context.previous.stats.power &&
      c.mentions('raise', 'lower', 'change', 'factor');
    if (isRaised && c.find('number', ({ prep }) => prep === 'to')) c.any('change', 'factor');
    const power =
      c.value('printedPower') ??
      ((noun ?? (isRaised && c.find('number', ({ prep }) => prep === 'to'))) &&
        c.value('number', ({ unit, signed, most }, { prep }) => unit === 'plain' && !signed && !most && prep !== 'by')
          ?.value);
    if (!power || (c.items.length === 1 && !c.context.previous)) return undefined;
    if (c.items.some(({ prep }) => prep === 'to')) c.any('raise', 'lower');
    const moves = movesIn(c, noun);
    return (
      moves.filter.self &&
      forMoves(moves, `${have(moves)} ${power} power`, 'getPower', (soFar) => `(${soFar} * ${power}) / move.power`, {
        stats: { power },
        hints: { attack: true },
      })
    );
  },
  (c) => {
    const noun = c.take('power');
    const formula = noun && c.value('formula');
    if (!formula) return undefined;
    const moves = movesIn(c, noun);
    // Whatever earlier talents did to the printed power is kept, as a ratio.
    const value: Change['value'] = (soFar, scope) =>
      `Math.max(1, Math.floor(${formula.code(scope)})) * (${soFar} / move.power)`;
    return (
      moves.filter.self &&
      forMoves(moves, `this move has power equal to ${formula.words}`, 'getPower', value, {
        hints: { attack: true, needsPower: true },
      })
    );
  },
  (c) => {
    const per = tallyIn(c);
    const noun =
      per &&
      (c.any('power', 'damage') ??
        c.find('printedPower') ??
        c.find('more', ({ text }) => /^(strong|hard|fierc)er$/.test(text)));
    if (!per || !noun || c.mentions('take', 'lower', 'less')) return undefined;
    c.any('raise', 'more', 'add');
    c.take('also');
    const base =
      c.value('factor', (factor) => factor > 1) ??
      c.value('number', ({ unit, value }) => unit === 'factor' && value > 1)?.value;
    if (base) {
      const moves = movesIn(c, noun);
      return forMoves(
        moves,
        `${have(moves)} ${base}x power ${per.words}`,
        'getPower',
        (soFar, scope) => `${soFar} * Math.min(${base} ** ${per.code(scope)}, ${MOST_GROWTH})`,
        { hints: { attack: moves.filter.self, power: 40 } },
      );
    }
    const printed = c.value('printedPower');
    const step = printed
      ? { value: printed, unit: 'plain' }
      : (c.value('number', ({ unit, value }) => unit !== 'factor' && value > 0) ??
        (c.mentions('more', 'raise') && { value: per.words.includes('percent') ? 0.01 : 0.2, unit: 'share' }));
    if (/^(hard|fierc)er$/.test(noun.text)) c.any('hit', 'attacks');
    if (!step || (step.unit === 'plain' && noun.senses.damage)) return undefined;
    const moves = movesIn(c, noun);
    const { code } = per;
    const [size, value]: [string, Change['value']] =
      step.unit === 'plain'
        ? [`+${step.value}`, (soFar, scope) => `${soFar} + ${step.value} * ${code(scope)}`]
        : [`+${percent(step.value)}`, (soFar, scope) => `${soFar} * (1 + ${tidy(step.value)} * ${code(scope)})`];
    return forMoves(moves, `${have(moves)} ${size} power ${per.words}`, 'getPower', value, {
      hints: { attack: moves.filter.self },
    });
  },
  (c) => {
    const cap = c.value('powerCap');
    const grown = c.context.previous ?? c.context.before;
    if (!cap || grown?.kind !== 'modifier' || !grown.moves || grown.changes[0]?.hook !== 'getPower') return undefined;
    const moves = c.mentions('filter') ? movesIn(c) : movesOf(grown.moves, grown.moves.owner ?? 'user');
    return forMoves(moves, `${have(moves)} up to ${cap} power`, 'getPower', (soFar) => `Math.min(${soFar}, ${cap})`);
  },
  (c) => {
    // "I can't kill them" is a complaint.
    if (!c.take('spare') || (c.mentions('who') && c.context.alone)) return undefined;
    const moves = movesIn(c);
    return forMoves(
      moves,
      `${moves.words} ${agreeing(moves, 'leaves', 'leave')} the target with at least 1 HP`,
      'getDamageDealt',
      (soFar) => `Math.min(${soFar}, this.foe.hp - 1)`,
      { hints: { attack: moves.filter.self, name: 'Mercy' } },
    );
  },
];
