import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../server/api/index.ts';
import { useStream } from '../api/use-stream.ts';
import { DeadEnd, Failed, Loading } from '../ui/states.tsx';
import { Fight } from './fight.tsx';
import { Hosting, Joining } from './lobby.tsx';
import { Replay } from './replay.tsx';

/** Only a player of a live battle has more to hear after its end: that the other wants a rematch. */
const isSettled = ({ status, kind, you, rematch }: Battle): boolean =>
  status === 'ended' && (kind !== 'live' || !you || rematch !== null);

export function BattlePage({ id }: { id: string }): VNode {
  const [battle, setBattle] = useState<Battle>();
  const [fighting, setFighting] = useState(false);

  function accept(view: Battle): void {
    // Answers and the stream can overtake each other, and a stream opened before joining still speaks to a spectator.
    setBattle((known) => (known && (known.revision > view.revision || (known.you && !view.you)) ? known : view));
    if (view.status === 'active') setFighting(true);
  }
  // The stream is told who listens only when it opens, so it opens anew once a guest has joined.
  const [joined, setJoined] = useState(false);
  const { lost, error } = useStream<Battle>(
    `battles/${id}`,
    (view) => {
      accept(view);
      return isSettled(view);
    },
    joined,
  );

  function body(): VNode {
    if (error) return <Failed error={error} whole />;
    const host = battle?.sides[0];
    if (!battle || !host) return <Loading />;
    const { status, you, result, sides } = battle;
    if (status === 'waiting') {
      const onJoined = (view: Battle): void => {
        accept(view);
        setJoined(true);
        // The address is now one to share with spectators.
        history.replaceState(null, '', location.pathname);
        scrollTo(0, 0);
      };
      return you?.invitation ? (
        <Hosting id={id} host={host} invitation={you.invitation} />
      ) : (
        <Joining id={id} host={host} onJoined={onJoined} />
      );
    }
    if (sides.length < 2)
      return <DeadEnd title="This invitation is closed">It was withdrawn, or no one came in time.</DeadEnd>;
    if (result && !fighting) return <Replay battle={battle} result={result} />;
    return <Fight battle={battle} onChange={accept} onReplay={() => setFighting(false)} />;
  }

  return (
    <>
      <div role="status">{lost && <p class="offline reconnecting">The connection is lost. Reconnecting…</p>}</div>
      {body()}
    </>
  );
}
