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
  ['punch, uppercut, fist, jab, haymaker', weapon('Physical', 'contact', 'punch')],
  ['bite, fang, fangs, chomp', weapon('Physical', 'contact', 'bite')],
  ['slash, slice, blade, sword, scythe, katana', weapon('Physical', 'contact', 'slice')],
  ['kick, roundhouse, dropkick', weapon('Physical', 'contact', 'kick')],
  [
    'tackle, headbutt, slam, body slam, claw, claws, smash, bash, ram, stomp, chop, slap, whip, peck, stab, sting, hammer, ' +
      'swipe, scratch, dash, lunge, horn, drill, strike, blow, spear, suplex',
    weapon('Physical', 'contact'),
  ],
  ['throw, toss, arrow, arrows, shard, shards, dart, darts, shuriken', weapon('Physical')],
  [
    'beam, laser, lazer, ray, cannon, blast, breath, wave, burst, gun, jet, shot, spray, nuke, missile',
    weapon('Special'),
  ],
  ['ball, bomb, orb', weapon('Special', 'bullet')],
  ['pulse', weapon('Special', 'pulse')],
  ['fireball', { ...weapon('Special', 'bullet'), type: 'Fire' }],
  ['bolt, zap, shock, jolt', { ...weapon('Special'), type: 'Electric' }],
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
    'wall, veil, cloak, aura, cloud, mist, fog, smoke, haze, armor, armour, shell, skin, hide, scale~, fur, body, coat, ' +
      'goo, slime, sticky, thick, spike~, spiky, barb~, spine~, sharp, curse~, hex, stance, zone, realm, ring, vortex, ' +
      'storm, wind, glare, stare, gaze, look, scary, meditate~, meditation, focus, energy, magic, magical, mystic, ' +
      'nap, tail, wing~, bleed~, dizzy, enraged, rage, frenzy, temporary, protective, simple, basic, plain, new, cool, ' +
      'nice, good, awesome, epic, nasty, (get~|getting) (mad|angry|pumped), intimidate~',
    {},
  ],
];
