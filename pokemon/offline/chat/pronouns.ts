// Players speak of their own creature as "my dragon", "he" or "she". The grammar reads it as "me".
import { entryAt } from '../words/lexicon.ts';

const CREATURES =
  `guy dude boy girl buddy pal pet baby monster mon pokemon pokémon creature character critter beast fighter fella lad fellow
  dragon cat kitty kitten dog doggo puppy pup bird birb fish shark whale frog toad turtle tortoise snake lizard dino dinosaur
  bunny rabbit fox wolf bear lion tiger panda monkey ape horse pony unicorn pig cow bull goat sheep mouse rat hamster bat owl
  duck chicken penguin crab octopus squid jellyfish snail slug worm bug bee spider beetle moth butterfly ant scorpion
  flower plant tree cactus mushroom ghost robot golem knight wizard witch ninja demon angel fairy blob slime hedgehog otter eel
  wyrm drake serpent champion companion familiar partner starter hero warrior steed hound chap gal unit animal darling`
    .split(/\s+/)
    .join('|');
const OWN_CREATURE = new RegExp(
  String.raw`\b(?:(?:my|our) (?:(?:little|lil|poor|cute|big|tiny|baby|dear|sweet|old|fire|water|ice|rock|grass|electric) ){0,2}(?:${CREATURES})|the (?:creature|caster|character))('s)?\b(?![ -](?:types?|moves?|attacks?|stuff|damage|hits?|breath|claws?|punch\w*|bites?)\b)`,
  'gi',
);

const PRONOUN = /\b(?:s?he|s?hes|him|his|her|himself|herself)\b/i;
const FOE = /\b(?:enemy|foe|opponent|opp|target|rival|adversary|attacker|other|bad guy|bro|this (?:man|guy|dude))\b/i;
/** The player stands for their creature, so a third person is the foe. */
const SELF =
  /\b(?:myself|(?:hits?|touch\w*|attacks?|hurts?|heals?|make|makes) me|my (?:attacks?|moves|speed|defen\w+|hp|health|stats)|i (?:hit|take|deal|heal|gain|lose|attack))\b/i;
const HOSTILE =
  /\b(?:(?:burn|poison|paraly[sz]e|freeze|confuse|slow|stun|blind|lower|drop|reduce|weaken|steal|drain|put|knock|nerf)s? (?:him|his|her)\b|(?:s?he|him|her) (?:to )?(?:(?:is |gets? |becomes? |falls? )?(?:asleep|sleep|flinch|miss|confus|dizzy|slower|weaker)|a (?:burn|poison)))/i;
/** No one wishes these on a foe. */
const KIND =
  /\b(?:(?:ails|give|let|teach|for|help|grant|suit|raise|boost|double|heal|restore|mend|cure|protect|increase|improve|want|like) (?:him|his)|make (?:him|his)(?: \w+){0,3} (?:faster|quicker|stronger|tougher|harder|tank\w*|immune|heal|dodge|resist\w*))\b/i;

function speaksOfOwn(text: string, isNamed: boolean): boolean {
  const { 0: pronoun = '', index = -1 } = PRONOUN.exec(text) ?? {};
  if (index < 0 || FOE.test(text.slice(0, index).replace(/\bwho\w* .*/i, ''))) return false;
  if (isNamed) return true;
  if (SELF.test(text)) return false;
  if (/\b(?:them|their|they|em)\b/i.test(text) || FOE.test(text)) return true;
  return !HOSTILE.test(text) && (!/^hi[ms]$/i.test(pronoun) || KIND.test(text) || (index === 0 && /^his/i.test(text)));
}

/** "Her speed" against "make her faster". */
function isOwner(before: string, after: string): boolean {
  const senses = entryAt(after.toLowerCase().match(/[a-z]+/g) ?? [], 0)?.[0];
  if (!/^ \w/.test(after) || /\b(?:let|give|teach|grant) $/i.test(before)) return false;
  return !(
    senses?.filler ??
    senses?.article ??
    senses?.prep ??
    senses?.comparative ??
    senses?.when ??
    senses?.if ??
    senses?.and ??
    senses?.that ??
    senses?.degree ??
    senses?.number ??
    senses?.moment ??
    senses?.immune ??
    senses?.heal ??
    senses?.also ??
    senses?.more
  );
}

const IRREGULAR: Readonly<Record<string, string>> = { is: 'am', has: 'have', does: 'do', goes: 'go' };
const uninflected = (verb: string): string => IRREGULAR[verb.toLowerCase()] ?? verb.replace(/(?<=ss|sh|ch)es$|s$/, '');

export function inFirstPerson(text: string): string {
  const plain = text.replace(OWN_CREATURE, (_whole, owns?: string) => (owns ? 'my' : 'me'));
  if (!speaksOfOwn(plain, plain !== text)) return plain;
  return plain
    .replace(/\b(?:he|she)'?s\b/gi, 'i am')
    .replace(
      /\b(?:he|she) (is|has|does|goes|\w+(?:ss|sh|ch)es|\w+[^s]s)\b(?<!always|sometimes|perhaps|was)/gi,
      (_whole, verb: string) => `i ${uninflected(verb)}`,
    )
    .replace(/\b(?:he|she)\b/gi, 'i')
    .replace(/\b(?:him|her)self\b/gi, 'myself')
    .replace(/\bhim\b/gi, 'me')
    .replace(/\bhis\b/gi, 'my')
    .replace(/\bher\b/gi, (_her, at: number, all: string) =>
      isOwner(all.slice(0, at), all.slice(at + 3)) ? 'my' : 'me',
    );
}
