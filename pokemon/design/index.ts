import type { WorldDesign } from '../../engine/index.ts';
import { packageFile } from '../../engine/kit.ts';
import { TAGS } from './tags.ts';

export const DESIGN: WorldDesign = {
  seeds: packageFile('pokemon/design/seeds'),
  prototypes: packageFile('pokemon/design/prototypes'),
  tags: TAGS,
  minTags: 4,
};
