// Every effect that a wish can ask for. Each is one reading, which holds its syntax, its wording and its code.
import type { Reading } from '../grammar/clause.ts';
import type { Effect } from '../tree.ts';
import { AILMENTS } from './ailments.ts';
import { COUNTERS } from './counters.ts';
import { DEFENCES } from './defences.ts';
import { DENIALS } from './denials.ts';
import { FIELD } from './field.ts';
import { HEALTH } from './health.ts';
import { LIMITS } from './limits.ts';
import { MOVE_SHAPES } from './move-shape.ts';
import { POWER } from './power.ts';
import { PRECISION } from './precision.ts';
import { STAGE_SETS } from './stage-sets.ts';
import { STAGE_EFFECTS } from './stages.ts';
import { STATES } from './states.ts';
import { STRENGTH } from './strength.ts';

/** The first reading that accounts for every word of a clause wins. */
export const EFFECTS: readonly Reading<Effect>[] = [
  ...AILMENTS,
  ...PRECISION,
  ...POWER,
  ...STRENGTH,
  ...STAGE_EFFECTS,
  ...STAGE_SETS,
  ...HEALTH,
  ...FIELD,
  ...DENIALS,
  ...DEFENCES,
  ...STATES,
  ...COUNTERS,
  ...LIMITS,
  ...MOVE_SHAPES,
];
