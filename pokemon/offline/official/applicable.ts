// Strips an official description of what cannot come up in this game. The grammar must account for all the rest.
import type { ModdedDex } from '@pkmn/dex';

const ABSENT = String.raw`items?|berry|berries|PP|switch(?:es|ed|ing)?|ally|allies|party|weigh[st]?|heavier|formes?|transform(?:s|ed)?|hazards?|Tera\w*|Dynamax\w*|gender|replacement`;
const OUT_OF_GAME = new RegExp(String.raw`\b(?:${ABSENT})\b`, 'i');

/** Entering the battle is the one kind of switching that there is. */
export const isOutOfGame = (text: string): boolean => OUT_OF_GAME.test(text.replace(/switch(?:-| |es )in/gi, ''));

const NAMES = String.raw`[A-Z][\w'-]*(?:(?: |, |,? or |,? and )[A-Z][\w'-]*)*`;

/** Parts of a sentence that cannot matter here, and the plain words for what is left. */
const ASIDES: readonly (readonly [RegExp, string])[] = [
  [/ \([^()]*holding[^()]*\)| \(STAB\)| \(this effect is not stackable\)/g, ''],
  [
    /,? (?:all |both )?rounded (?:half )?(?:up|down),?(?= (?:at|when|as|for|and|if|restored|but))|, (?:all |both )?rounded (?:half )?(?:up|down)/g,
    '',
  ],
  [/,? but not less than 1(?: HP)?/g, ''],
  [/ (?:and|or if|or) (?:the user|the target|this Pokemon) is (?:not )?holding (?:an? )?[A-Z]\w+(?: [A-Z]\w+)?/g, ''],
  [/the user is holding (?:an? )?[A-Z]\w+(?: [A-Z]\w+)? or /g, ''],
  [/ or this Pokemon uses a held [A-Z]\w+ [A-Z]\w+/g, ''],
  [
    new RegExp(
      `,? unless the (?:user|target) (?:is under the effect of ${NAMES} or )?has the ${NAMES} Abilit(?:y|ies)`,
      'g',
    ),
    '',
  ],
  [
    /,? (?:and|or) (?:the effects? of |if an opposing Pokemon affected this Pokemon with )[^.]*Abilit(?:y|ies)(?=\.)/g,
    '',
  ],
  [
    /(?:,? (?:or )?if the (?:user|target) is (?:an Arceus or a Silvally|Terastallized)|,? and only if this Pokemon is not Terastallized)/g,
    '',
  ],
  [/Fails,? (?:or )?if/g, 'Fails if'],
  [/Delta Stream or /g, ''],
  [
    /(?:the user and its party members|each Pokemon on the user's side|the user and its allies|this Pokemon (?:and|or) its allies)/gi,
    'the user',
  ],
  [
    /,? (?:including stat stage changes|including evasiveness|including the last turn|even if this move fails for having no target|even if the target is in the middle of a two-turn move|unless it used the move)/g,
    '',
  ],
  [/ the last opposing Pokemon to hit the user with an? [a-z ]+ attack this turn/g, ' the target'],
  [/ hits all opposing Pokemon and/g, ''],
];

/** Sentences about things that this game lacks, or that only spell out rules that its battles already follow. */
const PASSED_OVER: readonly RegExp[] = [
  /\bAbilit(?:y|ies)\b/,
  /\b(?:holding|held|Gem|Baton Pass|redirect\w*|Double Battle|position is no longer|no longer active|leaves the field|combined|at random on each turn|typeless|Sky Drop)\b/,
  /^This effect (?:comes|applies|considers|is not stackable)/,
  /^(?:Has a 35% chance to hit|If (?:one of the hits|the first hit) breaks|Only the last hit|If the user did not lose HP|Other effects that modify|Stat stage changes are)/,
  /^(?:This move has a 1\/X chance|X resets to 1|Fails if the user moves last|This move does not ignore type immunity)/,
];

export function applicable(description: string, name: string, _dex: ModdedDex): string {
  const plain = ASIDES.reduce((text, [aside, rest]) => text.replace(aside, rest), description);
  const sentences = plain.split(/(?<=\.) (?=[A-Z\d])(?!Atk|Def\b)/);
  return sentences
    .filter(
      (sentence) =>
        !isOutOfGame(sentence) && !PASSED_OVER.some((pattern) => pattern.test(sentence.replaceAll(name, ''))),
    )
    .join(' ');
}
