import type { Luck } from 'delta-engine/guest';
import type { Heading } from '../terms.ts';
import type { Choice, Journey, View } from './journey.ts';
import { STEP_COSTS } from './numbers.ts';

export const HEADINGS: readonly Heading[] = ['up', 'ahead', 'down'];

export function easiestHeading({ land, column, lane }: Journey): Heading {
  const burdens = HEADINGS.map((_, index) => {
    const cell = land[column + 1]?.[lane + index - 1];
    if (!cell) return Infinity;
    const danger = { lava: 10, thorns: 4, water: 2, meadow: 0, forest: 0, hill: 0 }[cell.terrain];
    return STEP_COSTS[cell.terrain] + danger + (cell.thing === null ? 0 : cell.thing === 'wolf' ? 6 : -1.5);
  });
  return HEADINGS[burdens.indexOf(Math.min(...burdens))] ?? 'ahead';
}

/** A middling player: it rests when tired, takes the easy way, and tries whatever it has learnt. */
export function choose({ journey, actions }: View, luck: Luck): Choice {
  const heading = easiestHeading(journey);
  const rest = actions.findIndex(({ name }) => name === 'Rest');
  if (journey.stamina < 3) return { action: rest, heading };
  const ready = actions.flatMap(({ wait }, index) => (wait === 0 && index !== rest ? [index] : []));
  return { action: ready[Math.floor(luck.roll('action') * ready.length)] ?? rest, heading };
}
