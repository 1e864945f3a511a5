// Finds the official move or ability that a wish names.
import { createRequire } from 'node:module';
import type { ModdedDex } from '@pkmn/dex';
import { attempt, NotUnderstood, refuse } from '../refusal.ts';
import type { Request } from '../request.ts';
import { type Background, talentFor } from '../talent.ts';
import type { Talent } from '../tree.ts';
import { KNOWN_WORDS } from '../words/lexicon.ts';
import { corrections, isEnglish } from '../words/spelling.ts';
import { alteredTalent } from './altered.ts';
import { type Described, describeAbility, describeMove } from './describe.ts';
import { mentionIn } from './mentions.ts';

const LONGEST_TEXT = 120;
const MOST_WORDS = 4;
const LEADING =
  /^(?:(?:get|have|use|know|to|do) )?(?:(?:something |an? (?:move|attack) )?(?:just |kinda )?like |basically )?(?:the |that |good old )?(?:classic |move |ability )?/i;
const TRAILING =
  /(?:[\s,]+(?:ple+a+se+|pl[sz]+|the classic|(?:same as|just like|like) in (?:the )?\w+|obviously|lol|lmao|haha|too|now|thanks|thx|ty|bro|dude|ftw|tbh|maybe|i guess|i think|for sure|thank you|if (?:possible|you can)|is (?:my favou?rite|the best|all i need)|the \w+ (?:one|move)|that \w+ has|ofc|of course|for me|would be (?:so |really )?\w+|sounds \w+|like \w+(?: has| does)?|from (?:the games?|\w+)|as (?:an?|my) (?:move|ability)))*[\s.!?]*$/i;
const ALTERED = /^(\S+(?: \S+){0,2}?),? (but|except|with|that|which) (.+)$/i;
/** No official name is worded like these. */
const SENTENCE = /^(?:an?|my|i) |\b(?:my|them|their|enemy|foe|target)\b|(?<!follow) me\b|%/i;

/** In lower case, "make it rain" is about the weather, and "block" about a shield. */
const EVERYDAY_NAME =
  /^[Mm]ake it |^(?:block|return|present|charge|rest|simple|pressure|cut|fly|wish|after you|hold back|take down|me first|psychic|sandstorm|hail|confusion|immunity|feint|snore|charm|mean look|superpower|work up|round|struggle|frustration|attract)$/;

const idOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Loading the dex takes longer than many wishes together, so it waits for a wish that could be a name. */
function loadDex(): ModdedDex {
  return (createRequire(import.meta.url)('@pkmn/dex') as { Dex: ModdedDex }).Dex;
}

function lookUp(name: string, sort: string | undefined): (() => Described) | undefined {
  if (name === '' || /^[Mm]ake it |^block$/.test(name) || name.split(' ').length > MOST_WORDS || SENTENCE.test(name))
    return undefined;
  const dex = loadDex();
  const isMove = (id: string): boolean => sort !== 'ability' && Object.hasOwn(dex.data.Moves, id);
  const isAbility = (id: string): boolean => sort !== 'move' && Object.hasOwn(dex.data.Abilities, id);
  const isOfficial = (id: string): boolean => isMove(id) || isAbility(id);
  const mayBeTypo = (): boolean => !(name.toLowerCase().match(/[a-z]+/g) ?? []).every(isEnglish);
  const [id, another] = isOfficial(idOf(name)) ? [idOf(name)] : mayBeTypo() ? corrections(idOf(name), isOfficial) : [];
  if (id === undefined || another) return undefined;
  return () => (isMove(id) ? describeMove(dex.moves.get(id), dex) : describeAbility(dex.abilities.get(id), dex));
}

/** "Garchomp's Rough Skin", with or without its apostrophe. */
function withoutSpecies(name: string): string {
  const [, owner = '', rest = ''] = /^(\w+?)'?s (.+)$/.exec(name) ?? [];
  return rest !== '' &&
    !SENTENCE.test(rest) &&
    !KNOWN_WORDS.has(`${owner.toLowerCase()}s`) &&
    loadDex().species.get(owner).exists
    ? rest
    : '';
}

function reader({ request, moveNames }: Described, background: Background): (request: Request) => Talent {
  return (given) => {
    const talent = attempt(() => talentFor(given, { ...background, states: new Map(), names: moveNames }));
    if (!(talent instanceof NotUnderstood)) return { ...talent, isOfficial: true };
    const what = given.isAltered ? 'that change to it' : 'all that it does';
    return refuse(
      `I know the official ${request.kind} ${request.name}, but cannot grant ${what}. ${talent.message}`,
      talent.words,
    );
  };
}

function altered(bare: string, name: string | undefined, background: Background): Talent | undefined {
  const [, wanted = '', joint = '', change = ''] = ALTERED.exec(bare) ?? [];
  // "Bite that poisons" is any bite, but the grammar would read "Water Gun but …" as any water attack.
  const isDescription = /^(with|that|which)$/i.test(joint) && wanted.split(' ').every((word) => KNOWN_WORDS.has(word));
  const described = isDescription ? undefined : lookUp(wanted, 'move')?.();
  if (!described) return undefined;
  const request = { ...described.request, name: name ?? background.freeName(`${described.request.name} Plus`) };
  return alteredTalent(request, change, reader(described, background));
}

export function mentionedTalent(wish: string, background: Background): Talent | undefined {
  const isOfficial = (name: string): boolean => {
    const { Moves, Abilities } = loadDex().data;
    return !EVERYDAY_NAME.test(name) && [Moves, Abilities].some((table) => Object.hasOwn(table, idOf(name)));
  };
  const name = wish.length <= 2 * LONGEST_TEXT ? mentionIn(wish, isOfficial) : undefined;
  const described = name === undefined ? undefined : lookUp(name, undefined)?.();
  return described && reader(described, background)(described.request);
}

export function officialTalent({ kind, name, stats, text }: Request, background: Background): Talent | undefined {
  if (stats || text.length > LONGEST_TEXT) return undefined;
  const bare = text.replace(TRAILING, '').replace(LEADING, '');
  // Some official names end in brackets.
  const isOneName = name !== undefined && /^(\(\w+\))?$/.test(bare);
  const [, wanted = '', noun] = /^(.*?)(?: (move|ability))?$/i.exec(isOneName ? name + bare : bare) ?? [];
  const sort = kind ?? noun?.toLowerCase();
  const described =
    name === undefined || isOneName ? (lookUp(wanted, sort) ?? lookUp(withoutSpecies(wanted), sort))?.() : undefined;
  if (described) return reader(described, background)(described.request);
  return kind === 'ability' ? undefined : altered(bare, name, background);
}
