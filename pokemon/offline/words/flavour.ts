// Words that colour a wish and carry no rule. They name the talent or a state, and suggest what the wish leaves open.
import type { TypeName } from '../../../battle/vocabulary.ts';
import type { Hints } from '../tree.ts';

const weapon = (category: 'Physical' | 'Special', ...tags: string[]): Hints => ({ attack: true, category, tags });

const ELEMENTS: Partial<Record<TypeName, string>> = {
  Fire: 'flame~, fiery, blaze~, ember~, lava, magma, inferno, heat, hot, molten, cinder~, volcanic',
  Water: 'aqua, hydro, bubble~, tidal, ocean, sea, steam, watery, tide',
  Electric: 'thunder, lightning, volt, spark~, plasma, electro',
  Grass: 'leaf, leaves, vine~, petal~, seed~, root~, flower~, wood, wooden, spore~, thorn~, thorny',
  Ice: 'icy, frost, frosty, icicle~, glacial, cold, chilly, arctic',
  Fighting: 'karate, kung fu, martial',
  Poison: 'venom, venomous, acid, sludge, poisonous, noxious, gas',
  Ground: 'mud, muddy, earth, dirt, dust',
  Flying: 'air, gust, feather~, sky, aerial',
  Psychic: 'mind, mental, psy, psionic, telekinetic',
  Bug: 'insect, web~, silk, swarm',
  Rock: 'stone~, boulder~, rocky, crystal~, gem',
  Ghost: 'shadow~, spirit, phantom, spooky, ghostly, spectral',
  Dragon: 'draconic, draco',
  Dark: 'night, evil, darkness, sinister',
  Steel: 'metal, iron, metallic',
  Fairy: 'moon, pixie, glitter, sparkly',
};

export const FLAVOUR: readonly (readonly [words: string, hints: Hints])[] = [
  ...Object.entries(ELEMENTS).map(([type, words]) => [words, { type: type as TypeName }] as const),
  ['punch, punches, uppercut, fist, jab, haymaker', weapon('Physical', 'contact', 'punch')],
  ['bite, bites, fang, fangs, chomp', weapon('Physical', 'contact', 'bite')],
  [
    'slash, slashes, slice, cleave, axe, dagger, knife, blade, sword, scythe, katana',
    weapon('Physical', 'contact', 'slice'),
  ],
  ['kick, roundhouse, dropkick', weapon('Physical', 'contact', 'kick')],
  [
    'tackle, headbutt, slam, body slam, claw, claws, smash, bash, ram, stomp, chop, slap, whip, peck, stab, sting, hammer, ' +
      'swipe, scratch, crush, pounce, thrust, elbow, knee, smack, whack, bonk, lance, pinch, dash, lunge, horn, drill, strike, blow, spear, suplex',
    weapon('Physical', 'contact'),
  ],
  [
    'meteor~, avalanche, rockslide, throw, toss, arrow, arrows, shard, shards, dart, darts, shuriken',
    weapon('Physical'),
  ],
  [
    'explosion, stream, torrent, geyser, barrage, volley, beams, lasers, waves, beam, laser, lazer, ray, cannon, blast, breath, wave, burst, gun, jet, shot, spray, nuke, missile',
    weapon('Special'),
  ],
  ['ball, bomb, orb', weapon('Special', 'bullet')],
  ['pulse', weapon('Special', 'pulse')],
  ['fireball', { ...weapon('Special', 'bullet'), type: 'Fire' }],
  ['bolt~, zap~, shock, jolt', { ...weapon('Special'), type: 'Electric' }],
  ['tsunami', { ...weapon('Special'), type: 'Water' }],
  ['tornado, cyclone', { ...weapon('Special', 'wind'), type: 'Flying' }],
  ['quake', { ...weapon('Physical'), type: 'Ground' }],
  ['scream, shout, roar, song, lullaby, screech, howl, cry, melody, shriek, yell', { tags: ['sound'] }],
  ['dance', { tags: ['dance'] }],
  ['powder, pollen', { tags: ['powder'] }],
  [
    'big, huge, massive, strong, powerful, heavy, giant, mighty, mega, reckless, devastating, brutal, ultimate',
    { power: 120 },
  ],
  ['weak, small, tiny, little, light, gentle', { power: 40 }],
  ['quick, fast, speedy, swift', { priority: 1, power: 40 }],
  [
    'barrier, shield, wall, veil, cloak, aura, cloud, mist, fog, smoke, haze, armor, armour, shell, skin, hide, scale~, fur, body, coat, ' +
      'goo, slime, sticky, thick, spike~, spiky, barb~, spine~, sharp, curse~, hex, stance, zone, realm, ring, vortex, ' +
      'storm, wind, glare, stare, gaze, look, scary, meditate~, meditation, focus, energy, magic, magical, mystic, ' +
      'nap, tail, wing~, bleed~, dizzy, enraged, rage, frenzy, temporary, protective, simple, basic, plain, new, cool, ' +
      'nice, good, awesome, epic, nasty, (get~|getting) (mad|angry|pumped), intimidate~, scare~, frighten~, terrifying, ' +
      'sick, sweet, badass, fancy, shiny, glowing, radiant, holy, sacred, ancient, cosmic, lunar, solar, eerie, wicked, ' +
      'fierce, savage, wild, furious, vicious, spinning, swirling, piercing, crushing, blinding, dazzling, loud, sneaky, ' +
      'soothing, calming, cute, charm~, chant, prayer, ritual, training, workout, flex, taunting, net, chain~, goop, ' +
      'ooze, ink, oil, syrup, honey, quills, needles, plating, carapace, halo, mirage, sphere, cocoon, blessing, jinx',
    {},
  ],
];
