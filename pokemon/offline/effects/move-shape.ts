// What kind of move it is, and how it unfolds: its stats, charging, repeated hits, failing.
import { MAX_STRIKES } from '../../../battle/limits.ts';
import { quote } from '../../../engine/kit.ts';
import type { Clause, Reading } from '../grammar/clause.ts';
import type { Action, Effect, Hints, MoveStats, Trait } from '../tree.ts';
import { lines } from '../write/layout.ts';
import { agreeing, becomes, forMoves, movesIn } from './reading.ts';
import { isLoaded, isMoreThanLooks, isScenery, namesFoes } from './scenery.ts';

const trait = (stats: MoveStats, hints?: Hints, words = ''): Trait => ({ kind: 'trait', words, stats, hints });
const isOnItsOwn = (c: Clause): boolean => c.isMove && !c.context.lasting && !c.context.trigger;

/** "a 65 power poison move", "reckless tackle", "physical". */
function head(c: Clause): Trait | undefined {
  if (isMoreThanLooks(c)) return undefined;
  const filter = c.value(
    'filter',
    ({ single, owner, next, self, exceptTypes, exceptTags, power, target }, { prep }) =>
      (single || !c.mentions('be')) &&
      !owner &&
      !next &&
      !self &&
      !exceptTypes &&
      !exceptTags &&
      !power &&
      !target &&
      (!prep || prep === 'for' || prep === 'with'),
  );
  if (filter && !filter.single && c.items.length > 1) return undefined;
  if ((c.mentions('be') && c.find('thing')) || c.find('more', ({ senses }) => senses.also)) return undefined;
  // "Hurls a boulder at the target", "breathe fire", "zap them".
  const verb = c.isMove
    ? (c.take(
        'unleash',
        ({ senses }) => !senses.thing || c.mentions('types') || c.find('thing', (other) => other.senses !== senses),
      ) ??
      (c.find('thing') && c.take('hit', ({ senses }) => !senses.thing)))
    : undefined;
  if (c.isMove && (verb ?? c.find('thing'))) {
    c.value(
      'who',
      ({ side, pronoun }, item) => (side === 'foe' || (pronoun === 'it' && item.prep === 'at')) && item !== c.items[0],
    );
    c.agent();
  }
  if (c.mentions('make') && c.mentions('types', 'category', 'printedPower')) c.word('it');
  // "One attack of wind".
  c.take('number', (item) => item.text === 'one' && item === c.items[0]);
  // "With my roots".
  if (c.find('thing'))
    c.value('who', ({ side, possessive }, { prep }) => side === 'user' && possessive && prep === 'with');
  const bareNoun = filter ? undefined : c.any('move', 'attack', 'specialAttack');
  const things = [1, 2, 3].flatMap(
    () => c.value('thing', ({ proper }, item) => !proper && !(item.prep === 'to' && isLoaded(item))) ?? [],
  );
  // In "rock special 80" and "hit for 120", a number that large can only be the power.
  const { previous } = c.context;
  const isAfterStats = previous?.kind === 'trait' && (!isScenery(previous) || previous.hints?.type);
  const isPowerSaid = (value: number): boolean => Number.isInteger(value) && value >= 20 && value <= 300;
  const power =
    c.value('printedPower') ??
    (c.isMove &&
    (c.mentions('category', 'filter', 'types', 'hit') || (c.items.length === 1 && isAfterStats && !c.context.before)) &&
    !c.mentions('damage', 'be')
      ? c.value(
          'number',
          ({ value, unit, signed, most }, { prep }) =>
            unit === 'plain' && !signed && !most && isPowerSaid(value) && (!prep || prep === 'for'),
        )?.value
      : undefined);
  if (power && c.mentions('number')) c.take('hit');
  // In "90 power, 95%", it can only be the accuracy.
  const share =
    c.items.length === 1 && (previous?.kind === 'trait' || previous?.kind === 'modifier') && previous.stats?.power
      ? c.value('number', ({ unit, value, signed }) => unit === 'share' && !signed && value >= 0.5 && value <= 1)
      : undefined;
  const accuracy = c.value('printedAccuracy') ?? (share && Math.round(share.value * 100));
  const category =
    filter?.categories?.[0] ??
    (bareNoun?.senses.specialAttack && 'Special') ??
    c.value('category', (_category, { prep }) => !/^(by|from|against)$/.test(prep ?? ''));
  const isDescribed =
    Boolean(verb ?? filter ?? bareNoun ?? things[0] ?? category ?? power ?? accuracy) ||
    c.items.some(({ text }) => / type$/.test(text)) ||
    (c.isMove && c.items.length === 1 && !c.context.alone);
  const types =
    filter?.types ??
    (isDescribed
      ? c.value(
          'types',
          (_types, item) =>
            (verb ?? !namesFoes(item)) &&
            (!item.prep || item.prep === 'of' || ((verb ?? c.context.previous) && item.prep === 'with')),
        )?.members
      : undefined);
  const damaging =
    c.take('damaging') ?? (things[0]?.hints.power !== undefined && (c.take('damage') ?? c.take('power')));
  if (
    !(isDescribed && (types ?? filter ?? bareNoun ?? things[0] ?? category ?? power ?? accuracy) !== undefined) ||
    (types?.length ?? 0) > 1 ||
    filter?.names
  )
    return undefined;
  if ((filter?.trait && filter.trait !== 'priority' && filter.trait !== 'multiHit') || (filter && !filter.single))
    return undefined;
  const hints: Hints = Object.assign({}, ...things.map((thing) => thing.hints));
  const tags = filter?.tags?.filter((tag) => !['heal', 'drain', 'recoil', 'secondary'].includes(tag));
  // "A healing move" is an effect, which another reading gives it.
  if (tags?.length !== filter?.tags?.length) return undefined;
  const isAttack = Boolean(
    hints.attack ||
      (verb && (types ?? hints.type ?? verb.senses.hit)) ||
      damaging ||
      power ||
      filter?.attacks ||
      bareNoun?.senses.attack ||
      (category && category !== 'Status'),
  );
  const stats = {
    type: types?.[0],
    category,
    power,
    accuracy,
    tags,
    priority: filter?.trait === 'priority' ? 1 : undefined,
    strikes: filter?.trait === 'multiHit' ? ([2, 5] as const) : undefined,
  };
  const name =
    things.length > 0 && !(damaging && !hints.attack) ? things.map((thing) => thing.name).join(' ') : undefined;
  const isMove = filter ?? bareNoun;
  const given = Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined));
  return trait(
    given,
    { ...hints, attack: isAttack, move: isMove !== undefined, ...(name && { name }) },
    stats.strikes ? 'this move hits 2 to 5 times' : '',
  );
}

const CHARGE: Action = {
  kind: 'action',
  key: 'charge',
  phase: 'before',
  words: 'the user charges on the first turn',
  code: () => 'if (this.lockMove(2) === 1) return;',
  lasting: ({ turns }) => (turns === 1 ? CHARGE : undefined),
  hints: { attack: true, power: 130 },
};

export const TIRING: Action = {
  kind: 'action',
  phase: 'before',
  words: 'this move is a third as likely to work for each use in a row',
  code: () =>
    lines(
      "const streak = this.history.lastMove?.has('guard') ? this.history.streak : 0;",
      'if (!this.chance(1 / 3 ** streak)) return this.failMove();',
    ),
  hints: { requiredTags: ['guard'] },
};

export const SINGLE_USE: Action = {
  kind: 'action',
  phase: 'before',
  words: 'this move works a single time',
  code: ({ name }) => `if (!this.once(${quote(`${name.slice(0, 70)} used`)})) return this.failMove();`,
};

export const MOVE_SHAPES: readonly Reading<Effect>[] = [
  (c) => {
    // "Two quick punches".
    const isThrown = c.find('number') && c.find('thing') && c.take('unleash');
    const counted =
      c.isMove &&
      c.find('thing', ({ text, senses }) => (senses.thing?.hints.attack || isThrown) && /s$/.test(text)) &&
      c.value(
        'number',
        ({ unit, value }, item) =>
          unit === 'plain' && value > 1 && Number.isInteger(value) && item === c.items[isThrown ? 1 : 0],
      );
    const twice = c.take('factor', ({ text }) => text === 'twice' || text === 'thrice');
    const count = twice ? { value: twice.senses.factor ?? 2, most: undefined } : counted || c.value('repeats');
    if (!count || (count.most ?? count.value) > MAX_STRIKES) return undefined;
    const thing = c.value('thing', ({ hints }) => hints.attack || isThrown);
    const blows = c.value('filter', ({ tags, owner }, { prep }) => tags && !owner && prep === 'with');
    if ((thing ?? blows) && !c.isMove) return undefined;
    if (
      !(c.take('hit') ?? c.take('attacks') ?? thing ?? c.find('repeats')) &&
      !c.items.some(({ text }) => text.endsWith('hits'))
    )
      return undefined;
    if (
      !c.isMove &&
      !c.context.chancy &&
      !c.find('filter') &&
      !c.find('who', ({ senses }) => senses.who?.side === 'user')
    )
      return undefined;
    // The odds of a range are fixed, and a text that restates them must not roll again.
    if (c.context.chancy && c.context.before?.words.includes(' times')) return undefined;
    c.take('repeated');
    c.value('who', ({ side }, item) => side === 'foe' && item !== c.items[0]);
    const type = c.isMove
      ? c.value('types', ({ members }, { prep }) => prep === 'with' && members.length === 1)?.members[0]
      : undefined;
    const moves = movesIn(c);
    const { value, most } = count;
    const words = `${moves.words} ${agreeing(moves, 'hits', 'hit')} ${most ? `${value} to ${most}` : value} times`;
    const rolled = most
      ? `this.pick([${Array.from({ length: most - value + 1 }, (_, step) => value + step).join(', ')}])`
      : value;
    const hints = {
      ...thing?.hints,
      ...(type && { type }),
      ...(blows?.tags && { category: 'Physical' as const, tags: ['contact', ...blows.tags] }),
      attack: true,
      power: Math.round(16 / ((value + (most ?? value)) / 2)) * 5 || 5,
      name: thing ? `${thing.name} Flurry` : 'Flurry',
    };
    return forMoves(
      moves,
      words,
      'getStrikeCount',
      moves.filter.self ? becomes(rolled) : (soFar) => `Math.max(${soFar}, ${rolled})`,
      { stats: { strikes: most ? [value, most] : value }, hints },
    );
  },
  (c) => {
    if (!c.take('mostHits')) return undefined;
    c.take('always');
    c.any('hit', 'sureHit');
    const moves = movesIn(c);
    return forMoves(
      moves,
      `${moves.words} hit the maximum number of times`,
      'getStrikeCount',
      (soFar) => `typeof move.strikes === 'number' ? ${soFar} : move.strikes[1]`,
    );
  },
  (c) => {
    const verb = c.isMove && c.take('charge', ({ text }) => text !== 'charging');
    c.take('first');
    c.value('firstTurns', (turns) => turns === 1);
    c.value('duration', ({ turns, next }) => turns === 1 && !next);
    return verb && c.agent() && CHARGE;
  },
  (c) => c.isMove && c.take('atOnce') && c.agent() && { ...CHARGE, key: 'no charge' },
  (c) => {
    const verb = c.isMove && (c.take('locked') ?? (c.mentions('duration') && c.word('attacks')));
    const time = verb && c.value('duration', ({ turns }) => turns > 1 && turns < 10);
    if (!time || (time.most && time.most !== time.turns + 1)) return undefined;
    c.take('lose', ({ text }) => text.startsWith('spend'));
    c.agent();
    c.take('comma');
    const confuses = c.take('and') && c.value('ailments', ({ members }) => members.join() === 'confusion');
    if (c.mentions('and', 'comma') && !confuses) return undefined;
    c.value('who', ({ side }) => side === 'user');
    const turns = time.most ? `this.pick([${time.turns}, ${time.most}])` : String(time.turns);
    return {
      kind: 'action',
      phase: 'always',
      words: `the user is locked into this move for ${time.most ? `${time.turns} to ${time.most}` : time.turns} turns${confuses ? ' and then becomes confused' : ''}`,
      code: ({ name }) => {
        if (!confuses) return `this.lockMove(${turns});`;
        // The length is rolled on the first turn, and a mark's stacks remember it.
        return lines(
          `const turns = ${turns};`,
          'const turn = this.lockMove(turns);',
          `if (turn === 1) this.mark(${quote(name)}, { turns, stacks: turns, maxStacks: turns });`,
          `else if (turn === this.stacksOf(${quote(name)})) this.inflict('confusion');`,
        );
      },
      hints: { attack: true, power: 120 },
    };
  },
  (c) => {
    // "Grass types are immune to this move" comes with its condition.
    const verb = c.isMove && (c.take('fail') ?? (c.take('immune') && c.value('who', ({ side }) => side === 'foe')));
    c.agent();
    return (
      verb && {
        kind: 'action',
        key: 'fail',
        phase: 'before',
        words: 'this move fails',
        code: () => 'return this.failMove();',
      }
    );
  },
  (c) => {
    if (!c.isMove || !c.take('tiring')) return undefined;
    return c.agent() && TIRING;
  },
  (c) => {
    const verb = isOnItsOwn(c) && (c.any('damage', 'hurt') ?? c.take('hit') ?? c.take('attacks'));
    c.value('who', ({ side }, item) => side === 'foe' && item !== c.items[0]);
    c.agent();
    const degree = verb && c.value('degree');
    if (degree) return trait({}, { attack: true, power: degree > 1 ? 120 : 40 });
    return verb && !c.mentions('also') && trait({}, { attack: true });
  },
  (c) => c.isMove && c.take('singleUse') && c.agent() && SINGLE_USE,
  (c) =>
    c.isMove && c.take('plain') && trait({}, { attack: (c.context.previous ?? c.context.before)?.kind !== 'action' }),
  head,
];
