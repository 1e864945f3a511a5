import type { ComponentChildren, VNode } from 'preact';
import type { Battle } from '../../server/api/index.ts';
import { useAction } from '../api/use-action.ts';
import { navigate } from '../router.tsx';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/states.tsx';

interface BattleButtonProps {
  readonly class?: string;
  /** What a screen reader says, where many buttons share a label. */
  readonly spoken?: string;
  readonly children: ComponentChildren;
  start(): Promise<Battle>;
}

/** Starts a battle and goes there. */
export function BattleButton({ class: className = '', spoken, children, start }: BattleButtonProps): VNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <button
        type="button"
        class={`button ${className}`}
        aria-label={spoken}
        aria-disabled={busy}
        onClick={() => run(async () => navigate(`/battles/${(await start()).id}`))}
      >
        <Icon name="swords" />
        {children}
      </button>
      <Problem error={error} />
    </>
  );
}
