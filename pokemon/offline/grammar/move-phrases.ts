// Phrases that pick out moves: "this Pokémon's Fire-type attacks", "moves with 60 power or less", "the next attack".
import type { MoveFilter } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { owner, party, types } from './people.ts';
import {
  after,
  ahead,
  listOf,
  many,
  maybe,
  not,
  oneOf,
  type Parser,
  prep,
  row,
  single,
  term,
  value,
  where,
  word,
} from './terms.ts';

type Part = Parser<MoveFilter>;

const tags = listOf(row([value('tag'), maybe(term('kind'))], (tag) => tag));

const adjective: Part = oneOf<MoveFilter>(
  row([word('non'), types], (_non, { members }) => ({ exceptTypes: members })),
  row([word('non'), tags], (_non, { members }) => ({ exceptTags: members })),
  row([term('formerly'), types], (_formerly, { members }) => ({ formerTypes: members })),
  row([types], ({ members }) => ({ types: members })),
  row([word('physical'), term('or', 'and'), ahead(term('specialAttack'))], () => ({ attacks: true, categories: [] })),
  row([listOf(value('category'))], ({ members }) => ({ categories: members })),
  row([tags], ({ members }) => ({ tags: members })),
  row([where(value('trait'), (trait) => trait !== 'critical')], (trait) => ({ trait })),
  row([word('incoming')], () => ({ owner: 'foe' })),
  row([term('damaging')], () => ({ attacks: true })),
);

const aside = row([term('open'), term('state'), value('comparison'), single('plain'), term('close')], () => ({}));
const relative = row([term('that'), maybe(term('be', 'deal'))], () => true);
const side = row([party], (who) => who.side ?? 'user');

const tail: Part = oneOf<MoveFilter>(
  row([prep('with'), maybe(term('article')), term('secondary')], () => ({ tags: ['secondary'] })),
  row([prep('with'), term('recoil'), maybe(row([term('or'), term('recoil')], () => true))], () => ({
    tags: ['recoil'],
  })),
  row([prep('with'), maybe(term('more')), term('priority'), not(term('number'))], () => ({ trait: 'priority' })),
  row([prep('with', 'of'), single('plain'), term('power'), value('comparison')], (_with, power, _word, comparison) => ({
    power: { comparison, value: power },
  })),
  row(
    [
      prep('with', 'of'),
      maybe(term('power')),
      maybe(prep('of')),
      single('plain'),
      value('comparison'),
      maybe(term('power')),
    ],
    (_with, before, _of, power, comparison, behind) => (before || behind) && { power: { comparison, value: power } },
  ),
  row(
    [maybe(prep('with', 'of')), maybe(term('power')), value('comparison'), single('plain'), maybe(term('power'))],
    (_with, before, comparison, power, behind) => (before || behind) && { power: { comparison, value: power } },
  ),
  row([term('that'), term('same'), word('one'), prep('of'), owner, term('kind')], () => ({ trait: 'sameType' })),
  row([prep('of'), owner, maybe(word('own')), term('kind')], () => ({ trait: 'sameType' })),
  row(
    [
      after((item) => item?.text.endsWith('s') === true),
      relative,
      value('trait'),
      maybe(term('damage')),
      maybe(row([prep('against', 'on', 'to'), side], (_on, target) => target)),
    ],
    (_plural, _that, trait, _damage, target) => ({ trait, target: target === 'both' ? undefined : target }),
  ),
  row(
    [
      after((item) => item?.text.endsWith('s') === true),
      term('that'),
      term('touch'),
      maybe(row([prep('with'), side], (_with, touched) => touched)),
    ],
    (_plural, _that, _touch, touched) => ({ tags: ['contact'], target: touched === 'user' ? touched : undefined }),
  ),
  row([maybe(word('used', 'made')), prep('by'), term('or'), prep('against'), party], () => ({ owner: 'both' })),
  row([word('used', 'made'), prep('by'), side], (_used, _by, by) => ({ owner: by })),
  row([prep('from', 'by'), where(side, (from) => from === 'foe')], () => ({ owner: 'foe' })),
  row(
    [maybe(word('used', 'targeted', 'aimed')), prep('against', 'on', 'at'), where(party, (who) => who.side === 'user')],
    () => ({ target: 'user' }),
  ),
  row([term('except'), listOf(oneOf(value('moveName'), value('name')))], (_except, { members }) => ({
    exceptNames: members,
  })),
  row([term('except'), types, maybe(term('moves', 'attacks'))], (_except, { members }) => ({ exceptTypes: members })),
);

/** The stat and the move share the word "attack". It is a move where a stat could not stand. */
const attackNoun = row(
  [term('attack', 'specialAttack'), not(term('stats', 'stage')), not(word('boost', 'drop', 'buff'))],
  (noun) => noun,
);
const noun = oneOf<Item>(term('move', 'moves', 'taggedMoves'), attackNoun, term('attacks'), word('hit', 'blow'));

const determiner = oneOf<MoveFilter & { readonly article?: string }>(
  row([not(word('incoming')), owner], (_not, { side: whose }) => ({ owner: whose, article: 'owner' })),
  row([term('article', 'all', 'this')], ({ text }) => ({ article: text })),
  row([word('most')], () => ({ article: 'most' })),
);

const nextFew = row([term('next'), maybe(single('plain'))], (_next, count) => count ?? 1);

const described: Part = row(
  [many(determiner), maybe(nextFew), many(adjective), maybe(aside), noun, many(tail)],
  (determiners, next, adjectives, _aside, { senses, text }, tails) => {
    const article = determiners.at(-1)?.article;
    const isPlain = adjectives.length === 0 && next === undefined;
    const isSingle = !(senses.moves || senses.attacks || senses.taggedMoves);
    if (senses.stat && isPlain && (article === undefined || ['owner', 'the', 'both'].includes(article)))
      return undefined;
    // These are verbs as well.
    if (isPlain && /^(hit|hits|strikes|blow|move)$/.test(text) && (article === undefined || article === 'that'))
      return undefined;
    const { article: _article, ...filter } = Object.assign(
      {},
      ...determiners,
      ...adjectives,
      ...tails,
    ) as MoveFilter & { article?: string };
    const categories = senses.specialAttack ? (filter.categories ?? ['Special' as const]) : filter.categories;
    return {
      ...filter,
      next,
      single: isSingle && article !== 'each' && article !== 'every' && article !== 'any',
      self: isSingle && isPlain && (article === 'this' || article === 'the' || article === 'that'),
      categories: categories?.length === 1 ? categories : undefined,
      attacks:
        filter.attacks ||
        (categories?.length ?? 0) > 1 ||
        !(article === 'most' || senses.move || senses.moves || senses.taggedMoves),
      ...(senses.taggedMoves && { tags: [senses.taggedMoves] }),
    };
  },
);

/** "attacks" and "moves" after a fighter are verbs: "if the user moves first". */
const notAfterSubject = after((item) => item?.senses.party === undefined || item.senses.owner !== undefined);
const bareWord = row(
  [word('moves', 'attacks'), oneOf<unknown>(term('first', 'last', 'party'), prep('with'))],
  (verb, next) => (verb.text === 'moves' && next === 'with' ? undefined : true),
);

export const filter: Part = oneOf<MoveFilter>(
  row([word('every', 'all', 'any'), term('kind'), term('except'), types], (_every, _kind, _except, { members }) => ({
    exceptTypes: members,
  })),
  row([word('anything', 'everything'), word('but'), types], (_anything, _but, { members }) => ({
    exceptTypes: members,
  })),
  row([maybe(owner), listOf(where(term('name'), ({ text }) => text.startsWith('"')))], (whose, { members, either }) =>
    whose || either ? { names: members.map(({ senses }) => senses.name ?? ''), owner: whose?.side } : undefined,
  ),
  row([maybe(owner), listOf(value('moveName'))], (whose, { members }) => ({ names: members, owner: whose?.side })),
  row(
    [
      oneOf<unknown>(notAfterSubject, not(word('moves', 'attacks'))),
      not(row([bareWord, after((item) => item?.senses.prep !== 'with')], () => true)),
      described,
    ],
    (_subject, _verb, found) => found,
  ),
);
