import type { VNode } from 'preact';
import { CreatureArt } from './creature-art.tsx';
import type { Looks } from './genome.ts';
import { tint } from './type-style.ts';

/** A creature in the limelight. It bounces when its types or talents change. */
export function Portrait({ looks }: { looks: Looks }): VNode {
  return (
    <div class="portrait" style={tint(looks.types[0])}>
      <CreatureArt key={`${looks.types}${looks.talentNames}`} looks={looks} alive />
    </div>
  );
}
