// Who is spoken of.
import type { TypeName } from '../../../battle/vocabulary.ts';
import type { Item, List, Senses, Who } from '../words/item.ts';
import { has } from '../words/mechanics.ts';
import { after, ahead, listOf, maybe, not, oneOf, type Parser, prep, row, term, value, where, word } from './terms.ts';

function whoFor(party: Senses['party'] | Senses['owner']): Who {
  if (party === 'it') return { pronoun: party };
  if (party === 'they') return { side: 'foe', pronoun: party };
  if (party === 'me') return { side: 'user', firstPerson: true };
  return party === 'attacker' ? { side: 'foe', attacker: true } : { side: party };
}

export const types = oneOf<List<TypeName>>(
  listOf(row([value('type'), maybe(term('kind'))], (type) => type)),
  // "Type water", but not "its type to Water".
  row([after((item) => !has(item, 'owner', 'type', 'change')), word('type'), value('type')], (_start, _word, type) => ({
    members: [type],
    either: false,
  })),
);

export const party: Parser<Who> = row([value('party')], (each) => whoFor(each));
export const owner: Parser<Who> = row([value('owner')], (each) => ({ ...whoFor(each), possessive: true }));

const foe = where(party, ({ side }) => side === 'foe');
const user = where(party, ({ side, pronoun }) => side === 'user' || pronoun === 'it');
const relative = oneOf(word('who'), word('that'));

/** Without its apostrophe "the foes" is an owner only before something that can be owned. */
const ownable = term(
  'stat',
  'stats',
  'hp',
  'maximum',
  'current',
  'missing',
  'kind',
  'move',
  'moves',
  'attacks',
  'status',
  'boosts',
  'drops',
  'next',
  'lastMove',
  'category',
  'type',
  'tag',
  'critical',
  'criticalRate',
  'level',
  'highest',
  'all',
  'secondary',
  'guard',
  'decoy',
  'screens',
  'power',
  'damaging',
  'name',
  'turn',
  'figure',
);

export const who: Parser<Who> = oneOf<Who>(
  row([foe, maybe(relative), term('touch'), maybe(prep('with')), maybe(user)], () => ({
    side: 'foe',
    hitsWith: { tags: ['contact'] },
  })),
  row(
    [
      foe,
      relative,
      term('hit'),
      user,
      prep('with'),
      maybe(term('article')),
      word('contact'),
      term('move', 'moves', 'attack', 'attacks'),
    ],
    () => ({
      side: 'foe',
      hitsWith: { tags: ['contact'] },
    }),
  ),
  row([foe, oneOf<unknown>(relative, ahead(word('attacking', 'hitting'))), term('hit'), user], () => ({
    side: 'foe',
    hitsWith: {},
  })),
  row([word('whoever', 'whatever'), term('hit'), user], () => ({ side: 'foe', hitsWith: {} })),
  row(
    [
      maybe(term('article')),
      types,
      not(where(term('party'), ({ text }) => !/^(target|foe|opponent|enem|pokemon)/.test(text))),
      foe,
    ],
    (_article, { members }) => ({ side: 'foe', types: members }),
  ),
  row(
    [
      maybe(term('article')),
      listOf(where(term('ailment'), ({ text }) => /(ed|ing|en|nt)$/.test(text))),
      where(term('party'), ({ text }) => /^(target|foe|opponent|enem|pokemon)/.test(text)),
    ],
    (article, { members }, { text }): Who | undefined =>
      /s$|pokemon/.test(text) || article
        ? { side: 'foe', ailments: members.flatMap(({ senses }) => senses.ailment ?? []) }
        : undefined,
  ),
  row([foe, relative, term('be'), listOf(value('ailment'))], (_foe, _that, _are, { members }) => ({
    side: 'foe',
    ailments: members,
  })),
  row([foe, prep('with'), value('ailment'), term('status')], (_foe, _with, ailment) => ({
    side: 'foe',
    ailments: [ailment],
  })),
  row([owner, ahead(ownable)], (each) => each),
  row([word('an', 'a'), owner], (_article, each) => each),
  party,
  owner,
);

/** Gives each "it", "its" and "their" of one sentence the fighter that it refers to. */
export function bindPronouns(sentence: readonly Item[], topic?: Who['side']): Item[] {
  const mentioned: NonNullable<Who['side']>[] = [];
  let latest: Who | undefined;
  const bound = (each: Who): Who => {
    if (each.pronoun === 'they') return each;
    // In "lowers the attacker's Speed if it makes contact", only the attacker can be meant.
    if (each.pronoun && latest?.attacker && !each.possessive) return { ...each, side: 'foe' };
    if (each.pronoun) return { ...each, side: mentioned[0] ?? topic, torn: mentioned.length > 1 };
    latest = each;
    // Whoever says "me" does not go on to say "it" of themselves.
    if (each.side && !each.firstPerson && !mentioned.includes(each.side)) mentioned.push(each.side);
    return each;
  };
  return sentence.map((item) => {
    const { who: person, amount, filter } = item.senses;
    if (person) return { ...item, senses: { ...item.senses, who: bound(person) } };
    if (amount?.whose)
      return { ...item, senses: { ...item.senses, amount: { ...amount, whose: bound(amount.whose) } } };
    if (filter?.owner && /pokemons|users/.test(item.text)) bound({ side: filter.owner });
    return item;
  });
}
