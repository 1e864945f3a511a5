import { readRoleFile } from '../../engine/role-file.ts';
import { battle } from '../../pokemon/battle.ts';
import { pokemon } from '../../pokemon/world.ts';
import type { Outcome } from '../output.ts';
import { battleLog } from '../views/battle-log.ts';
import { withEngine } from '../wiring.ts';

interface BattleFlags {
  readonly seed?: number;
  readonly movesA?: string;
  readonly movesB?: string;
}

const moveList = (text = ''): string[] => text.split(',').flatMap((name) => name.trim() || []);

export async function playBattle(
  firstPath: string,
  secondPath: string,
  { seed, movesA, movesB }: BattleFlags,
): Promise<Outcome> {
  const [first, second] = [await readRoleFile(firstPath, pokemon), await readRoleFile(secondPath, pokemon)];
  const options = { seed, movesA: moveList(movesA), movesB: moveList(movesB) };
  const report = await withEngine(pokemon, {}, (engine) => battle(engine, first, second, options));
  return { json: report, text: () => battleLog(report), refused: report.fault !== undefined };
}
