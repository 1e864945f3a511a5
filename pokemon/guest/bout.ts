import { Battle } from '../../battle/battle.ts';
import type { Contender } from '../../battle/contender.ts';
import type { BattleLog } from '../../battle/log.ts';
import type { Bout, Luck } from '../../engine/guest/index.ts';
import { pickFrom, randomOpponent } from './opponents.ts';

/** One battle of a trial: a random opponent, and random moves on both sides. */
export function randomBout(role: Contender, luck: Luck, log?: BattleLog): Bout {
  const battle = new Battle(role, randomOpponent(luck), luck, log).start();
  while (!battle.result) {
    battle.playTurn(
      pickFrom(battle.choices(0), luck.roll('choice', 0)),
      pickFrom(battle.choices(1), luck.roll('choice', 1)),
    );
  }
  return { turns: battle.turn, won: battle.result.winner === 0 };
}
