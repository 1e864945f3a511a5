// Weather, terrain and types.
import { TERRAINS, TYPES, type TypeName } from '../../../battle/vocabulary.ts';
import { type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Effect } from '../tree.ts';
import type { Sky } from '../words/item.ts';
import { lines } from '../write/layout.ts';
import { isOneOf, isTerrain, joined, literals, NAME, OWNER, SELF, SKY_NAMES } from '../write/phrasing.ts';
import { agreeing, becomes, forMoves, forSide, movesIn, undergoer } from './reading.ts';

const USUAL_TURNS = 5;
const SKY_TYPES: Partial<Record<Sky, TypeName>> = {
  sun: 'Fire',
  rain: 'Water',
  sand: 'Rock',
  snow: 'Ice',
  electric: 'Electric',
  grassy: 'Grass',
  misty: 'Fairy',
  psychic: 'Psychic',
};

function summoning(sky: Sky, turns: number): Action {
  const name = SKY_NAMES[sky];
  return {
    kind: 'action',
    suitsEntry: true,
    words: `${name} begins ${turns === Infinity ? 'for the rest of the battle' : `for ${turns} turns`}`,
    code: () =>
      `this.field.${isTerrain(sky) ? 'setTerrain' : 'setWeather'}('${sky}'${turns === USUAL_TURNS ? '' : `, ${turns}`});`,
    lasting: (duration) => (duration.most ? undefined : summoning(sky, duration.turns)),
    hints: { type: SKY_TYPES[sky], name: `Call ${name.charAt(0).toUpperCase()}${name.slice(1)}` },
  };
}

export const FIELD: readonly Reading<Effect>[] = [
  (c) => {
    const [sky, another] =
      c.value(
        'skies',
        (_skies, { prep }) =>
          prep !== 'from' &&
          prep !== 'in' &&
          (prep !== 'to' || c.mentions('change', 'create', 'anyWeather', 'anyTerrain')),
      )?.members ?? [];
    if (!sky || another || sky === 'clear' || sky === 'other') return undefined;
    // "It is raining" is a remark.
    if (!c.any('create', 'change', 'use') && c.context.alone && c.mentions('be') && !c.mentions('make'))
      return undefined;
    c.any('anyWeather', 'anyTerrain', 'state');
    c.any('field', 'active');
    c.word('it');
    c.agent();
    return summoning(sky, USUAL_TURNS);
  },
  (c) => {
    if (!c.take('remove')) return undefined;
    const skies = c.value('skies')?.members ?? [];
    const weather = c.take('anyWeather');
    const terrain = c.take('anyTerrain') ?? TERRAINS.every((each) => skies.includes(each));
    if (weather && terrain) c.any('and', 'or');
    c.take('state');
    c.take('current');
    c.agent();
    const listed = skies.filter((sky) => !(isTerrain(sky) ? terrain : weather));
    const clearing = (what: 'Weather' | 'Terrain', some: readonly Sky[]): string | false =>
      some.length > 0 && `if (${isOneOf(`this.field.${what.toLowerCase()}`, some)}) this.field.set${what}(undefined);`;
    const things = [
      weather && 'the weather',
      terrain && 'the terrain',
      listed.length > 0 &&
        joined(
          listed.map((sky) => SKY_NAMES[sky]),
          'and',
        ),
    ].filter((each) => typeof each === 'string');
    return (
      things.length > 0 &&
      listed.length < 3 && {
        kind: 'action',
        suitsEntry: true,
        words: `the user ends ${things.join(' and ')}`,
        code: () =>
          lines(
            weather && 'this.field.setWeather(undefined);',
            terrain && 'this.field.setTerrain(undefined);',
            clearing(
              'Weather',
              listed.filter((sky) => !isTerrain(sky)),
            ),
            clearing('Terrain', listed.filter(isTerrain)),
          ),
      }
    );
  },
  (c) => {
    const verb =
      c.take('change') ??
      c.take('be') ??
      c.take('make', (item) => item === c.items[0] && c.items[1]?.senses.filter?.owner === 'user');
    const last = c.rest().findLast(({ senses }) => senses.types ?? senses.filter?.types);
    const [type, another] = last?.senses.types?.members ?? last?.senses.filter?.types ?? [];
    if (!verb || !last || !type || another || last.start < verb.start) return undefined;
    c.claim(last);
    if (!c.find('filter')) return undefined;
    c.take('kind');
    const moves = movesIn(c);
    const { types, ...filter } = moves.filter;
    const changed = forMoves(
      moves,
      `${moves.words} ${agreeing(moves, 'becomes', 'become')} ${type}-type`,
      'getMoveType',
      becomes(`'${type}'`),
    );
    // What follows about "their power" is asked once the type has changed.
    return { ...changed, moves: { ...filter, owner: moves.mover, formerTypes: types }, hints: { type } };
  },
  (c) => {
    const verb = c.any('change', 'add') ?? c.take('make') ?? c.word('be');
    const noun = c.take('kind');
    const named = c.value('types');
    const isRandom = !named && noun && c.take('random');
    if (!verb || !(named ?? isRandom) || named?.either || (named?.members.length ?? 0) > 3) return undefined;
    // "This move becomes Water-type" is not about the user.
    if (c.items[0]?.senses.filter?.self && !c.mentions('who', 'make')) return undefined;
    c.word('pure', 'purely');
    const owner = c.ownerOf(noun) ?? c.object(verb);
    if (owner) c.agent();
    // "Make it Grass" is said of the move.
    if (verb.senses.make && (!owner || (owner.pronoun === 'it' && !owner.possessive && !owner.side))) return undefined;
    const side = owner ? sideOf(owner, 'user') : undergoer(c, verb);
    if (side === 'both') return undefined;
    const types = named?.members ?? [];
    const adds = verb.senses.add ?? (!isRandom && c.mentions('also') && !c.context.previous && !c.context.before);
    const list = isRandom
      ? `[this.pick(${literals(TYPES)})]`
      : adds
        ? `[...${SELF[side]}.types, ${literals(types).slice(1)}`
        : literals(types);
    const words = isRandom
      ? 'a random type'
      : joined(
          types.map((type) => `${type}-type`),
          'and',
        );
    return {
      kind: 'action',
      on: side,
      suitsEntry: true,
      words: adds ? `${words} is added to ${NAME[side]}` : `${NAME[side]} becomes ${words}`,
      code: () => `${SELF[side]}.setTypes(${list});`,
      hints: { type: types[0], name: `${types[0] ?? 'Wild'} Shift` },
    };
  },
  (c) => {
    const verb = c.take('change');
    const moves = verb && c.take('kind') && c.value('filter', (_filter, { prep }) => prep === 'of' || !c.isMove);
    if (!moves || c.isMove) return undefined;
    c.take('same');
    c.take('kind');
    c.takeAll('who', ({ senses }) => senses.who?.side === 'user');
    const incoming = c.take('hit');
    const used = !incoming && c.take('use');
    if (used) c.word('about');
    c.word('it');
    c.word('by');
    if (!incoming && !used && !c.context.trigger?.moves) return undefined;
    return {
      kind: 'action',
      usualTrigger: incoming ? 'struck' : 'beforeMove',
      words: "the user's type changes to the type of the move",
      code: (scope) => `this.setTypes([${scope.move}.type]);`,
      hints: { name: 'Chameleon' },
    };
  },
  (c) => {
    const noun = c.take('copy') && c.take('kind');
    const owner = c.ownerOf(noun);
    c.agent();
    return (
      owner?.side === 'foe' && {
        kind: 'action',
        on: 'foe',
        suitsEntry: true,
        words: `the user copies ${OWNER.foe} types`,
        code: () => 'this.setTypes(this.foe.types);',
      }
    );
  },
  (c) => {
    const verb = c.take('lose');
    const item = verb && c.take('types', ({ text }) => text.endsWith('type'));
    const [type, another] = item?.senses.types?.members ?? [];
    if (!type || another) return undefined;
    c.ownerOf(item);
    const side = undergoer(c, verb);
    // No fighter is without a type, so one that loses its last is Normal.
    const value = (soFar: string): string =>
      `${soFar}.map((type) => (type === '${type}' ? (${soFar}.find((other) => other !== type) ?? 'Normal') : type))`;
    return forSide(
      side,
      `${NAME[side]} loses its ${type} type`,
      'getTypes',
      (soFar) => `[...new Set(${value(soFar)})]`,
      {
        usualDuration: { turns: Infinity },
      },
    );
  },
];
