// The second reading, which passes over what cannot change the meaning, and nothing else.
import { effectOf, refusalOf } from './support.ts';

describe.each([
  [
    'framing',
    [
      ['After some thought my uncle and I have settled on a move that burns them', 'a move that burns them'],
      ['If it is no bother, raise my speed. That would be marvellous.', 'raise my speed'],
      ['could my ice moves do more damage', 'my ice moves do more damage'],
    ],
  ],
  [
    'the pronouns of a pet',
    [
      ['whenever she enters, raise her speed', 'on entry raise my speed'],
      ['if he is burned i hit harder', 'if the target is burned i hit harder'],
    ],
  ],
  [
    'complaints',
    [
      ['they keep dodging everything, give me an attack that never misses', 'an attack that never misses'],
      ['i hate dragons, make me immune', 'i am immune to dragon moves'],
      ['my otter is too slow, help', 'raise my speed'],
    ],
  ],
  [
    'denials and corrections',
    [
      ['burn them but not me', 'burn them'],
      ['i dont want snow, i want rain', 'make it rain'],
      ['a 60 power ice move no wait sorry a 70 power rock move', 'a 70 power rock move'],
    ],
  ],
  [
    'colour',
    [
      ['serenade them until they are confused', 'confuse them'],
      ['lower their attack with my enormous moustache', 'lower their attack'],
      ['crack their carapace', 'lower their defense'],
    ],
  ],
  [
    'restatements',
    [
      ['raise my defense so i take less damage', 'raise my defense'],
      ['harden my shell so i am tougher', 'raise my defense'],
      ['frighten them so they skip a turn', 'they skip a turn'],
    ],
  ],
  [
    'a purpose or a gesture',
    [
      ['raise my accuracy so my stuff actually lands', 'raise my accuracy'],
      ['burn them n let it tick', 'burn them'],
      ['puff out my cheeks real wide so they hit softer', 'they hit softer'],
    ],
  ],
  [
    'inflections and slips',
    [
      ['i cannot be given a status condition', 'i am immune to status conditions'],
      ['posion them', 'poison them'],
      ['make em slep', 'put them to sleep'],
    ],
  ],
  [
    'an official name amid chat',
    [
      ['my cousin swears by Aqua Jet, so let us try it', 'teach me Aqua Jet'],
      ['ROCK SLIDE LETS GO', 'teach me Rock Slide'],
    ],
  ],
])('%s', (_kind, pairs) => {
  test.each(pairs)('"%s" means "%s"', async (wish, plain) => {
    expect(await effectOf(wish)).toBe(await effectOf(plain));
  });
});

test.each([
  // An unknown word where an effect or a condition stands.
  'a kick that petrifies and burns',
  'poison invigorates me',
  'banish the rain',
  'at twilight, my speed is doubled',
  'i am immune to burns and curses',
  'a 30% chance to make the target soggy, and raise my speed',
  'wake up sooner when i am asleep',
  // A denial that is an exception, or that the rest contradicts.
  'make me immune to every status, not sleep',
  'raise my speed, but not in rain',
  'raise all my stats, not speed',
  // A purpose that the effect does not serve.
  'raise my speed so my stuff never ever gets dodged',
  'stop me being so squishy',
  // No wish.
  'thanks for the heal',
  'i love the rain',
  'test test 123',
  'can you tell me about poison',
  'that Thunderbolt was brutal',
  'long day, my dog is asleep',
])('"%s" is refused', async (wish) => {
  expect(await refusalOf(wish)).toContain('--proxy');
});
