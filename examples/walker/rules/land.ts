import { SeededLuck } from 'delta-engine/guest';
import type { Terrain } from '../terms.ts';
import type { Cell } from './journey.ts';
import { GOAL, LANES } from './numbers.ts';
import { stageAt } from './stages.ts';

export function drawLand(seed: number, stage: number): Cell[][] {
  const { ground, rivers, wolves } = stageAt(stage);
  const luck = new SeededLuck(seed);
  const land: Cell[][] = [];
  const terrainAt = (column: number, lane: number): Terrain => {
    if (column < 2 || column === GOAL) return 'meadow';
    // Ground often goes on from the west, so that it lies in patches worth steering around.
    const west = rivers[column - 1] || luck.roll() > 0.35 ? undefined : land[column - 1]?.[lane]?.terrain;
    return rivers[column] ?? west ?? ground[Math.floor(luck.roll() * ground.length)] ?? 'meadow';
  };
  const cellAt = (column: number, lane: number): Cell => {
    const terrain = terrainAt(column, lane);
    const roll = luck.roll();
    if (column < 2 || column === GOAL || rivers[column]) return { terrain, thing: null };
    if (roll < (terrain === 'meadow' ? 0.03 : 0.12)) return { terrain, thing: 'gem' };
    if (roll > 0.94) return { terrain, thing: 'berry' };
    return { terrain, thing: column > 8 && roll > 0.94 - wolves ? 'wolf' : null };
  };
  for (let column = 0; column <= GOAL; column++)
    land.push(Array.from({ length: LANES }, (_, lane) => cellAt(column, lane)));
  return land;
}
