// Finds the official move or ability that a wish names.
import { createRequire } from 'node:module';
import type { ModdedDex } from '@pkmn/dex';
import { NotUnderstood, quoted, refuse } from '../refusal.ts';
import type { Request } from '../request.ts';
import { type Background, talentFor } from '../talent.ts';
import type { Talent } from '../tree.ts';
import { corrections, isEnglish } from '../words/spelling.ts';
import { type Described, describeAbility, describeMove } from './describe.ts';

const LONGEST_TEXT = 120;
const MOST_WORDS = 4;
const LEADING = /^(?:(?:get|have|use|know|to|do) )?(?:the |that |good old )?/i;
const TRAILING =
  /(?:[\s,]+(?:please|plz|pls|obviously|lol|lmao|haha|too|now|thanks|thx|ty|bro|dude|ofc|of course|for me|would be \w+|sounds \w+|like \w+(?: has| does)?|from (?:the games?|\w+)|as (?:an?|my) (?:move|ability)))*[\s.!?]*$/i;
/** No official name is worded like these. */
const SENTENCE = /^(?:an?|my|i) |\b(?:my|them|their|enemy|foe|target)\b|(?<!follow) me\b|%/i;

const idOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Loading the dex takes longer than many wishes together, so it waits for a wish that could be a name. */
function loadDex(): ModdedDex {
  return (createRequire(import.meta.url)('@pkmn/dex') as { Dex: ModdedDex }).Dex;
}

function lookUp(name: string, sort: string | undefined): (() => Described) | undefined {
  // In lower case, "make it rain" is about the weather.
  if (name === '' || /^[Mm]ake it /.test(name) || name.split(' ').length > MOST_WORDS || SENTENCE.test(name))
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

export function officialTalent({ kind, name, stats, text }: Request, background: Background): Talent | undefined {
  if (stats || text.length > LONGEST_TEXT) return undefined;
  const bare = text.replace(TRAILING, '').replace(LEADING, '');
  if (name !== undefined && bare !== '') return undefined;
  // The grammar would read "Water Gun" as any water attack, and the "but" as a change to that.
  const [, altered] = /^(\S+ \S+),? but\b/.exec(bare) ?? [];
  if (altered && lookUp(altered, 'move'))
    refuse(`I cannot alter the official move ${quoted(altered)}. Say what your version does.`);

  const [, wanted = '', noun] = /^(.*?)(?: (move|ability))?$/i.exec(name ?? bare) ?? [];
  const sort = kind ?? noun?.toLowerCase();
  const describe = lookUp(wanted, sort) ?? lookUp(wanted.replace(/^\w+'s /, ''), sort);
  if (!describe) return undefined;
  const { request, moveNames } = describe();
  try {
    return talentFor(request, { ...background, states: new Map(), names: moveNames });
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    return refuse(
      `I know the official ${request.kind} ${request.name}, but cannot grant all that it does. ${error.message}`,
      error.words,
    );
  }
}
