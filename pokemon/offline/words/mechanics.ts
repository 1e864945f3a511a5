// Which words can change what a wish means. No reading, however lenient, passes over one of these.
import type { Item, Sense } from './item.ts';

/** Stems of logic, of time and amount, and of mechanics that the grammar does not have. */
const STEMS = `before until since despite against among between beyond through even neither none another such again
  whose must wait nah nope opposite revers backward twin dual duo trio third fourth fifth alternat
  either unlike exclusive partial eventual later repeat progressive increasing exponential proportion gradual depend
  based scal rarely seldom barely hardly scarcely almost nearly mostly least further equal total consecutive
  cumulativ stack accumulat escalat gamble coin dice roulette lotter jackpot guess predict
  ceas quit incapab unabl fail forgo forsak abstain refrain withhold resist prevent inhibit thwart instead
  sooner longer earlier shorter fewer wider
  hate dislik loath detest kidding joking nevermind sarcasm cancel except exclud omit minus skip spare lack avoid refus deni deny negat
  drawback downside price penalt cooldown cost toll tax limit restrict requir backfir backlash tradeoff
  taunt provok silenc stagger pierc aoe area execut grappl mute fear terror doom perish banish
  encore disarm petrif stun immobil incapacitat disabl charm infatuat attract seduc possess control hijack enslav
  transform evolv evolution shapeshift metamorph morph polymorph mutat clon duplicat minion resurrect reviv
  reborn rebirth respawn reincarnat immortal teleport warp rewind undo swap switch escap flee retreat eject
  team all(?:y|ie) partner teammate item berr passive abilit infinit endless eternal future delay timer
  countdown late early fake false friendly suicide sacrific mirror reflect copycat imitat hazard stealth weigh heavier
  gravity pp mana stamina ammo xp exp money gold loot gender bleed curs hex jinx vulnerab weakness invisib
  knockback overheat exhaust fatigu blind deaf shrink transfer redirect absorb convert counter parr`;

const MECHANIC = new RegExp(
  `^(?:${STEMS.split(/\s+/).join('|')})(?:e|s|es|d|ed|t?ing|ly|ally|al|y|ies|ied|ying|ion|ions|ation|ive|ively|le|ility|ned|ning|ped|ping|ize|izes|ized|ate|ates|ated|ent|ence|ment|er)?$`,
);
/** An affix that denies, repeats or measures: "unstoppable", "fireproof", "anti-air". */
const AFFIX =
  /^(?:un(?!der|i|cle)|non|anti|counter|multi|auto|self|semi|tele|perma|insta)|(?:less|proof|able|ible|back)$/;

export const isMechanic = (word: string): boolean => MECHANIC.test(word) || AFFIX.test(word);

export const has = (item: Item | undefined, ...senses: Sense[]): boolean =>
  senses.some((sense) => item?.senses[sense] !== undefined);

/** Senses that everyday talk is made of. Any other belongs to the rules of the game. */
const EVERYDAY: ReadonlySet<string> = new Set<Sense>([
  ...([
    'and',
    'but',
    'that',
    'article',
    'this',
    'be',
    'was',
    'have',
    'make',
    'deal',
    'filler',
    'also',
    'prep',
  ] as const),
  ...(['particle', 'flavour', 'unleash', 'create', 'use', 'active', 'all', 'than', 'degree', 'not', 'always'] as const),
  ...(['field', 'kind', 'succeed', 'comma', 'stop', 'open', 'close', 'plus', 'highest', 'etcetera', 'figure'] as const),
]);

/** These bear on a rule only beside one. */
const CONNECTS = /^(?:since|such|even|again|another|must|wait|nah|later|guess|avail\w+|poss\w+|\w+ably)$/;

/** Whether a term says anything of a battle. */
export function bearsRule({ senses, text }: Item): boolean {
  if (senses.unknown) return (isMechanic(text) && !CONNECTS.test(text)) || /\d/.test(text);
  if (senses.party ?? senses.owner) return /^(foe|attacker|both|they)$/.test(senses.party ?? senses.owner ?? '');
  if (senses.be ?? senses.make ?? senses.was ?? senses.article) return false;
  const { type, attack, priority, accuracy } = senses.flavour ?? {};
  return (
    Boolean(type ?? attack ?? priority ?? accuracy) ||
    (has({ senses } as Item, 'flavour', 'particle') && MECHANIC.test(text)) ||
    Object.keys(senses).some((sense) => !EVERYDAY.has(sense))
  );
}

/** Senses of the rules that everyday talk borrows: "I have been thinking it over". */
const BORROWED: ReadonlySet<string> = new Set<Sense>([
  ...([
    'comparison',
    'only',
    'take',
    'next',
    'back',
    'or',
    'prevent',
    'likelihood',
    'persist',
    'reach',
    'chance',
  ] as const),
  ...(['change', 'when', 'if', 'same', 'add', 'state', 'times', 'random', 'current', 'maximum', 'equal'] as const),
]);

/** Whether a term can hardly be about anything but a battle. */
export function bearsRuleSurely(item: Item): boolean {
  if (/^(one|we|us|our|go|goes|going|way|up|end|move|time|after|first|last|even|again|another)$/.test(item.text))
    return false;
  const senses = Object.entries(item.senses).filter(([sense]) => !BORROWED.has(sense));
  return bearsRule({ ...item, senses: Object.fromEntries(senses) });
}
