// Words that colour a wish and carry no rule. They name the talent or a state, and suggest what the wish leaves open.
import type { TypeName } from '../../../battle/vocabulary.ts';
import type { Hints } from '../tree.ts';

const weapon = (category: 'Physical' | 'Special', ...tags: string[]): Hints => ({ attack: true, category, tags });

const ELEMENTS: Partial<Record<TypeName, string>> = {
  Fire:
    'flaming, blazing, infernal, pyro, ash, ashes, wildfire, firey, flame~, fiery, blaze~, ember~, lava, magma, inferno, heat, hot, molten, cinder~, volcanic, ' +
    'burny, toasty, spicy, sizzling, smoldering, searing hot, volcano, phoenix, torch, coal~, napalm, hellfire, ' +
    'bonfire, furnace, chili',
  Water:
    'aquatic, marine, wet, soggy, splashy, river, whirlpool, aqua, hydro, bubble~, tidal, ocean, sea, steam, watery, tide, ' +
    'splashing, foam, foamy, surf, waterfall, flood, hose, coral, wavy, brine, fountain, raindrop~, ' +
    'boiling (water|)',
  Electric:
    'shocking, sparking, voltage, thundering, zappy, thunder, lightning, volt, spark~, plasma, electro, ' +
    'sparky, static, taser, electrified, battery, thunderous, crackling, neon, tesla, ion',
  Grass:
    'leafy, nature, floral, bramble~, thistle, jungle, forest, bamboo, cactus, mushroom, leaf, leaves, vine~, petal~, seed~, root~, flower~, wood, wooden, spore~, thorn~, thorny, ' +
    'plant, grassy, mossy, moss, tree, branch, log, acorn~, coconut~, blossom~, rose~, weed~, flowery, apple~, ' +
    'pinecone~, leafs',
  Ice:
    'snowball~, frigid, glacier, wintry, polar, cryo, icy, frost, frosty, icicle~, glacial, cold, chilly, arctic, ' +
    'freezy, frostbitten, snowflake~, winter, chill, iceberg, sleet, subzero',
  Fighting: 'boxing, wrestling, judo, ninja, karate, kung fu, martial, muscle~, boxer, sumo, brawler, mma',
  Poison:
    'acidic, fume~, smog, gunk, toxin~, venom, venomous, acid, sludge, poisonous, noxious, gas, ' +
    'radioactive, rotten, snake, cobra, viper, sewage, fart~, stink, corrosive, nuclear',
  Ground: 'earthen, clay, sandy, seismic, mud, muddy, earth, dirt, underground, desert, quicksand, mole',
  Flying:
    'airy, windy, bird, eagle, falcon, breeze, air, gust, feather~, sky, aerial, ' + 'gale, whirlwind, hawk, wind',
  Psychic:
    'brain, dream, astral, hypnotic, psychokinetic, mind, mental, psy, psionic, telekinetic, ' +
    'telekinesis, brainwave, telepathic, psycho, zen',
  Bug:
    'bee~, hornet, spider, beetle, mantis, locust, insect, web~, silk, swarm, ' +
    'wasp~, ant~, moth~, buggy, scorpion, cobweb~',
  Rock:
    'pebble~, diamond, granite, fossil, stony, stone~, boulder~, rocky, crystal~, gem, ' +
    'mountain, gravel, brick~, marble, obsidian',
  Ghost:
    'haunted, haunting, soul, undead, shadowy, shadow~, spirit, phantom, spooky, ghostly, spectral, ' +
    'spectre, specter, wraith, skull, grave, zombie, poltergeist, ectoplasm',
  Dragon: 'wyrm, drake, draconic, draco',
  Dark:
    'void, abyss, abyssal, demon, demonic, midnight, night, evil, darkness, sinister, ' +
    'nightmare, devil, villain, shady',
  Steel:
    'titanium, chrome, steely, gear~, magnet, metal, iron, metallic, ' +
    'robot, robotic, mech, mecha, anvil, cyber, chainsaw',
  Fairy:
    'moonlit, sparkle~, rainbow, candy, unicorn, moon, pixie, glitter, sparkly, ' +
    'moonbeam, twinkle, twinkly, glittery, sugar, heart~, love, stardust, moonlight',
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
      'swipe, scratch, crush, pounce, thrust, elbow, knee, smack, whack, bonk, lance, pinch, dash, lunge, horn, drill, strike, blow, spear, suplex, ' +
      'spin~ around, twirl~ around, jump~ on, ' +
      'revenge (hit|strike|attack), knifes, ' +
      'wallop, clobber, pummel, tail whip, belly flop, bellyflop, butt slam, stampede, trample, bump, boop, nibble, ' +
      'nip, gnaw, thwack, thump, bludgeon, bat, flail, karate chop, backstab, sucker punch, cheap shot, swoop, ' +
      'dive bomb, cannonball, rollout, takedown, slaps, stabs, pecks, swipes, scratches, chops, horns, antlers, ' +
      'beak, paw, hoof, stomps, ' +
      'body check, shoulder (check|charge|barge), barge, wham, thrust, impale, skewer, lash, clout, slug, sock, noogie, ' +
      'wallbreaker, opener, finisher, filler move, coverage, weapon, assault, onslaught, rush attack, belly bump, chomps',
    weapon('Physical', 'contact'),
  ],
  [
    'bullet~, spike shot, boomerang, javelin, meteor~, avalanche, rockslide, throw, toss, arrow, arrows, shard, shards, dart, darts, shuriken, ' +
      'ninja star~, throwing star~, shurikens, knives, daggers, kunai, spears, harpoon, comet~, asteroid~, ' +
      'landslide, rock slide, projectile~, pellet~, slingshot, catapult',
    weapon('Physical'),
  ],
  [
    'powers, flare, flamethrowing, eruption, surge, shockwave, rocket, grenade, bazooka, kamehameha, hadouken, spout, squirt, splash, explosion, stream, torrent, geyser, barrage, volley, beams, lasers, waves, beam, laser, lazer, ray, cannon, blast, breath, wave, burst, gun, jet, shot, spray, nuke, missile, ' +
      'missiles, rockets, bombs, blasts, shots, rays, orbs, balls, death ray, railgun, blaster, firework~, ' +
      'firestorm, supernova, nova, sonic boom, bolt of energy, cannons, spit',
    weapon('Special'),
  ],
  ['ball, bomb, orb', weapon('Special', 'bullet')],
  ['pulse', weapon('Special', 'pulse')],
  ['fireball~', { ...weapon('Special', 'bullet'), type: 'Fire' }],
  ['bolt~, zap~, shock, jolt', { ...weapon('Special'), type: 'Electric' }],
  ['meteor~, meteorite~, rockslide, rock slide, landslide, rockfall', { ...weapon('Physical'), type: 'Rock' }],
  ['avalanche, hailstone~', { ...weapon('Physical'), type: 'Ice' }],
  ['blizzard, ice storm', { ...weapon('Special'), type: 'Ice' }],
  ['firestorm, flamethrowing, eruption', { ...weapon('Special'), type: 'Fire' }],
  ['geyser, torrent, squirt, deluge, tidal wave, riptide', { ...weapon('Special'), type: 'Water' }],
  ['hurricane, twister, typhoon', { ...weapon('Special', 'wind'), type: 'Flying' }],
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
    'enormous, gigantic, colossal, insane, crazy, monstrous, hefty, beefy, overpowered, op, deadly, destructive, (tons|loads) of, big, huge, massive, strong, powerful, heavy, giant, mighty, mega, reckless, devastating, brutal, ultimate, ' +
      'humongous, ginormous, giga, ultra, almighty, monster, titanic, killer, hardest, biggest, strongest, ' +
      'hard hitting, heavy hitting, high power, high damage, earth shattering, apocalyptic, large',
    { power: 120 },
  ],
  ['weak, small, tiny, little, light, gentle, lil, mini, baby, wimpy, puny, teeny, low power', { power: 40 }],
  ['inaccurate, unreliable, risky, clumsy', { accuracy: 70 }],
  ['accurate, precise, reliable', { accuracy: Infinity }],
  ['quick, fast, speedy, swift, rapid, lightning (fast|quick), snappy', { priority: 1, power: 40 }],
  [
    'barrier, shield, wall, veil, cloak, aura, cloud, mist, fog, smoke, haze, armor, armour, shell, skin, hide, scale~, fur, body, coat, ' +
      'goo, slime, sticky, thick, spike~, spiky, barb~, spine~, sharp, curse~, hex, stance, zone, realm, ring, vortex, ' +
      'storm, glare, stare, gaze, look, scary, meditate~, meditation, focus, energy, magic, magical, mystic, ' +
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
      'ooze, ink, oil, syrup, honey, quills, needles, plating, carapace, halo, mirage, sphere, cocoon, blessing, jinx, ' +
      'pray~, hiding, bully, moonlight, starlight, clones, afterimage~, spiderweb, ' +
      'slow, blubber, yawn, sharp, solar powered, sponge, lazy, pointed, magnetic, rubber, rubbery, bouncy, chunky, ' +
      'fat, round, long, wide, deep, dense, hollow, twisted, twisting, galaxy, space, alien, pirate, samurai, ' +
      'viking, wizard, witch, knight, cowboy, disco, party, confetti, balloon~, banana (peel|), cheese, pie, jelly, ' +
      'marshmallow, cotton, wool, fleece, feathery, leathery, whisper, chime, bell, drum, trumpet, siren, alarm, ' +
      'smoke (bomb|ball|screen), flash bang, flashbang, stink bomb, talk, trash talk~, big brain, anime, ' +
      'mighty will, shining, ' +
      'spinny, twirl~, twirly, swirly, wiggle~, wiggly, goofy, adorable, puppy (dog|), kitten, sad, tears, cry baby, ' +
      'pout, giggle~, laugh, tickle~, insult~, deep breath, breather, tea, soup, cookie~, cake, lunch, bubble bath, ' +
      'blanket, pillow, glue, gum, tar, mucus, snot, drool, slobber, lick~, stomach, belly, tummy, feet, legs, arms, ' +
      'hands, teeth, tongue, nose, mouth, hair, whiskers, fluff, fuzzy, furry, scaly, bony, pointy, jagged, razor, ' +
      'serrated, glass, classic, signature, trusty, proper, regular, standard, ordinary, decent, fun, neat, dope, ' +
      'rad, flashy, stylish, dramatic, glorious, majestic, noble, heroic, legendary, mythic, arcane, enchanted, ' +
      'bright, colorful, orange, yellow, crimson, violet, azure, emerald, angelic, ferocious, feral, primal, raging, ' +
      'roaring, howling, whirling, rolling, leaping, jumping, diving, flaming hot, sneak, stealthy, silent, ' +
      'dust, surprise, dirty, cheeky, sly, speed control, crowd control, blow~ a kiss, bubble shield, force field, forcefield, last stand, power nap, comeback, spammable, ranged, long range, honest, defensive, stall, utility, fun sized',
    {},
  ],
];
