// Bulk comparisons build their fighters from plain classes, as a trial's opponents are built: no type check is paid.
import { SeededLuck } from '../../../engine/guest/luck.ts';
import { pickFrom } from '../../../pokemon/guest/opponents.ts';

export function dice(seed: number) {
  const luck = new SeededLuck(seed);
  return {
    roll: () => luck.roll(),
    pick: (items) => pickFrom(items, luck.roll()),
    between: (least, most) => least + Math.floor(luck.roll() * (most - least + 1)),
  };
}

export const STAT_IDS = { attack: 'atk', defense: 'def', specialAttack: 'spa', specialDefense: 'spd', speed: 'spe' };
export const STAGE_IDS = { ...STAT_IDS, accuracy: 'accuracy', evasion: 'evasion' };
export const STATUS_IDS = { burn: 'brn', poison: 'psn', toxic: 'tox', paralysis: 'par', sleep: 'slp', freeze: 'frz' };

/** Our record, under the official libraries' keys. */
export const withIds = (record, ids) => Object.fromEntries(Object.entries(ids).map(([key, id]) => [id, record[key]]));
