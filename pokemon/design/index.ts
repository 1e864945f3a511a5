import type { WorldDesign } from '../../engine/index.ts';
import { packageFile } from '../../engine/kit.ts';
import { SCRIPT_INSTRUCTIONS } from './instructions.ts';
import { TAGS } from './tags.ts';

export const DESIGN: WorldDesign = {
  seeds: packageFile('pokemon/design/seeds'),
  prototypes: packageFile('pokemon/design/prototypes'),
  scriptInstructions: SCRIPT_INSTRUCTIONS,
  officialPrototypes: async () => (await import('./official.ts')).officialCreatures(),
  tags: TAGS,
  minTags: 3,
};
