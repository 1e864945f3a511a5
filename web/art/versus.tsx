import type { VNode } from 'preact';
import { CreatureArt } from './creature-art.tsx';
import type { Looks } from './genome.ts';

/** Two creatures face to face. The second may not be known yet. */
export function Versus({ left, right }: { left: Looks; right: Looks | undefined }): VNode {
  return (
    <div class="versus" aria-hidden="true">
      <CreatureArt looks={left} alive />
      vs
      {right ? (
        <div class="mirrored">
          <CreatureArt looks={right} alive />
        </div>
      ) : (
        <span class="unknown">?</span>
      )}
    </div>
  );
}
