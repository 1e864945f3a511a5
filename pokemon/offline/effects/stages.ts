// Stats raised and lowered by stages, or multiplied outright.
import { STATS, type Stage, type Stat } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/kit.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Change, Duration, Effect, Modifier, Side } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { block, guarded, lines } from '../write/layout.ts';
import {
  durationWords,
  isOneOf,
  joined,
  literals,
  OWNER,
  plural,
  SELF,
  STAT_NAMES,
  sidesOf,
  tidy,
  turnsCode,
} from '../write/phrasing.ts';
import { factorOf, forSide, stepsOf, times } from './reading.ts';

export const statNames = (stages: readonly Stage[], joint: 'and' | 'or' = 'and'): string =>
  joined(
    stages.map((stage) => STAT_NAMES[stage]),
    joint,
  );

/** "Spd" beside Defense or Special Attack is Special Defense, as stat tables abbreviate it. Elsewhere it is Speed. */
export function stagesIn(item: Item | undefined): Stage[] | undefined {
  const members = item?.senses.statList?.members;
  return (
    members && [
      ...new Set(
        members.map((each) =>
          each !== 'unclear'
            ? each
            : (members.includes('defense') || members.includes('specialAttack')) && !members.includes('attack')
              ? 'specialDefense'
              : 'speed',
        ),
      ),
    ]
  );
}

/** Whose stat: its owner, else whoever the clause names, else whom such a change is usually for. */
function holderOf(c: Clause, noun: Item, isRise: boolean): Side | 'both' {
  const { previous, subject, trigger } = c.context;
  // "It" is the same stat of the same fighter.
  const earlier = noun.text === 'it' ? (previous ?? c.context.before) : undefined;
  if (earlier?.kind === 'action' && earlier.on) return earlier.on;
  const lowersOwn = c.context.isPrice || (previous?.key?.startsWith('stage user') && !trigger?.moves);
  const usual = isRise || lowersOwn ? 'user' : 'foe';
  const owner = c.ownerOf(noun);
  const verb = c.items.find(({ senses }) => senses.raise ?? senses.lower ?? senses.lose ?? senses.have);
  const opensClause = c.items[0]?.senses.who === owner;
  if (owner)
    return c.agent() && (opensClause && !isRise ? (owner.side ?? (c.isMove ? usual : 'user')) : sideOf(owner, usual));
  const object = c.value('who', (who, item) => !who.possessive && item !== c.items[0]);
  if (object) return c.agent() && (object.pronoun === 'it' ? usual : sideOf(object, usual));
  if (c.isMove) c.value('filter', ({ self }) => self);
  const first = c.value('who', ({ possessive }) => !possessive);
  const isUndergone =
    !verb ||
    verb.senses.lose ||
    verb.senses.have ||
    (/^(fall|drop|go)/.test(verb.text) === true && noun.start < verb.start);
  // "Get weaker" happens to whoever is speaking.
  if (!first && noun.senses.comparative && c.mentions('be') && !c.mentions('make') && !trigger)
    return subject ?? 'user';
  return first?.side === 'foe' || (first?.side && (isUndergone || (noun.senses.comparative && c.mentions('be'))))
    ? first.side
    : !first && isUndergone && subject
      ? subject
      : usual;
}

function boost(
  side: Side | 'both',
  what: string,
  chosen: (self: string) => string[],
  delta: number,
  duration?: Duration,
): Action {
  const calls = sidesOf(side).flatMap((each) => chosen(SELF[each]).map((stage) => [SELF[each], stage] as const));
  const isPlural = / and /.test(what);
  const words = `${OWNER[side]} ${what} ${delta > 0 ? 'rise' : 'fall'}${isPlural ? '' : 's'} by ${plural(Math.abs(delta), 'stage')}`;
  const action: Action = {
    kind: 'action',
    key: `stage ${side} ${what}`,
    on: side,
    rider: side === 'foe',
    suitsEntry: true,
    words,
    code: () => lines(...calls.map(([self, stage]) => `${self}.boost(${stage}, ${delta});`)),
    hints: {
      name: `${what.split(/, | and | or /)[0]?.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())} ${delta > 0 ? 'Up' : 'Down'}`,
    },
    lasting: (time) =>
      time.turns === Infinity || side === 'both' || calls.some(([, stage]) => !stage.startsWith("'"))
        ? undefined
        : boost(side, what, chosen, delta, time),
  };
  if (!duration || side === 'both') return action;
  return {
    ...action,
    words: `${words} ${durationWords(duration)}`,
    code: ({ name, hook }) => {
      const mark = quote(`${name.slice(0, 50)} (${what.split(/, | and /)[0]})`);
      const gained = calls.map(([self, stage]) => `const ${stage.slice(1, -1)} = ${self}.boost(${stage}, ${delta});`);
      const undone = calls.map(
        ([self, stage]) => `${self}.setStage(${stage}, ${self}.stageOf(${stage}) - ${stage.slice(1, -1)});`,
      );
      const options = block(`turns: ${turnsCode(duration, side, hook)},\nonEnd: () => ${block(lines(...undone))},`);
      return guarded(`!${SELF[side]}.hasMark(${mark})`, lines(...gained, `${SELF[side]}.mark(${mark}, ${options});`));
    },
  };
}

export const boostOf = (side: Side | 'both', stages: readonly Stage[], delta: number): Action =>
  boost(side, statNames(stages), () => stages.map(quote), delta);

function multiplied(side: Side | 'both', stages: readonly Stage[], factor: number): Modifier {
  const stats = stages.filter((stage): stage is Stat => STATS.includes(stage as Stat));
  const value = times(factor);
  const offensive = stats.every((stat) => stat === 'attack' || stat === 'specialAttack');
  const category =
    stats.length === 1 ? () => `move.category === '${stats[0] === 'attack' ? 'Physical' : 'Special'}'` : undefined;
  const perMove = (holder: Side): Change | undefined =>
    offensive ? { hook: 'getAttack', holder, value, tests: [category] } : undefined;
  const changes = sidesOf(side).flatMap((holder): Change[] => [
    ...(stats.length > 0
      ? [
          {
            hook: 'getStat',
            holder,
            value,
            tests: [() => (stats.length === STATS.length ? '' : isOneOf('stat', stats))],
            perMove: perMove(holder),
          } as const,
        ]
      : []),
    ...(stages.includes('accuracy') ? [{ hook: 'getAccuracy', holder, value } as const] : []),
    ...(stages.includes('evasion') ? [{ hook: 'getEvasion', holder, value } as const] : []),
  ]);
  return {
    kind: 'modifier',
    changes,
    words: `${OWNER[side]} ${statNames(stages)} ${stages.length > 1 ? 'are' : 'is'} multiplied by ${tidy(factor)}`,
    hints: { name: `${STAT_NAMES[stages[0] ?? 'attack']} ${factor > 1 ? 'Surge' : 'Sap'}` },
  };
}

/** "Break their Defense", "make their Attack weak", "strip two stages from their Speed". */
function signOf(c: Clause, noun: Item): number | undefined {
  if (c.mentions('raise', 'lower', 'more', 'less', 'ignore') || /stage|change/.test(noun.text)) return undefined;
  // "A strong attack" is no one's Attack.
  if (!c.find('who', ({ senses }) => senses.who?.possessive) && !c.mentions('stage')) return undefined;
  if (c.word('weak', 'softer', 'feeble', 'soft')) return -1;
  if (c.word('strong', 'tougher', 'tough', 'hard', 'thick', 'sturdier', 'harden', 'hardens', 'toughen', 'toughens'))
    return 1;
  const isFoes = c.find('who', ({ senses }) => senses.who?.side === 'foe');
  const breaks = ({ text }: Item): boolean =>
    /^(break|shatter|destroy|crush)/.test(text) || (c.mentions('stage') && /^(strip|remov)/.test(text));
  return (isFoes && c.take('remove', breaks)) || c.word('tanks', 'tank') ? -1 : undefined;
}

/** "Crack their armour", and "raises it by 2 stages instead". */
function impliedStats(c: Clause): ReturnType<typeof statsIn> {
  const figure = c.take('figure', (item) => c.items[c.items.indexOf(item) - 1]?.senses.who?.possessive && !item.prep);
  if (
    figure &&
    !c.mentions('filter', 'factor') &&
    !(
      figure.senses.power &&
      (c.context.previous || c.mentions('number') || !c.find('who', ({ text }) => /^(my|their)$/.test(text)))
    )
  )
    return { noun: figure, stages: figure.senses.figure?.split(' ') as Stage[], sign: signOf(c, figure) };
  const { earlierStats } = c.context;
  const verb = c.find('raise') ?? c.find('lower');
  const pronoun =
    earlierStats &&
    verb &&
    !figure &&
    c.find('who', ({ text, start }) => start > verb.start && /^(it|theirs|mine)$/.test(text));
  if (!pronoun) return undefined;
  if (pronoun.text === 'it') c.claim(pronoun);
  return { noun: pronoun, stages: stagesIn({ ...pronoun, senses: { statList: earlierStats } }) ?? [] };
}

/** "Attack and Speed", "all stats", "faster". */
function statsIn(c: Clause): { noun: Item; stages: readonly Stage[]; sign?: number } | undefined {
  const noun = (c.find('except') && c.take('stats')) ?? c.take('statList') ?? c.take('comparative') ?? c.take('stats');
  if (!noun) return impliedStats(c);
  const listed = stagesIn(noun);
  if (listed) return { noun, stages: listed, sign: signOf(c, noun) };
  const parts = noun.senses.comparative?.split(' ');
  // In "hit them fast" or "a strong punch", no stat changes.
  const isVerb = noun.text === 'slow' && (c.mentions('who') || c.context.chancy);
  if (
    noun.senses.flavour &&
    !isVerb &&
    !(c.items.length === 1 && c.context.previous?.key?.startsWith('stage user') && c.context.subject) &&
    !c.mentions('be', 'make') &&
    !c.find('factor', ({ text }) => text === 'twice as')
  )
    return undefined;
  if (parts) return { noun, stages: parts.slice(0, -1) as Stage[], sign: Number(parts.at(-1)) };
  const spared = c.find('statList') && c.take('except') ? stagesIn(c.take('statList')) : undefined;
  return { noun, stages: STATS.filter((stat) => !spared?.includes(stat)) };
}

export const STAGE_EFFECTS: readonly Reading<Effect>[] = [
  (c) => {
    const found = statsIn(c);
    if (!found) return undefined;
    const { noun, stages, sign } = found;
    const highest = noun.senses.stats && c.take('highest');
    const isOne =
      noun.senses.stats &&
      (noun.text === 'stat' ||
        c.value(
          'number',
          ({ value }, item) =>
            value === 1 && !item.prep && item.start < noun.start && c.items[c.items.indexOf(item) + 1]?.prep === 'of',
        ));
    const random = c.take('random') ?? (isOne && !highest) ?? false;
    if (!isOne) c.take('all');
    if (noun.senses.statList?.either && !random) return undefined;
    // "My Attack is low" is a complaint, and "less accurate" may be said of a move.
    if (
      c.items.some(({ text }) => text === 'low' || text === 'high') ||
      (noun.text.endsWith('accurate') && !c.mentions('who'))
    )
      return undefined;
    // So is "they are too fast".
    const tooAt = c.items.findIndex(({ text }) => text === 'too');
    if (tooAt >= 0 && tooAt < c.items.indexOf(noun) && noun.senses.comparative) return undefined;
    if (sign === 1) c.take('more');
    c.take('always');
    if (sign === -1) c.word('down');
    c.word('each of');
    const isVague = !c.mentions('number', 'degree', 'stage');
    // "One stage of Speed for me" is a gift.
    const isGift =
      noun.prep === 'of' && !c.mentions('raise', 'lower', 'lose', 'less') && c.mentions('stage') && !c.mentions('who');
    const delta = stepsOf(c, sign ?? (isGift ? 1 : undefined));
    if (delta === undefined || Math.abs(delta) > 12) return undefined;
    // In an ability, a bare "Defense -1" could be either fighter's.
    if (delta < 0 && !c.isMove && !sign && !c.mentions('who', 'lower', 'lose', 'less')) return undefined;
    const side = holderOf(
      c,
      c.items.find(
        ({ senses }) => senses.highest ?? (senses.random && c.items[c.items.indexOf(noun) - 1]?.senses === senses),
      ) ?? noun,
      delta > 0,
    );
    if (highest && /^(low|wors|weak)/.test(highest.text))
      return boost(
        side,
        'lowest stat',
        (self) => [
          `(${literals(STATS)} as const).reduce((low, stat) => (${self}.stat(stat) < ${self}.stat(low) ? stat : low))`,
        ],
        delta,
      );
    if (highest) return boost(side, 'highest stat', (self) => [`${self}.highestStat()`], delta);
    if (random)
      return boost(
        side,
        noun.senses.stats ? 'random stat' : `random ${statNames(stages, 'or')}`,
        () => [`this.pick(${literals(stages)})`],
        delta,
      );
    return {
      ...boostOf(side, stages, delta),
      standing: isVague ? multiplied(side, stages, delta > 0 ? 1.5 : 0.5) : undefined,
    };
  },
  (c) => {
    const found = statsIn(c);
    if (!found || found.noun.senses.statList?.either) return undefined;
    // Stat changes that are doubled are not stats that are.
    if (found.noun.senses.stats && /stage|change/.test(found.noun.text)) return undefined;
    // "Attack twice" is no stat.
    if (c.find('factor', ({ text }) => text === 'twice') && !c.mentions('have', 'be')) return undefined;
    c.take('all');
    const share = found.sign && c.value('number', ({ unit }) => unit === 'share');
    const factor = share ? 1 + (found.sign ?? 0) * share.value : factorOf(c);
    if (factor === undefined || factor <= 0 || (found.sign === -1 && factor > 1)) return undefined;
    const owner =
      c.ownerOf(found.noun) ??
      c.value('who', (who, item) => !who.possessive && (who.side === 'foe' || item !== c.items[0]));
    const isLoss = factor < 1 && c.isMove && !c.items[0]?.senses.who;
    c.agent();
    return multiplied(owner?.side ?? c.context.subject ?? (isLoss ? 'foe' : 'user'), found.stages, factor);
  },
  (c) => {
    const verb =
      c.word('max', 'maximize', 'maximizes', 'max out', 'maxes out', 'maxes') ??
      (c.take('maximum', ({ prep }) => prep === 'to') && c.take('raise'));
    const found = verb && statsIn(c);
    return (
      found && {
        ...boostOf(holderOf(c, found.noun, true), found.stages, 12),
        hints: { name: `Max ${STAT_NAMES[found.stages[0] ?? 'attack']}` },
      }
    );
  },
  (c) => {
    const armour =
      c.context.alone && c.isMove && c.value('thing', ({ name }) => /(Armou?r|Shell|Skin|Hide|Scales)$/.test(name));
    return armour && { ...boostOf('user', ['defense'], 2), hints: { ...armour.hints, name: armour.name } };
  },
  (c) => {
    const penalty = c.take('ignore') && c.take('paralysisPenalty') && c.agent();
    return (
      penalty &&
      forSide('user', 'the user ignores the paralysis penalty', 'getStat', times(2), {
        tests: [() => "stat === 'speed' && this.hasStatus('paralysis')"],
      })
    );
  },
];
