import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recall, remember } from '../memory.ts';
import { Icon } from '../ui/icon.tsx';

interface Mute {
  readonly muted: boolean;
  toggle(): void;
}

/** One setting for every creature, kept in this browser. */
export function useMute(): Mute {
  const [muted, setMuted] = useState(() => recall('muted') === 'true');
  return {
    muted,
    toggle(): void {
      remember('muted', String(!muted));
      setMuted(!muted);
    },
  };
}

export function MuteButton({ muted, toggle }: Mute): VNode {
  return (
    <button type="button" class="button small" onClick={toggle}>
      <Icon name="speech" />
      {muted ? 'Unmute' : 'Mute'}
    </button>
  );
}
