import { SeededLuck } from '../../engine/guest/luck.ts';
import { pickFrom } from '../../pokemon/guest/opponents.ts';

/** Seeded draws for tests in bulk. It also serves as a battle's luck. */
export function dice(seed: number) {
  const luck = new SeededLuck(seed);
  return {
    roll: () => luck.roll(),
    pick: (items) => pickFrom(items, luck.roll()),
    between: (least, most) => least + Math.floor(luck.roll() * (most - least + 1)),
  };
}
