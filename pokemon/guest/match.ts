import { typedMove } from '../../battle/action.ts';
import { Battle } from '../../battle/battle.ts';
import type { KnownMove } from '../../battle/contender.ts';
import { isTypeless } from '../../battle/hooks.ts';
import { BattleLog } from '../../battle/log.ts';
import type { Move } from '../../battle/move.ts';
import { chartFactor } from '../../battle/type-chart.ts';
import type { Seat, TypeName } from '../../battle/vocabulary.ts';
import { Fault, SeededLuck } from '../../engine/guest/index.ts';
import type { MatchPosition, MatchRecord, MoveOption } from '../match-types.ts';
import type { RoleContender } from './contender.ts';
import { playOn, untilFault } from './drive.ts';
import { chooseMove } from './policy.ts';
import { imagine, type Position } from './position.ts';

export interface MatchInput extends MatchRecord {
  readonly advise: readonly Seat[];
}

export interface MatchOutput extends Pick<MatchPosition, 'events' | 'options' | 'advice'> {
  /** How many of the recorded turns could be played. */
  readonly played: number;
}

function optionOf(move: Move, foeTypes: readonly TypeName[]): MoveOption {
  const effectiveness = move.isAttack ? chartFactor(move.type, isTypeless(move) ? [] : foeTypes) : null;
  return { name: move.name, type: move.type, effectiveness };
}

/** Asking a role for a move's type runs its code, which may change it, roll luck or fail. So a copy is asked. */
function optionsOf(position: Position, seat: Seat): MoveOption[] {
  const moves = position.allowed[seat].map(({ move }) => move);
  const options = imagine(position, new SeededLuck(position.turns.length), ({ sides }) => {
    const side = sides[seat];
    const foeTypes = side.foe.hooks.getTypes(side.foe);
    return moves.map((move) => {
      side.contender.keeper.refuel();
      return optionOf(isTypeless(move) ? move : typedMove(side, move), foeTypes);
    });
  });
  const { types } = position.roles[seat === 0 ? 1 : 0];
  return options instanceof Fault ? moves.map((move) => optionOf(move, types)) : options;
}

/** Replays a record, and says where the battle stands. */
export function match([first, second]: readonly RoleContender[], input: MatchInput): MatchOutput {
  if (!first || !second) throw new Error('A battle needs two roles');
  const log = new BattleLog();
  const battle = new Battle(first, second, new SeededLuck(input.seed), log, input.rated);
  const turns: [KnownMove, KnownMove][] = [];
  let left: KnownMove | undefined;
  const allowed = untilFault(() =>
    playOn(battle.start(), (seat, choices) => {
      const name = input.turns[battle.turn]?.[seat];
      const choice = choices.find(({ move }) => move.name === name);
      if (seat === 0) left = choice;
      else if (left && choice) turns.push([left, choice]);
      return choice;
    }),
  );
  const replayed = { events: log.events, played: battle.turn };
  if (!allowed || allowed instanceof Fault || battle.turn < input.turns.length)
    return { ...replayed, options: [[], []], advice: [null, null] };

  const position: Position = { roles: [first, second], seed: input.seed, capped: input.rated, turns, allowed };
  const adviceFor = (seat: Seat): string | null =>
    input.advise.includes(seat) ? chooseMove(position, seat).move.name : null;
  return {
    ...replayed,
    options: [optionsOf(position, 0), optionsOf(position, 1)],
    advice: [adviceFor(0), adviceFor(1)],
  };
}
