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
])('%s', async (wish, meaning) => {
  expect(await effectOf(wish)).toBe(meaning);
});

test.each([
  [ability('If a Water move would knock out this Pokemon, it endures with 1 HP.'), 'Once the user has fainted'],
  [ability('Its special moves have 20% more power. Their accuracy is multiplied by 0.9.'), 'whose accuracy'],
  [ability('While paralyzed, its Speed is doubled instead of being halved.'), 'instead of being halved'],
  [move('Inflicts "Dread" for 2 turns. A Pokemon with Dread has a 25% chance to flinch each turn.'), 'with Dread'],
  ['lol good dodge bro', 'a remark'],
  ['burn = more attack', 'Say "when" or "if"'],
  ['laser focus, raise my accuracy', 'is an attack'],
])('%s is refused', async (wish, reason) => {
  expect(await refusalOf(wish)).toContain(reason);
});
