import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Battle, BattleResult } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { BattleButton } from '../arena/battle-button.tsx';
import { Link } from '../router.tsx';
import { useSession } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { useFirstFocus } from '../ui/use-first-focus.ts';
import { signed } from '../ui/words.ts';
import { verdictOf } from './labels.ts';
import { otherSeat } from './scene.ts';

export function RatingChange({ battle: { you, sides } }: { battle: Battle }): VNode | null {
  const change = you && sides[you.seat]?.ratingChange;
  return typeof change === 'number' ? (
    <span class={`chip ${change < 0 ? 'bad' : 'good'}`}>Rating {signed(change)}</span>
  ) : null;
}

export function RematchButton({ battle: { id, kind, rematch } }: { battle: Battle }): VNode {
  const asked = kind === 'live' && rematch !== null;
  return (
    <BattleButton class={asked ? 'primary' : ''} start={() => api.rematch(id)}>
      {asked ? 'Join the rematch' : 'Rematch'}
    </BattleButton>
  );
}

export function Outcome({
  battle,
  result,
  onReplay,
}: {
  battle: Battle;
  result: BattleResult;
  onReplay(): void;
}): VNode {
  const { game, setMe } = useSession();
  const { you, sides } = battle;
  const verdict = you ? verdictOf(result, you.seat) : 'The battle is over';
  const role = you && sides[you.seat]?.role;
  const rung = game.rivals.findIndex(({ id }) => you && id === sides[otherSeat(you.seat)]?.rival);
  const climbed = verdict === 'Victory' && rung >= 0;
  const next = climbed ? game.rivals[rung + 1] : undefined;

  const heading = useFirstFocus();
  useEffect(() => {
    // If this fails, the ladder is only out of date until the next page load.
    if (climbed) api.me().then(setMe, () => {});
  }, []);

  return (
    <section class={`panel padded outcome ${verdict === 'Victory' ? 'won' : ''}`}>
      <h2 ref={heading} tabIndex={-1}>
        {verdict}
        {verdict === 'Victory' && '!'}
      </h2>
      <p>
        {climbed &&
          (next
            ? `Rival ${rung + 1} of ${game.rivals.length} is beaten. `
            : 'You have beaten the last rival of the ladder. ')}
        {verdict === 'Defeat' && 'One good wish could turn this round. '}
        <RatingChange battle={battle} />
      </p>
      <div class="row centred">
        {role && next && (
          <BattleButton class="primary" start={() => api.startBattle({ role, against: { rival: next.id } })}>
            Next: {next.creature.name}
          </BattleButton>
        )}
        {role && (
          <Link class={next ? 'button' : 'button primary'} href={`/roles/${role}`}>
            <Icon name="star" />
            Make a wish
          </Link>
        )}
        {you && <RematchButton battle={battle} />}
        <button type="button" class="button" onClick={onReplay}>
          <Icon name="play" />
          Replay
        </button>
      </div>
    </section>
  );
}
