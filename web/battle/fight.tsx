import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Problem } from '../ui/states.tsx';
import { Moves } from './moves.tsx';
import { Outcome } from './outcome.tsx';
import { otherSeat } from './scene.ts';
import { Theatre } from './theatre.tsx';
import { TurnTimer } from './turn-timer.tsx';
import { usePlayback } from './use-playback.ts';

interface FightProps {
  readonly battle: Battle;
  onChange(battle: Battle): void;
  onReplay(): void;
}

function promptOf({ result, you, turn, sides }: Battle): string {
  if (result) return result.message;
  if (!you) return `Turn ${turn}. You are watching.`;
  if (you.choice !== null) return `You chose ${you.choice}. Waiting for the other player…`;
  return `Turn ${turn}. What will ${sides[you.seat]?.label} do?`;
}

/** A battle under way, for a player or a spectator. */
export function Fight({ battle, onChange, onReplay }: FightProps): VNode {
  const { you, sides, log, result } = battle;
  // Someone who comes back in mid-battle wants to see how it stands, not how it got there.
  const playback = usePlayback(log, { from: battle.turn === 1 ? 0 : log.length, hurried: true });
  const { caughtUp } = playback;
  // The options of the next turn would give away how this one ends.
  const [options, setOptions] = useState(you?.options ?? []);
  if (caughtUp && you && options !== you.options) setOptions(you.options);
  const action = useAction();
  const seat = you?.seat ?? 0;
  const [own, foe] = [sides[seat], sides[otherSeat(seat)]];
  const choose = (move: string | null): Promise<void> => action.run(() => api.choose(battle, move).then(onChange));

  const prompter = (
    <>
      <span role="status">
        {caughtUp && !result && you && foe?.human && foe.ready && <span class="chip good">Foe is ready</span>}
      </span>
      {battle.secondsLeft !== null && <TurnTimer battle={battle} />}
      {!caughtUp && (
        <button type="button" class="button small" onClick={() => playback.seek(log.length)}>
          Skip
        </button>
      )}
      {caughtUp && !result && you?.choice && (
        <button type="button" class="button small" onClick={() => choose(null)}>
          Cancel
        </button>
      )}
    </>
  );
  const forfeit = you && !result && (
    <ConfirmButton
      label="Forfeit"
      question="Give up this battle?"
      onConfirm={() => action.run(() => api.forfeit(battle.id).then(onChange))}
    >
      It counts as a loss.
    </ConfirmButton>
  );
  return (
    <Theatre
      battle={battle}
      playback={playback}
      seat={seat}
      prompt={caughtUp && promptOf(battle)}
      prompter={prompter}
      extra={forfeit}
    >
      {result && caughtUp ? (
        <Outcome battle={battle} result={result} onReplay={onReplay} />
      ) : (
        <>
          <Problem error={action.error} />
          {you && own && (
            <Moves
              creature={own.creature}
              options={options}
              chosen={you.choice}
              waiting={!caughtUp || action.busy}
              onChoose={choose}
            />
          )}
        </>
      )}
    </Theatre>
  );
}
