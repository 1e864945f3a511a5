import { defineWorld } from 'delta-engine';
import { readIncrement } from './increments.ts';
import { journeyLaw } from './law.ts';
import { offlineProxy } from './offline-proxy.ts';

export default defineWorld({
  name: 'walker',
  version: 1,
  description:
    'A walker crosses a land of 5 lanes and 36 columns from west to east, one action a turn, with a storm behind it. ' +
    'Steps cost stamina, hazards and wolves cost health, and gems are the score. It is born able only to Walk and Rest.',
  api: new URL('./api.ts', import.meta.url),
  base: 'Walker',
  decorators: ['Skill'],
  guest: new URL('./guest.ts', import.meta.url),
  innate: () => ['walk', 'rest'].map(readIncrement),
  examples: ['run', 'second-wind'].map(readIncrement),
  offlineProxy: () => offlineProxy,
  laws: { journey: journeyLaw },
  publicEntries: ['begin', 'turn', 'survey'],
});
