// Our words in the official libraries.
export const STAT_IDS = { attack: 'atk', defense: 'def', specialAttack: 'spa', specialDefense: 'spd', speed: 'spe' };
export const STAGE_IDS = { ...STAT_IDS, accuracy: 'accuracy', evasion: 'evasion' };
export const STATUS_IDS = { burn: 'brn', poison: 'psn', toxic: 'tox', paralysis: 'par', sleep: 'slp', freeze: 'frz' };

/** Our record, under the official libraries' keys. */
export const withIds = (record, ids) => Object.fromEntries(Object.entries(ids).map(([key, id]) => [id, record[key]]));
