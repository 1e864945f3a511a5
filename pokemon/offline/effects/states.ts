// Named states, and the idioms that are built on marks: decoy, trap, screens, bans.
import { quote } from '../../../engine/kit.ts';
import { inState } from '../conditions/common.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Effect, Side, State } from '../tree.ts';
import type { Amount } from '../words/item.ts';
import { guarded, lines } from '../write/layout.ts';
import { filterCode, filterWords } from '../write/move-filter.ts';
import { amountOf, durationWords, NAME, named, OWNER, plural, SELF, turnsCode } from '../write/phrasing.ts';
import { becomes, forSide, receiver, undergoer } from './reading.ts';

const LONGEST_NAME = 60;

export function stateNamed(name: string, holder: Side, stacks?: number, mostStacks?: number): State {
  const words = `${NAME[holder]} gains ${stacks ? `${plural(stacks, 'stack')} of` : 'the state'} ${named(name)}${mostStacks ? ` (up to ${mostStacks})` : ''}`;
  return { kind: 'state', name, holder, stacks, mostStacks, words, standsAlone: stacks !== undefined };
}

function decoy(cost: Amount): Action {
  const { words, code } = amountOf(cost, 'user');
  return {
    kind: 'action',
    on: 'user',
    suitsEntry: true,
    words: `the user pays ${words} to create a substitute`,
    code: (scope) =>
      guarded(
        `this.hp > ${code(scope)} && !this.hasMark('decoy')`,
        lines(
          `const cost = Math.floor(${code(scope)});`,
          'this.setHp(this.hp - cost);',
          `this.mark(${quote(scope.name)}, { hp: cost, tags: ['decoy'] });`,
        ),
      ),
    hints: { name: 'Decoy' },
  };
}

/** Bans the target's last move, or with `isForced` every other. */
function disabling(turns: number, isForced = false): Action {
  const [mark, variable, test] = isForced ? ['Repeating', 'forced', '==='] : ['Disabled', 'banned', '!=='];
  return {
    kind: 'action',
    on: 'foe',
    words: `${isForced ? 'the target must repeat its last move' : "the target's last move is disabled"} ${durationWords({ turns, next: true })}`,
    code: (scope) => {
      const options = `{\n  turns: ${turnsCode({ turns, next: true }, 'foe', scope.hook)},\n  hooks: { allowsMove: (allowed, { name }) => allowed && name ${test} ${variable} },\n}`;
      return lines(
        `const ${variable} = ${scope.mover === 'foe' ? `${scope.move}.name` : 'this.foe.history.lastMove?.name'};`,
        guarded(`${variable} && !this.foe.hasMark('${mark}')`, `this.foe.mark('${mark}', ${options});`),
      );
    },
    lasting: (duration) =>
      duration.most || duration.turns === Infinity ? undefined : disabling(duration.turns, isForced),
    hints: { name: 'Seal' },
  };
}

/** "cannot use …" and "prevents … from using …". */
function banned(c: Clause): Side | 'both' | undefined {
  const verb = c.take('use');
  const ban = verb && (c.take('not') ?? c.take('prevent'));
  if (ban?.senses.prevent) c.agent();
  return ban && undergoer(c, verb, ban.senses.prevent ? 'foe' : 'user');
}

export const STATES: readonly Reading<Effect>[] = [
  (c) => {
    const noun = c.take('decoy');
    if (!noun) return undefined;
    c.take('create');
    const cost =
      c.take('lose') || c.find('amount', ({ prep }) => prep === 'with' || prep === 'from')
        ? c.value('amount', ({ of }) => of === 'maxHp')
        : undefined;
    if (cost) c.take('and');
    return undergoer(c, noun) === 'user' && decoy(cost ?? { value: 1 / 4, of: 'maxHp' });
  },
  (c) => {
    const verb = c.take('trap');
    if (!verb) return undefined;
    c.value('thing', (_thing, { prep }) => prep === 'in' || prep === 'with');
    c.value('types', (_types, { prep }) => prep === 'in');
    if (receiver(c, verb, 'foe') !== 'foe' && !(c.items[0]?.senses.who && !c.isPassive(verb))) return undefined;
    // With no switching, a trap that does nothing more is only how the move looks.
    if (c.context.hasStates === false) return { kind: 'trait', words: '', stats: {}, hints: { name: 'Snare' } };
    return {
      ...stateNamed('Trapped', 'foe'),
      words: 'the target is trapped',
      markTag: 'trap',
      usualDuration: { turns: 4, most: 5 },
      hints: { name: 'Snare' },
    };
  },
  (c) => {
    const noun = c.take('remove') && c.any('screens', 'decoy');
    if (!noun) return undefined;
    c.take('state');
    const side = sideOf(c.ownerOf(noun) ?? c.value('who', (_who, { prep }) => prep === 'for' || prep === 'on'), 'foe');
    c.agent();
    const [tag, words] = noun.senses.screens ? ['screen', 'screens'] : ['decoy', 'substitute'];
    return (
      side === 'foe' && {
        kind: 'action',
        on: 'foe',
        phase: 'before',
        words: `the user removes the target's ${words}`,
        code: () => `this.foe.unmark('${tag}');`,
      }
    );
  },
  (c) => {
    const verb = c.any('remove', 'lose');
    const noun = verb && c.take('thing');
    const count = c.value(
      'number',
      ({ unit, value }) => unit === 'plain' && Number.isInteger(value) && value > 0,
    )?.value;
    c.take('state');
    const name = noun?.senses.thing && inState(noun.senses.thing.name, c.context)?.state;
    if (!name) return undefined;
    const holder = c.context.states.get(name.toLowerCase())?.holder ?? 'user';
    c.ownerOf(noun);
    c.value('who', ({ side }) => side === holder);
    c.agent();
    return {
      kind: 'action',
      words: `${NAME[holder]} loses ${count ? `${plural(count, 'stack')} of` : 'the state'} ${named(name)}`,
      code: () => `${SELF[holder]}.unmark(${quote(name)}${count ? `, ${count}` : ''});`,
    };
  },
  (c) => {
    const noun = c.take('thing');
    const thing = noun?.senses.thing;
    if (
      !noun ||
      !thing ||
      thing.name.length > LONGEST_NAME ||
      thing.name.trim() === '' ||
      ((thing.hints.attack || c.context.hasStates === false) && !thing.proper)
    )
      return undefined;
    const verb =
      c.any('create', 'affect') ??
      c.any('make', 'have', 'deal', 'add') ??
      (c.find('who') && c.take('be')) ??
      (/^(curse|hex|bleed)/.test(noun.text) && c.find('who') ? noun : undefined);
    // "A Pokemon with Fear has …" has the state already.
    if (!verb || (noun.prep === 'with' && verb.start > noun.start)) return undefined;
    const cap = c.value('stackCap');
    const stacks =
      c.value('number', ({ unit, value, most }) => unit === 'plain' && Number.isInteger(value) && value > 0 && !most)
        ?.value ??
      (cap ||
      /(counter|stack|token|layer)$/.test(
        c.items
          .map(({ text }) => text)
          .join(' ')
          .replace(/ (to|on)? ?the \w+$/, ''),
      )
        ? 1
        : undefined);
    c.take('state');
    c.word('around');
    c.any('field', 'active');
    const object = c.value('who', (who, item) => !who.possessive && item !== c.items[0]);
    if (thing.hints.power !== undefined && !thing.proper && c.context.isLenient) return undefined;
    if (object || verb.senses.create) c.agent();
    const side = object ? sideOf(object, 'user') : verb.senses.affect || verb.senses.deal ? 'foe' : undergoer(c, verb);
    const name = c.context.states.get(thing.name.toLowerCase())?.name ?? thing.name;
    return side !== 'both' && { ...stateNamed(name, side, stacks, cap), hints: { type: thing.hints.type, name } };
  },
  (c) => {
    const side = banned(c);
    const moves = side && c.moves();
    if (!side || !moves || moves.self) return undefined;
    if (c.take('same') && c.word('in a row', 'twice in a row')) return undefined;
    return forSide(side, `${NAME[side]} cannot use ${filterWords(moves)}`, 'allowsMove', becomes(false), {
      tests: [filterCode(moves)],
      usualDuration: side === 'foe' ? { turns: 3, next: true } : undefined,
      hints: { name: 'Ban' },
    });
  },
  (c) => {
    const side = c.take('repeated') && banned(c);
    if (!side || side === 'both') return undefined;
    const moves = c.value('filter', ({ self }) => self);
    const isItself = c.isMove && !c.take('sameMove') && side === 'user';
    if (!isItself && (moves || !c.mentions('sameMove'))) return undefined;
    c.take('sameMove');
    const tests = [
      isItself ? filterCode({ self: true }) : undefined,
      () => `move.name === ${SELF[side]}.history.lastMove?.name`,
    ];
    const words = isItself
      ? 'this move cannot be used twice in a row'
      : `${NAME[side]} cannot use the same move twice in a row`;
    return forSide(side, words, 'allowsMove', becomes(false), {
      tests,
      moves: isItself ? { self: true } : undefined,
      usualDuration: isItself ? undefined : { turns: Infinity },
    });
  },
  (c) => {
    const noun =
      c.take('prevent') &&
      (c.take('lastMove') ??
        (!c.isMove &&
          (c.take(
            'filter',
            ({ senses }) =>
              senses.filter?.self ||
              (senses.filter?.single && senses.filter.owner === 'foe' && c.context.trigger?.moves),
          ) ??
            c.take('move'))) ??
        undefined);
    if (!noun || sideOf(c.ownerOf(noun), 'foe') !== 'foe') return undefined;
    c.agent();
    return disabling(4);
  },
  (c) => {
    const verb =
      c.take('skip') ??
      ((c.take('not') ?? c.take('prevent')) &&
        (c.take('act', ({ text }) => !text.startsWith('hit') && !(text === 'go' && c.mentions('make'))) ??
          c.word('select a move'))) ??
      (c.find('turn') && c.take('lose'));
    // "Has not moved" tells what has happened.
    if (!verb || (c.mentions('not') && verb.senses.act && verb.text.endsWith('ed'))) return undefined;
    c.ownerOf(c.take('turn'));
    const isStun = verb.text.startsWith('stun') || c.mentions('prevent');
    if (isStun) c.agent();
    const side = isStun ? receiver(c, verb, 'foe') : undergoer(c, verb);
    const skipping = (turns: number): Action | undefined =>
      side === 'both'
        ? undefined
        : {
            kind: 'action',
            on: side,
            words: `${NAME[side]} cannot act ${turns === 1 ? 'next turn' : `for the next ${turns} turns`}`,
            code: () => `${SELF[side]}.skipTurn(${turns === 1 ? '' : turns});`,
            lasting: (duration) =>
              duration.most ||
              duration.turns > 20 ||
              (duration.turns === 1 && !duration.next && side === 'user' && !verb.senses.skip)
                ? undefined
                : skipping(duration.turns),
            standing: forSide(side, `${NAME[side]} cannot act`, 'canAct', becomes(false)),
            hints: side === 'user' ? { power: 150 } : { name: 'Stun' },
          };
    return skipping(1);
  },
  (c) => {
    const verb = c.take('use');
    const isRandom = verb && c.take('random');
    c.value('number', ({ value }) => value === 1);
    const moves = isRandom && c.value('filter', (filter) => filter.owner !== 'foe' && filterWords(filter) === 'moves');
    c.agent();
    return (
      moves &&
      c.isMove && {
        kind: 'action',
        words: `the user uses one of ${OWNER.user} moves at random`,
        code: ({ name }) => `this.useMove(this.pick(this.moves.filter(({ name }) => name !== ${quote(name)})).name);`,
      }
    );
  },
  (c) => {
    const verb = c.take('repeat');
    const noun = verb && c.any('lastMove', 'sameMove');
    c.ownerOf(noun);
    return noun && undergoer(c, verb) === 'foe' && disabling(3, true);
  },
];
