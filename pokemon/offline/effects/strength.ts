// Damage dealt and taken, effectiveness, and the other factors of the formula.
import { STATS, type Stat } from '../../../battle/vocabulary.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Effect, Modifier, MoveFilter, Side } from '../tree.ts';
import { filterCode, filterWords, isSelective } from '../write/move-filter.ts';
import { isOneOf, joined, NAME, OTHER, OWNER, SELF, STAT_NAMES, tidy } from '../write/phrasing.ts';
import {
  agreeing,
  becomes,
  factorOf,
  forMoves,
  forSide,
  have,
  type Moves,
  movesIn,
  movesOf,
  times,
} from './reading.ts';
import { stagesIn } from './stages.ts';

export const VAGUE_SHARE = 0.3;

export const aimedAtFoe = (c: Clause): unknown =>
  c.value('who', ({ side }, { prep }) => side === 'foe' && (prep === 'to' || prep === 'against' || prep === 'on'));

export function dealing(moves: Moves, factor: number): Modifier {
  const words = `${moves.words} ${agreeing(moves, 'deals', 'deal')} ${tidy(factor)}x damage`;
  return forMoves(moves, words, 'getDamageDealt', times(factor), {
    hints: { attack: moves.filter.self, name: 'Might' },
  });
}

export function taking(side: Side, filter: MoveFilter, factor: number): Modifier {
  const words = `${NAME[side]} takes ${tidy(factor)}x damage from ${filterWords({ ...filter, attacks: true })}`;
  return forSide(side, words, 'getDamageTaken', times(factor), {
    tests: [filterCode(filter)],
    moves: { ...filter, attacks: true, owner: OTHER[side] },
    markTag: factor < 1 ? 'screen' : undefined,
    hints: { name: factor < 1 ? 'Bulwark' : 'Expose' },
  });
}

/** "Resistant against Fire". */
function against(c: Clause): MoveFilter | undefined {
  const types = c.value('types')?.members;
  return types && { types };
}

function readDamage(c: Clause): Modifier | undefined {
  // "Punches do 20% more" leaves the noun out.
  const noun =
    c.any('damage', 'taken', 'dealt') ??
    ((c.mentions('filter') && c.mentions('number', 'factor')) || c.mentions('more', 'less')
      ? c.take('deal')
      : undefined);
  // "Soften super-effective hits", "tanky against special attacks".
  const isToughened =
    !noun &&
    (c.find('filter') ?? c.find('category') ?? c.find('types')) &&
    (c.word('soften', 'softens', 'cushion', 'cushions') ??
      c.take('comparative', ({ senses }) => senses.comparative === 'defense specialDefense 1'));
  const resists = c.take('resist') ?? (isToughened || undefined);
  // "Deals 1.5 times the damage it received" strikes back.
  if (noun?.senses.taken && c.mentions('deal')) return undefined;
  if (noun && c.mentions('ailments', 'skies', 'anyWeather')) return undefined;
  const absorbed = c.find('drain', ({ text }) => text.startsWith('absorb')) ?? c.find('prevent') ?? c.find('lower');
  const share =
    !noun && absorbed
      ? c.value('amount', ({ of, value }) => (of === 'taken' || of === 'damage') && value < 1)
      : undefined;
  if (!noun && !resists && !share && !(c.find('take') && c.mentions('less', 'more'))) return undefined;
  if (share) c.claim(absorbed);
  const takes = c.take('take') ?? (noun?.senses.taken || resists || share ? true : undefined);
  const factor =
    takes && noun && c.take('not', ({ text }) => text === 'no')
      ? 0
      : share
        ? 1 - share.value
        : resists && !c.mentions('number')
          ? 0.5
          : resists
            ? 1 - (c.value('number', ({ unit }) => unit === 'share')?.value ?? 1)
            : factorOf(c, VAGUE_SHARE);
  if (factor === undefined || (resists && factor <= 0)) return undefined;

  c.take('all');
  const source = c.find('category') ?? c.find('trait') ?? c.find('tag') ?? c.find('filter') ?? c.find('types');
  const filter = source?.senses.filter;
  const toUser = c.value('who', ({ side }, { prep }) => side === 'user' && (prep === 'to' || prep === 'against'));
  const subject = c.find('who', ({ prep }) => !prep)?.senses.who;
  const isOwn =
    filter?.self ||
    filter?.owner === 'user' ||
    noun?.senses.dealt ||
    (c.mentions('deal') && !source) ||
    subject?.possessive;
  const isIncoming =
    toUser ??
    c.items.find(({ text }) => text === 'incoming') ??
    (filter?.owner === 'foe' ||
      filter?.target === 'user' ||
      (source?.prep === 'from' && !filter?.owner && c.context.previous?.words.startsWith('the user takes')));
  const isShield =
    factor < 1 &&
    !isOwn &&
    (!c.isMove || c.context.lasting || source !== undefined) &&
    c.context.trigger?.hook !== 'onHit';
  if (!takes && !isIncoming && !isShield) {
    aimedAtFoe(c);
    const moves = movesIn(c, noun);
    return moves.mover === 'foe' ? taking('user', moves.filter, factor) : dealing(moves, factor);
  }
  // After "sound moves", "from them" is from those moves.
  const earlier = c.context.earlierMoves;
  const spokenOf =
    earlier && isSelective(earlier) && c.take('who', ({ text, prep }) => text === 'them' && prep === 'from')
      ? earlier
      : undefined;
  const given = c.moves() ?? spokenOf ?? (resists && against(c)) ?? {};
  c.word('incoming');
  c.value('who', ({ side }, { prep }) => side === 'foe' && prep === 'from');
  const side = takes
    ? (c.value('who', ({ possessive }, { prep }) => !possessive && !prep)?.side ??
      (/\bthey\b/.test(noun?.text ?? '') ? 'foe' : c.context.subject) ??
      'user')
    : 'user';
  c.agent();
  if (side === 'both' || (given.self && side === 'user')) return undefined;
  return side === 'foe' &&
    (given.self || (c.isMove && !c.context.lasting && !source && c.context.previous?.kind === 'trait'))
    ? dealing(movesOf({ self: true }, 'user'), factor)
    : taking(side, given, factor);
}

const CATEGORY_USING: Partial<Record<string, 'Physical' | 'Special'>> = {
  attack: 'Physical',
  defense: 'Physical',
  specialAttack: 'Special',
  specialDefense: 'Special',
};

/** "Uses its Defense instead of its Attack". Only moves of one category use the stat that is replaced. */
function otherStat(c: Clause): Effect | undefined {
  if (!c.take('calculate')) return undefined;
  const first = c.take('statList');
  const owner = c.ownerOf(first);
  const second = c.any('than', 'insteadOf') && c.take('statList');
  const formerOwner = c.ownerOf(second);
  const [stat, another] = stagesIn(first) ?? [];
  const [replaced, alsoReplaced] = stagesIn(second) ?? [];
  if (!stat || another || !STATS.includes(stat as Stat) || !(c.take('damage') ?? second)) return undefined;
  const category = replaced && CATEGORY_USING[replaced];
  if (second && (!category || alsoReplaced)) return undefined;
  const target = aimedAtFoe(c);
  const isDefence = /defense/i.test(replaced ?? (sideOf(owner, target ? 'foe' : 'user') === 'foe' ? stat : ''));
  const usual = isDefence ? 'foe' : 'user';
  const side = sideOf(owner, usual);
  if (side === 'both' || (formerOwner && !formerOwner.pronoun && formerOwner.side !== usual)) return undefined;
  const given = movesIn(c);
  if (category && given.filter.categories?.includes(category) === false) return undefined;
  const moves =
    category && !given.filter.self ? movesOf({ ...given.filter, categories: [category] }, given.mover) : given;
  const purpose = replaced ? `instead of ${OWNER[usual]} ${STAT_NAMES[replaced]}` : 'for damage';
  // To aim at a defence is worth saying only of a move that would not do so anyway.
  const likely = stat.startsWith('special') === isDefence ? 'Physical' : 'Special';
  return forMoves(
    moves,
    `${moves.words} ${agreeing(moves, 'uses', 'use')} ${OWNER[side]} ${STAT_NAMES[stat]} ${purpose}`,
    isDefence ? 'getTargetDefense' : 'getAttack',
    becomes(`${SELF[side]}.stat('${stat}')`),
    { hints: moves.filter.self ? { attack: true, category: likely, requiredCategory: category } : {} },
  );
}

export const STRENGTH: readonly Reading<Effect>[] = [
  readDamage,
  (c) => {
    const noun = c.take('sameTypeBonus');
    if (c.take('insteadOf')) c.claim(c.rest().findLast(({ senses }) => senses.number));
    const bonus =
      noun && c.value('number', ({ value, unit }, { prep }) => value > 1 && unit !== 'share' && prep !== 'by')?.value;
    if (!bonus) return undefined;
    const given = movesIn(c, noun);
    const moves = movesOf({ ...given.filter, trait: 'sameType' }, given.mover);
    return forMoves(moves, `${have(moves)} a same-type bonus of ${bonus}`, 'getSameTypeFactor', becomes(bonus));
  },
  (c) => {
    const against =
      c.take('types', ({ prep }) => prep === 'against' || prep === 'on' || prep === 'to')?.senses.types?.members ??
      c.value('who', ({ types }) => types)?.types ??
      (c.any('hit', 'affect') && c.value('types', (_types, { prep }) => !prep)?.members);
    if (!against) return undefined;
    if (c.take('insteadOf')) c.claim(c.rest().findLast(({ senses }) => senses.number ?? senses.trait));
    const stated = c.value('trait', (each) => each === 'superEffective' || each === 'resisted');
    if (stated) c.take('damage');
    const given = stated
      ? undefined
      : c.take('effectiveness') && c.value('number', ({ unit }) => unit === 'factor')?.value;
    const connects = !stated && !given && (c.any('hit', 'affect') ?? c.items.some(({ senses }) => senses.hit));
    const factor = stated ? (stated === 'resisted' ? 0.5 : 2) : given;
    if (!factor && !connects) return undefined;
    const moves = movesIn(c);
    const types = joined(
      against.map((type) => `${type}-type`),
      'or',
    );
    const words = factor
      ? `${have(moves)} ${factor}x effectiveness against ${types} foes`
      : `${moves.words} can hit ${types} foes`;
    return forMoves(moves, words, 'getEffectiveness', factor ? becomes(factor) : (soFar) => `${soFar} || 1`, {
      tests: [() => isOneOf('type', against)],
      hints: { attack: moves.filter.self },
    });
  },
  otherStat,
  (c) => {
    if (!c.take('ignore') || !c.take('burnPenalty')) return undefined;
    c.moves((filter) => !isSelective({ ...filter, categories: undefined }));
    c.agent();
    const moves = movesOf(c.isMove ? { self: true } : {}, 'user');
    return forMoves(
      moves,
      `${moves.words} ${agreeing(moves, 'ignores', 'ignore')} the burn penalty`,
      'getBurnFactor',
      becomes(1),
    );
  },
  (c) => {
    // After "moves with secondary effects", "the effects" are those.
    const latest = c.context.previous ?? c.context.before;
    const isSpokenOf = latest?.kind === 'modifier' && latest.moves?.tags?.includes('secondary');
    const noun = c.any('secondaryRate', 'secondary') ?? (isSpokenOf && c.word('effect', 'effects'));
    if (!noun) return undefined;
    const isForced = c.value('number', ({ value, unit }) => value === 1 && unit === 'share') ?? c.take('always');
    if (isForced) c.any('raise', 'create');
    const factor = isForced
      ? Infinity
      : (c.take('remove') ?? c.take('lose'))
        ? 0
        : noun.senses.secondaryRate && factorOf(c, 1);
    if (factor === undefined) return undefined;
    if (factor === 0) c.value('who', ({ possessive, pronoun }) => possessive && pronoun);
    const moves =
      factor === 0 && !c.mentions('filter') && latest?.kind === 'modifier' && latest.moves
        ? movesOf(latest.moves, 'user')
        : movesIn(c, noun);
    const words =
      factor === 0
        ? `${moves.words} lose secondary effects`
        : `${have(moves)} ${factor === Infinity ? 'a secondary effect chance of 100%' : `${tidy(factor)}x secondary effect chance`}`;
    return forMoves(moves, words, 'getSecondaryFactor', factor === Infinity ? becomes(factor) : times(factor));
  },
  (c) => {
    const noun = c.take('heal', ({ text }) => /^(healing|recovery)$/.test(text));
    c.take('state');
    c.take('take');
    const factor = noun && factorOf(c, VAGUE_SHARE);
    const side = c.value('who')?.side ?? 'user';
    return (
      factor !== undefined &&
      forSide(side, `${OWNER[side]} healing is multiplied by ${tidy(factor)}`, 'getHealing', times(factor))
    );
  },
];
