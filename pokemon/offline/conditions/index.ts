// What may follow "if", "while" or "unless". To add a condition, add a reading to one of these lists.

import type { Reading } from '../grammar/clause.ts';
import type { Condition } from '../tree.ts';
import { EVENTS } from './events.ts';
import { STANDING } from './standing.ts';

export const CONDITIONS: readonly Reading<Condition>[] = [...STANDING, ...EVENTS];
