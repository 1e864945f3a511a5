import { fileURLToPath } from 'node:url';
import { defineWorld } from '../../engine/index.ts';

export const robotFolder = fileURLToPath(new URL('../fixtures/robot/', import.meta.url));

/** A second, tiny world, which shares nothing with Free Pokémon. */
export const robots = defineWorld<{ name: string }>({
  name: 'robots',
  version: 1,
  description: 'Robots dig for ore.',
  api: `${robotFolder}api.ts`,
  base: 'Robot',
  decorators: ['Gadget'],
  guest: `${robotFolder}guest.ts`,
  birth: ({ name }) => ({ name }),
  nameOf: ({ name }) => name,
  laws: {
    modest: ({ trial }) => (trial.winRate > 0.9 ? { code: 'too-rich', message: 'It digs too much.' } : undefined),
  },
});
