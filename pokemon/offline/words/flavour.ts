// Words that colour a wish and carry no rule. They name the talent or a state, and suggest what the wish leaves open.
import type { TypeName } from '../../../battle/vocabulary.ts';
import type { Hints } from '../tree.ts';

const weapon = (category: 'Physical' | 'Special', ...tags: string[]): Hints => ({ attack: true, category, tags });

const ELEMENTS: Partial<Record<TypeName, string>> = {
  Fire: 'flaming, blazing, infernal, pyro, ash, ashes, wildfire, firey, flame~, fiery, blaze~, ember~, lava, magma, inferno, heat, hot, molten, cinder~, volcanic',
  Water:
    'aquatic, marine, wet, soggy, splashy, river, whirlpool, aqua, hydro, bubble~, tidal, ocean, sea, steam, watery, tide',
  Electric: 'shocking, sparking, voltage, thundering, zappy, thunder, lightning, volt, spark~, plasma, electro',
  Grass:
    'leafy, nature, floral, bramble~, thistle, jungle, forest, bamboo, cactus, mushroom, leaf, leaves, vine~, petal~, seed~, root~, flower~, wood, wooden, spore~, thorn~, thorny',
  Ice: 'snowball~, frigid, glacier, wintry, polar, cryo, icy, frost, frosty, icicle~, glacial, cold, chilly, arctic',
  Fighting: 'boxing, wrestling, judo, ninja, karate, kung fu, martial',
  Poison: 'acidic, fume~, smog, gunk, toxin~, venom, venomous, acid, sludge, poisonous, noxious, gas',
  Ground: 'earthen, clay, sandy, seismic, mud, muddy, earth, dirt, dust',
  Flying: 'airy, windy, bird, eagle, falcon, breeze, air, gust, feather~, sky, aerial',
  Psychic: 'brain, dream, astral, hypnotic, psychokinetic, mind, mental, psy, psionic, telekinetic',
  Bug: 'bee~, hornet, spider, beetle, mantis, locust, insect, web~, silk, swarm',
  Rock: 'pebble~, diamond, granite, fossil, stony, stone~, boulder~, rocky, crystal~, gem',
  Ghost: 'haunted, haunting, soul, undead, shadowy, shadow~, spirit, phantom, spooky, ghostly, spectral',
  Dragon: 'wyrm, drake, draconic, draco',
  Dark: 'void, abyss, abyssal, demon, demonic, midnight, night, evil, darkness, sinister',
  Steel: 'titanium, chrome, steely, gear~, magnet, metal, iron, metallic',
  Fairy: 'moonlit, sparkle~, rainbow, candy, unicorn, moon, pixie, glitter, sparkly',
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
    'sneak attack, ambush, dive, divebomb, piledriver, clothesline, bodycheck, shove, grab, squeeze, gore, maul, rake, talon, talons, tusk, stinger, pincer, club, mace, spin, roll, combo, flurry, tackle, headbutt, slam, body slam, claw, claws, smash, bash, ram, stomp, chop, slap, whip, peck, stab, sting, hammer, ' +
      'swipe, scratch, crush, pounce, thrust, elbow, knee, smack, whack, bonk, lance, pinch, dash, lunge, horn, drill, strike, blow, spear, suplex',
    weapon('Physical', 'contact'),
  ],
  [
    'bullet~, spike shot, boomerang, javelin, meteor~, avalanche, rockslide, throw, toss, arrow, arrows, shard, shards, dart, darts, shuriken',
    weapon('Physical'),
  ],
  [
    'powers, flare, flamethrowing, eruption, surge, shockwave, rocket, grenade, bazooka, kamehameha, hadouken, spout, squirt, splash, explosion, stream, torrent, geyser, barrage, volley, beams, lasers, waves, beam, laser, lazer, ray, cannon, blast, breath, wave, burst, gun, jet, shot, spray, nuke, missile',
    weapon('Special'),
  ],
  ['ball, bomb, orb', weapon('Special', 'bullet')],
  ['pulse', weapon('Special', 'pulse')],
  ['fireball~', { ...weapon('Special', 'bullet'), type: 'Fire' }],
  ['bolt~, zap~, shock, jolt', { ...weapon('Special'), type: 'Electric' }],
  ['tsunami', { ...weapon('Special'), type: 'Water' }],
  ['tornado, cyclone', { ...weapon('Special', 'wind'), type: 'Flying' }],
  ['quake, earthquake, tremor', { ...weapon('Physical'), type: 'Ground' }],
  [
    'sing~, growl, hiss, whistle, hum, tune, music, noise, voice, bark, bellow, wail, scream, shout, roar, song, lullaby, screech, howl, cry, melody, shriek, yell',
    { tags: ['sound'] },
  ],
  ['dance', { tags: ['dance'] }],
  ['powder, pollen', { tags: ['powder'] }],
  [
    'enormous, gigantic, colossal, insane, crazy, monstrous, hefty, beefy, overpowered, op, deadly, destructive, (tons|loads) of, big, huge, massive, strong, powerful, heavy, giant, mighty, mega, reckless, devastating, brutal, ultimate',
    { power: 120 },
  ],
  ['weak, small, tiny, little, light, gentle', { power: 40 }],
  ['inaccurate, unreliable, risky, clumsy', { accuracy: 70 }],
  ['accurate, precise, reliable', { accuracy: Infinity }],
  ['quick, fast, speedy, swift', { priority: 1, power: 40 }],
  [
    'barrier, shield, wall, veil, cloak, aura, cloud, mist, fog, smoke, haze, armor, armour, shell, skin, hide, scale~, fur, body, coat, ' +
      'goo, slime, sticky, thick, spike~, spiky, barb~, spine~, sharp, curse~, hex, stance, zone, realm, ring, vortex, ' +
      'storm, wind, glare, stare, gaze, look, scary, meditate~, meditation, focus, energy, magic, magical, mystic, ' +
      'nap, tail, wing~, bleed~, dizzy, enraged, rage, frenzy, temporary, protective, simple, basic, plain, new, cool, ' +
      'nice, good, awesome, epic, nasty, (get~|getting) (mad|angry|pumped), intimidate~, scare~, frighten~, terrifying, ' +
      'face, eyes, smile, wink, kiss, hug, pose, trick, prank, joke, snack, meal, potion, herb~, medicine, remedy, bath, shower, ' +
      'yoga, stretch, exercise, pep talk, battle cry, war cry, breathing, rough, prickly, slimy, gooey, gummy, stinky, smelly, stench, odor, scent, aroma, ' +
      'perfume, flash, glow, shine, gleam, dome, fortress, bunker, cage, rope~, tentacle~, tendril~, puddle, swamp, ' +
      'angry, mean, menacing, creepy, ominous, mysterious, strange, weird, funny, silly, fluffy, soft, warm, golden, silver, ' +
      'red, blue, green, purple, black, white, pink, royal, divine, heavenly, celestial, star~, starry, stellar, elegant, graceful, ' +
      'berserk, curl~ up, brace~, hunker~ down, concentrate~, tough, hard, sturdy, smokescreen, sick, sweet, badass, fancy, shiny, glowing, radiant, holy, sacred, ancient, cosmic, lunar, solar, eerie, wicked, ' +
      'fierce, savage, wild, furious, vicious, spinning, swirling, crushing, dazzling, loud, sneaky, ' +
      'soothing, calming, cute, charm~, chant, prayer, ritual, training, workout, flex, taunting, net, chain~, goop, ' +
      'ooze, ink, oil, syrup, honey, quills, needles, plating, carapace, halo, mirage, sphere, cocoon, blessing, jinx',
    {},
  ],
];
