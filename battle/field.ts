import type { Battle } from './battle.ts';
import type { Terrain, Weather } from './vocabulary.ts';

export const FIELD_TURNS = 5;

function announce({ order }: Battle): true {
  for (const side of order) if (side.hp > 0) side.hooks.onFieldChanged(side);
  return true;
}

/** As in the games, weather or terrain that is already there is not renewed. */
export function setWeather(battle: Battle, weather: Weather | undefined, lastTurn: number): boolean {
  if (battle.weather === weather) return false;
  battle.weather = weather;
  battle.weatherLastTurn = lastTurn;
  battle.log?.add({ kind: 'weather', weather: weather ?? null });
  return announce(battle);
}

export function setTerrain(battle: Battle, terrain: Terrain | undefined, lastTurn: number): boolean {
  if (battle.terrain === terrain) return false;
  battle.terrain = terrain;
  battle.terrainLastTurn = lastTurn;
  battle.log?.add({ kind: 'terrain', terrain: terrain ?? null });
  return announce(battle);
}
