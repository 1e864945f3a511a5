// Wordings that fit a reading other than the one meant. Each gets its meaning or a refusal.
import { effectOf, refusalOf } from './support.ts';

const move = (text) => `New move "Probe" (Normal, Physical, power 60, accuracy 100): ${text}`;
const ability = (text) => `New ability "Probe": ${text}`;
const STATS = 'Normal, Physical, power 60, accuracy 100.';

test.each([
  [move('Strikes 2-4 times in a single use.'), `${STATS} This move hits 2 to 4 times.`],
  [
    move('Heals 20 HP, or 50 HP if it is snowing.'),
    `${STATS} Unless snow is active, the user restores 20 HP. If snow is active, the user restores 50 HP.`,
  ],
  [
    ability('When a move would knock out the user, it has a 20% chance to survive with 1 HP.'),
    'There is a 20% chance that the user survives lethal attacks with 1 HP.',
  ],
  [
    ability('Its punching moves have 20% more power but their accuracy is reduced by 10%.'),
    "The user's punch moves have 1.2x power. The user's punch moves have 0.9x accuracy.",
  ],
  ['ice move hitting 3 times at 25 power', 'Ice, Physical, power 25, accuracy 100. This move hits 3 times.'],
  ['rock move hits 3 times at 25 power', 'Rock, Physical, power 25, accuracy 100. This move hits 3 times.'],
  ['sun = more speed', "If sun is active, the user's Speed is multiplied by 1.5."],
  ['drowsy dust', 'Psychic, Status, accuracy 100. The target falls asleep.'],
  [
    'a flame tackle that raises my speed',
    "Fire, Physical, power 80, accuracy 100, tags: contact. The user's Speed rises by 1 stage.",
  ],
  [
    'a 60 power attack that cannot kill, leaves the foe at 1 hp',
    `${STATS} This move leaves the target with at least 1 HP.`,
  ],
  ['"Fang": Poison, 70 power', 'Poison, Physical, power 70, accuracy 100.'],
  ['-2 speed on the target', "Normal, Status, accuracy 100. The target's Speed falls by 2 stages."],
  [
    '+1 spd +1 spe',
    "Normal, Status, accuracy 100. The user's Special Defense rises by 1 stage. The user's Speed rises by 1 stage.",
  ],
  ['Power is doubled in rain.', 'Normal, Physical, power 80, accuracy 100. If rain is active, this move has 2x power.'],
  [
    'a nap that fixes all my hp',
    "Psychic, Status, accuracy 100, tags: heal. The user falls asleep. The user restores 100% of the user's max HP.",
  ],
  ['a 75% accurate grass status move that puts them to sleep', 'Grass, Status, accuracy 75. The target falls asleep.'],
  ["a water move that doesn't lower speed", 'Water, Physical, power 80, accuracy 100.'],
  ['i hate getting flinched', 'The user is immune to flinching.'],
  ['wrap myself in leaves to heal slowly', "At the end of each turn, the user restores 1/16 of the user's max HP."],
  [
    ability('Boosts the power of sound moves by 40% and halves the damage taken from them.'),
    "The user's sound moves have 1.4x power. The user takes 0.5x damage from sound attacks.",
  ],
  ['anybody who hits me gets burned', 'When the user is hit by moves, the target becomes burned.'],
  [
    'my attacks randomly poison them',
    'When the user hits with attacks, there is a 30% chance that the target becomes poisoned.',
  ],
  ['stomp so hard the ground shakes', 'Ground, Physical, power 80, accuracy 100, tags: contact.'],
  ['stun powder', 'Electric, Status, accuracy 100, tags: powder. The target becomes paralyzed.'],
  ['Prevents paralysis.', 'The user is immune to paralysis.'],
  [
    'a move that is stronger in rain',
    'Normal, Physical, power 80, accuracy 100. If rain is active, this move has 1.3x power.',
  ],
  ['my attacks are more powerful', "The user's attacks have 1.3x power."],
  ['make their special attacks weaker', "The target's Special moves have 0.7x power."],
  ['shoot webs to slow them', "Bug, Physical, power 80, accuracy 100. The target's Speed falls by 1 stage."],
  ['my attacks never miss, unless a sandstorm rages', "Unless sandstorm is active, the user's attacks never miss."],
  [
    'against anything under 25% hp my damage is doubled',
    "If the target is below 1/4 of the target's max HP, the user's moves deal 2x damage.",
  ],
  [
    move('Goes last, but deals double damage if the user was hit.'),
    'Normal, Physical, power 60, accuracy 100, priority -1. If the user was hit by attacks this turn, this move deals 2x damage.',
  ],
  [
    ability('Reduces damage from contact moves by half, but doubles damage from Fire moves.'),
    'The user takes 0.5x damage from contact attacks. The user takes 2x damage from Fire-type attacks.',
  ],
])('%s', async (wish, meaning) => {
  expect(await effectOf(wish)).toBe(meaning);
});

test.each([
  [ability('If a Water move would knock out this Pokemon, it endures with 1 HP.'), 'Once the user has fainted'],
  [ability('Its special moves have 20% more power. Their accuracy is multiplied by 0.9.'), 'whose accuracy'],
  [ability('While paralyzed, its Speed is doubled instead of being halved.'), 'instead of being halved'],
  ['lol good dodge bro', 'a remark'],
  ['burn = more attack', 'Say "when" or "if"'],
  ['laser focus, raise my accuracy', 'is an attack'],
  ['a cloud of spores that knocks them out', 'knocks them out'],
  ['raise his attack and burn him', 'whom'],
  ['i take less damage unless it is from fire', 'from fire'],
  [move('This move becomes Water-type in rain and its power doubles.'), 'should hold'],
  ['at night, my speed is doubled', 'at night'],
  ['heavy moves deal more damage', 'heavy'],
  [ability('Gains a shield equal to 20% of its max HP on entry.'), 'shield'],
])('%s is refused', async (wish, reason) => {
  expect(await refusalOf(wish)).toContain(reason);
});
