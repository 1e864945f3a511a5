// Strips an official description of what cannot come up in this game. The grammar must account for all the rest.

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
  [
    / but takes double damage from them(?:, and is also unaffected by weather)?|, and [A-Z]\w+ and [A-Z]\w+ have doubled power when used against it/g,
    '',
  ],
  [
    /, special attack, or Me First for use|(?<=select a physical attack) or special attack for use/g,
    ' or special attack',
  ],
  [/(?<=select a) physical attack or special attack/g, ' damaging move'],
  [/(?<=the user avoids all )attacks/g, 'moves'],
  [/,? as crash damage/g, ''],
  [/(?<=hit by )an opposing Pokemon's /g, 'a '],
  [/The target is unaffected if its/g, "Fails if the target's"],
  [/The user loses its focus and does nothing if it/g, 'Fails if the user'],
  [
    /has more than \S+ (?:of )?its maximum HP and takes damage from an attack bringing it to (.*? maximum HP)/g,
    'drops to $1 from an attack',
  ],
  [/ unless one of the attacker's moves is already disabled/g, ''],
  [/Fails when used if/g, 'Fails if'],
  [/ for use this turn/g, ' this turn'],
  [/Reflect, Light Screen, and Aurora Veil/g, 'screens'],
  [/If this move is successful, it breaks through the target's [^.]*Protect[^.]*normally/g, 'Bypasses protection'],
  [/,? or when Tailwind begins on this Pokemon's side|, but not its effect/g, ''],
  [/, (is [a-z ]+), or if another effect is preventing \w+/g, ' or $1'],
  [/If an? (\w+)-type Pokemon uses this move/g, 'If the user is $1 type'],
  [/,? or [^,.]* (?:if )?in a Double Battle/g, ''],
  [
    / and the user (?:is not Terastallized|has not fainted)|If the user (?:is not Terastallized|has not fainted), /g,
    '',
  ],
  [/(\w+)-type users lose their (\w+ type) and pure \1-type users become Normal type/g, 'the user loses its $2'],
  [
    /, (?:including|except) (?:Struggle|Max Guard)|, but not its substitute,| or Yawn(?:, and Rest will fail for it)?/g,
    '',
  ],
  [
    /, or is under the effect of Sky Drop| or there is no target| and has this Ability|, but not more than the maximum HP[^.]*/g,
    '',
  ],
  [
    / and the effects of Spikes, [^.]* Ability|, effectively making [^.]*| no matter what [^.]*|; the effect ends when [^.]*/g,
    '',
  ],
  [/, even if the user did not lose HP from the attack| and does not reset upon switching[^.]*/g, ''],
  [/, unless that type is already one of its types|, and any move called by these moves[^.]*/g, ''],
  [/most (attacks[^.]*\.) Non-damaging moves go through this protection\./g, '$1'],
  [
    /(non-damaging moves[^.]*\.) Opposing (\w+)-type Pokemon are immune to these moves/g,
    '$1 If the target is $2 type, the target is immune to Status moves',
  ],
  [
    /If (this Pokemon) has a stat stage raised,? it is lowered instead, and vice versa/g,
    "$1's stat changes are inverted",
  ],
  [/When one of (this Pokemon's) stat stages is raised or lowered, the amount is/g, '$1 stat changes are'],
  [/ hits all opposing Pokemon and/g, ''],
];

const OTHER_ABILITY = new RegExp(String.raw`\b(?:the|a) ${NAMES} Abilit(?:y|ies)\b`);
const LACKING =
  /\b(?:holding|held|Baton Pass|redirect\w*|Double Battle|position is no longer|no longer active|leaves the field|combined|Gem|typeless|Max Move|G-Max|Sky Drop)\b/;
const cannotComeUp = (text: string): boolean => isOutOfGame(text) || LACKING.test(text) || OTHER_ABILITY.test(text);

/** Sentences that only spell out rules that battles already follow. */
const RESTATEMENTS: readonly RegExp[] = [
  /^(?:Gaining this Ability|This effect (?:comes|applies|considers|is not stackable))/,
  /^(?:Has a 35% chance to hit|If (?:one of the hits|the first hit) breaks|Only the last hit|If the user did not lose HP)/,
  /^(?:Other effects that modify|Stat stage changes are|The substitute is removed once|The user's Ability, item)/,
  /^This Pokemon is immune to the effects? of the .* Abilit(?:y|ies)\.$/,
  /^(?:Opposing )?Pokemon (?:with|protected by) the .* Abilit(?:y|ies)\b.* are (?:immune|unaffected)/,
];

/** Sentences about what the dex's own fields say, or about meeting some other official move. */
const COVERED: readonly RegExp[] = [
  /^(?:This move has a 1\/X chance|X resets to 1|This move does not ignore type immunity)/,
  /^(?:Does not affect [A-Z]|This move can hit a target using|If the target's side is protected by|If this move is called by)/,
  /^(?:At the end of the next turn, if the target is still active|If the target becomes affected, this effect cannot be prevented)/,
  /^(?:If multiple (?:stats are tied|Pokemon could redirect)|If this Pokemon is not the target of|If Trick-or-Treat|This effect stacks with)/,
  /^(?:If the user's current Speed is 0|Each hit of a multi-hit attack is counted|Fails entirely if this move hits a substitute)/,
  /^(?:Attacks with secondary effects that are prevented include|Secondary effects added by|The effect of Sparkling Aria)/,
  /during Gravity's effect|are considered direct damage|at random on each turn/,
];

/** The part of a sentence on which all the rest depends. A sentence that merely mentions an item may still matter. */
const PREMISES: readonly RegExp[] = [
  /^(?:If|When) (.*), /,
  /^(?:This|These|The) (?:weather )?(?:effects?|move) (?:is prevented|are prevented|ends|happens|is ignored)\b(.*)/,
  /^Lasts for \d+ turns (if .*)/,
  /^(.* (?:can be used to|can still|cannot be redirected|does not consume) .*)/,
];

function isMoot(sentence: string): boolean {
  const premise = PREMISES.map((pattern) => pattern.exec(sentence)).find((match) => match !== null);
  return premise !== undefined && cannotComeUp(premise[1] ?? '');
}

/** In these cases the effect does nothing by itself. */
const NOTHING_TO_DO =
  /cannot fall asleep|is already disabled|has not made a move|no longer knows the move|stat stages are 0|already under this effect|^the move is [A-Z]/;

/** "Fails if A, if B, or if C" keeps the cases that can come up. */
function withPossibleFailures(sentence: string): string {
  const [, list] = /^Fails if (.*)\.$/.exec(sentence) ?? [];
  const cases = list
    ?.split(/,? or if |, if /)
    .filter((each) => !cannotComeUp(each) && !NOTHING_TO_DO.test(each))
    .map((each) => each.replace(/^it /, list.startsWith('the target') ? 'the target ' : 'the user '));
  return !cases ? sentence : cases.length > 0 ? `Fails if ${cases.join(' or if ')}.` : '';
}

const sentencesOf = (text: string): string[] => text.split(/(?<=\.) (?=[A-Z\d])(?!Atk|Def\b)/);

/** Role scripts borrow much of their wording from the official descriptions. */
export function withoutRestatements(text: string): string {
  const plain = ASIDES.reduce((rest, [aside, words]) => rest.replace(aside, words), text.trim());
  // A first sentence is the point of the text, whatever it mentions.
  return sentencesOf(plain)
    .filter((sentence, index) => index === 0 || !RESTATEMENTS.some((pattern) => pattern.test(sentence)))
    .join(' ');
}

/** `isAside` marks later sentences that only say how the talent meets some other official move. */
export function applicable(description: string, isAside: (sentence: string) => boolean): string {
  const isKept = (sentence: string, index: number): boolean =>
    !isMoot(sentence) && !COVERED.some((pattern) => pattern.test(sentence)) && (index === 0 || !isAside(sentence));
  return sentencesOf(withoutRestatements(description)).filter(isKept).map(withPossibleFailures).join(' ').trim();
}
