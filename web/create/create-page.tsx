import type { VNode } from 'preact';
import { Title } from '../ui/title.tsx';
import { Designer } from './designer.tsx';
import { Starters } from './starters.tsx';
import { Upload } from './upload.tsx';
import { openRole } from './use-birth.ts';

export function Nursery({ heading }: { heading: VNode }): VNode {
  return (
    <div class="stack wide">
      <div class="stack">
        {heading}
        <Designer onBorn={openRole} />
      </div>
      <Starters onBorn={openRole} />
      <Upload />
    </div>
  );
}

export function CreatePage(): VNode {
  return <Nursery heading={<Title text="Hatch a creature" />} />;
}
