import { Battle } from '../../battle/battle.ts';
import type { Contender, KnownMove } from '../../battle/contender.ts';
import type { BattleEvent } from '../../battle/events.ts';
import { BattleLog } from '../../battle/log.ts';
import type { Seat } from '../../battle/vocabulary.ts';
import { nextSeed, SeededLuck } from '../../engine/guest/index.ts';
import { playOn, untilFault } from './drive.ts';
import { pickFrom } from './opponents.ts';

export interface DuelInput {
  readonly seed: number;
  /** Each side's moves by their exact names, turn by turn and then over again. With none, it chooses at random. */
  readonly scripts: readonly [readonly string[], readonly string[]];
}

export interface DuelOutput {
  readonly events: readonly BattleEvent[];
  readonly choices: readonly [readonly string[], readonly string[]];
}

/** A logged battle between two roles. */
export function duel([first, second]: readonly Contender[], { seed, scripts }: DuelInput): DuelOutput {
  if (!first || !second) throw new Error('A battle needs two roles');
  const log = new BattleLog();
  const battle = new Battle(first, second, new SeededLuck(seed), log);
  // Choices have their own luck, so that a battle replays the same whether they were scripted or drawn.
  const whim = new SeededLuck(nextSeed(seed));
  const choices: [string[], string[]] = [[], []];
  const choose = (seat: Seat, allowed: readonly KnownMove[]): KnownMove => {
    const drawn = pickFrom(allowed, whim.roll());
    const choice = allowed.find(({ move }) => move.name === scripts[seat][battle.turn % scripts[seat].length]) ?? drawn;
    choices[seat].push(choice.move.name);
    return choice;
  };
  untilFault(() => playOn(battle.start(), choose));
  return { events: log.events, choices };
}
