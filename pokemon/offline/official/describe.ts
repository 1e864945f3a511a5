// An official move or ability as a request like any other: the dex's fields as stats, and its description as the text.
import type { Ability, ModdedDex, Move } from '@pkmn/dex';
import { TYPES, type TypeName } from '../../../battle/vocabulary.ts';
import { refuse } from '../refusal.ts';
import type { Request } from '../request.ts';
import type { Senses } from '../words/item.ts';
import { type Names, nameKey } from '../words/scan.ts';
import { joined, SKY_NAMES } from '../write/phrasing.ts';
import { applicable, isOutOfGame } from './applicable.ts';

export interface Described {
  readonly request: Request;
  /** The other official moves that the text names. */
  readonly moveNames: Names;
}

const TAGS = {
  contact: 'contact',
  punch: 'punch',
  bite: 'bite',
  slicing: 'slice',
  sound: 'sound',
  pulse: 'pulse',
  bullet: 'bullet',
  wind: 'wind',
  powder: 'powder',
  dance: 'dance',
  heal: 'heal',
  defrost: 'thaw',
  bypasssub: 'bypasssub',
} as const;
const AIMED = /^(normal|any|adjacentFoe|allAdjacent|allAdjacentFoes|randomNormal|scripted)$/;
const WEATHERS: Readonly<Record<string, keyof typeof SKY_NAMES>> = {
  sunnyday: 'sun',
  raindance: 'rain',
  sandstorm: 'sand',
  snowscape: 'snow',
  snow: 'snow',
  hail: 'snow',
};

function described(request: Request, dex: ModdedDex): Described {
  const moveNames = new Map<string, Partial<Senses>>();
  for (const [words] of request.text.matchAll(/[A-Z][\w'-]+(?: [A-Z][\w'-]+)*/g)) {
    const move = dex.moves.get(words);
    if (move.exists && move.name === words) moveNames.set(nameKey(words), { moveName: words });
  }
  return { request, moveNames };
}

function refuseOutOfGame(kind: string, { name, shortDesc }: Move | Ability): never {
  return refuse(
    `The official ${kind} ${name} needs what this game does not have (items, PP, switching, allies, weight or forms): "${shortDesc}"`,
  );
}

/** The description of these spells out rules that the battle already has, so the field says it all. */
function builtIn({ weather, terrain, volatileStatus, self, ohko, name }: Move): string | undefined {
  const sky = weather && WEATHERS[weather.toLowerCase()];
  if (sky) return `Summons ${SKY_NAMES[sky]} for 5 turns.`;
  if (terrain) return `Summons ${name} for 5 turns.`;
  if (volatileStatus === 'substitute') return 'Creates a substitute.';
  if (volatileStatus === 'partiallytrapped')
    return 'Traps the target for 4 to 5 turns. At the end of each turn, the target loses 1/8 of its max HP.';
  if (self?.volatileStatus === 'lockedmove')
    return 'The user is locked into this move for 2 to 3 turns and then becomes confused.';
  if (self?.volatileStatus === 'mustrecharge') return 'The user must recharge.';
  return ohko === true ? 'The target faints.' : undefined;
}

function opensWithMove(sentence: string, dex: ModdedDex): boolean {
  const [, name = ''] = /^(?:The effects of )?([A-Z][\w-]+(?: [A-Z][\w-]+)*)/.exec(sentence) ?? [];
  return dex.moves.get(name).name === name && dex.moves.get(name).exists;
}

/** Status moves ignore the type chart, except where the dex says otherwise. */
function immunityOf({ category, ignoreImmunity, type }: Move, dex: ModdedDex): string | false {
  const immune = TYPES.filter((each) => !dex.getImmunity(type, each));
  return (
    category === 'Status' &&
    ignoreImmunity === false &&
    immune.length > 0 &&
    `Fails if the target is ${immune.join(' or ')} type.`
  );
}

export function describeMove(move: Move, dex: ModdedDex): Described {
  const { name, type, category, basePower, accuracy, priority, flags, target } = move;
  if (
    move.selfSwitch ||
    move.forceSwitch ||
    move.isZ ||
    move.isMax ||
    /^adjacentAlly|^foeSide/.test(target) ||
    isOutOfGame(move.shortDesc)
  )
    refuseOutOfGame('move', move);
  const stats = {
    type: type as TypeName,
    category,
    power: basePower || undefined,
    accuracy: accuracy === true ? Infinity : accuracy,
    priority: priority || undefined,
    tags: [
      ...Object.entries(TAGS).flatMap(([flag, tag]) =>
        flags[flag as keyof typeof TAGS] && !(tag === 'bypasssub' && flags.sound) ? [tag] : [],
      ),
      ...(move.sleepUsable ? ['asleep'] : []),
    ],
  };
  const text = [
    move.stallingMove && 'This move is less likely to work in a row.',
    builtIn(move) ?? applicable(move.desc, (sentence) => opensWithMove(sentence, dex)),
    immunityOf(move, dex),
    !flags.protect && AIMED.test(target) && !/protect/i.test(move.desc) && 'Bypasses protection.',
  ]
    .filter(Boolean)
    .join(' ');
  if (text === '' && category === 'Status') refuseOutOfGame('move', move);
  return described({ kind: 'move', name, stats, text }, dex);
}

/** No tag marks a one-hit knockout, so those moves are named. */
function withOhkoNamed(description: string, dex: ModdedDex): string {
  return description.replace(/OHKO moves fail when used against (this Pokemon)/, (_whole, who: string) => {
    const moves = dex.moves.all().filter(({ ohko }) => ohko);
    return `${who} is immune to ${joined(
      moves.map(({ name }) => name),
      'or',
    )}`;
  });
}

export function describeAbility(ability: Ability, dex: ModdedDex): Described {
  const text = isOutOfGame(ability.shortDesc)
    ? ''
    : applicable(withOhkoNamed(ability.desc, dex), (sentence) => opensWithMove(sentence, dex));
  if (text === '') refuseOutOfGame('ability', ability);
  return described({ kind: 'ability', name: ability.name, text }, dex);
}
