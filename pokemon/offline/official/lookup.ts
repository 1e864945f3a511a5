// Finds the official move or ability that a wish names.
import { createRequire } from 'node:module';
import { NotUnderstood, refuse } from '../refusal.ts';
import type { Request } from '../request.ts';
import { type Background, talentFor } from '../talent.ts';
import type { Talent } from '../tree.ts';
import { corrections } from '../words/spelling.ts';
import { describeAbility, describeMove } from './describe.ts';

const MOST_WORDS = 4;
const TRAILING =
  /(?:[\s,]+(?:please|plz|pls|obviously|lol|lmao|haha|too|now|thanks|ty|bro|dude|ofc|of course|for me|would be \w+|sounds \w+|like \w+(?: has| does)?|from the games?))*[\s.!?]*$/i;
const idOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Loading the dex takes longer than many wishes together, so it waits for a wish that could be a name. */
function loadDex(): typeof import('@pkmn/dex').Dex {
  return (createRequire(import.meta.url)('@pkmn/dex') as typeof import('@pkmn/dex')).Dex;
}

export async function officialTalent(
  { kind, name, stats, text }: Request,
  background: Background,
): Promise<Talent | undefined> {
  const bare = text.slice(-200).replace(TRAILING, '');
  if (stats || (name !== undefined && bare !== '') || text.length > 200) return undefined;
  const [, wanted = '', noun] =
    /^(?:(?:get|have|use|know|to) )?(?:the |that |good old )?(.*?)(?: (move|ability))?$/i.exec(name ?? bare) ?? [];
  if (
    wanted === '' ||
    wanted.split(' ').length > MOST_WORDS ||
    (/^(?:an?|my|i) |\b(?:me|my|them|their)\b|%/i.test(wanted) && !/^follow me$/i.test(wanted))
  )
    return undefined;
  const dex = loadDex();
  const { Moves, Abilities } = dex.data;
  const sort = kind ?? noun?.toLowerCase();
  const isMove = (id: string): boolean => sort !== 'ability' && Object.hasOwn(Moves, id);
  const isAbility = (id: string): boolean => sort !== 'move' && Object.hasOwn(Abilities, id) && id !== 'noability';
  const isOfficial = (id: string): boolean => isMove(id) || isAbility(id);
  const hasTypo = wanted
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => word.length > 3 && corrections(word, () => true).length > 0);
  const [id, another] = isOfficial(idOf(wanted))
    ? [idOf(wanted)]
    : hasTypo
      ? corrections(idOf(wanted), isOfficial)
      : [];
  if (id === undefined || another) return undefined;

  const { request, moveNames } = isMove(id)
    ? describeMove(dex.moves.get(id), dex)
    : describeAbility(dex.abilities.get(id), dex);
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
