import type { VNode } from 'preact';
import type { Granted, Role } from '../../server/api/index.ts';
import { NextRivalButton } from '../arena/next-rival.tsx';
import { CreatureArt } from '../art/creature-art.tsx';
import { useMute } from '../speech/mute.tsx';
import { CodeView } from '../ui/code-view.tsx';
import { LogLines, MoveFacts } from '../ui/facts.tsx';
import { Icon } from '../ui/icon.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { useFirstFocus } from '../ui/use-first-focus.ts';
import { signed } from '../ui/words.ts';
import { TrialGrid } from './trial-grid.tsx';

function InAction({ excerpt }: Pick<Granted, 'excerpt'>): VNode {
  if (!excerpt)
    return <p>It was never seen to act. It runs without fault, but no test battle went otherwise because of it.</p>;
  return (
    <Scroller class="excerpt" label="The talent in action">
      <p class="note">Situation: {excerpt.situation}</p>
      <LogLines log={excerpt.log} seat={0} />
      {excerpt.without && (
        <details>
          <summary class="note">The same turn without it</summary>
          <LogLines log={excerpt.without} seat={0} />
        </details>
      )}
    </Scroller>
  );
}

export function TalentCard({ role, granted, onClose }: { role: Role; granted: Granted; onClose(): void }): VNode {
  const { increment, winRate, outcomes, excerpt, line } = granted;
  const { muted } = useMute();
  const [before, after] = [Math.round(winRate.before * 100), Math.round(winRate.after * 100)];
  const moveNames = role.talents.find(({ name }) => name === increment.name)?.moves ?? [];
  const moves = role.moves.filter(({ name }) => moveNames.includes(name));
  const wish = role.lineage.find(({ id }) => id === increment.id)?.wish;
  const heading = useFirstFocus();
  return (
    <section class="panel talent-card" aria-label="Wish granted">
      <div class="night padded talent-head">
        <div class="stack tight">
          <p class="eyebrow">
            Wish granted{role.talentNames.includes(increment.name) && ` · new ${moves.length > 0 ? 'move' : 'ability'}`}
          </p>
          <h2 ref={heading} tabIndex={-1}>
            <bdi>{increment.name}</bdi>
          </h2>
          <p class="note">
            You wished: “<bdi>{wish}</bdi>”
          </p>
          <p dir="auto">{increment.effect}</p>
          {moves.map((move) => (
            <MoveFacts key={move.name} move={move} />
          ))}
          {increment.replaces.length > 0 && <p class="note">It replaces {increment.replaces.join(', ')}.</p>}
          {line && !muted && (
            <p class="bubble">
              <span class="spoken">
                <bdi>{role.name}</bdi> says:{' '}
              </span>
              {line}
            </p>
          )}
        </div>
        <CreatureArt looks={role} alive />
        <div class="row">
          <NextRivalButton role={role.id} class="primary large">
            Fight with it
          </NextRivalButton>
          <button type="button" class="button" onClick={onClose}>
            <Icon name="star" />
            Wish again
          </button>
        </div>
      </div>
      <div class="padded talent-proof">
        <div class="stack tight">
          <h3>Win rate</h3>
          <p class="win-rate">
            {before}% → <b>{after}%</b>{' '}
            <span class={`chip ${after > before ? 'good' : after < before ? 'bad' : ''}`}>
              {after === before ? 'same' : signed(after - before)}
            </span>
          </p>
          <TrialGrid outcomes={outcomes} />
          <p class="note">Both sides pick moves at random in a trial.</p>
        </div>
        <div class="stack tight">
          <h3>In action</h3>
          <InAction excerpt={excerpt} />
        </div>
        <div class="stack tight talent-patch">
          <h3>The patch</h3>
          <CodeView code={increment.source} label="The patch" />
        </div>
      </div>
    </section>
  );
}
