import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface ConfirmProps {
  readonly label: string;
  /** What a screen reader says, where many buttons share a label. */
  readonly spoken?: string;
  readonly question: ComponentChildren;
  /** What will follow. */
  readonly children: ComponentChildren;
  onConfirm(): void;
}

/** A button for what cannot be taken back. */
export function ConfirmButton({ label, spoken, question, children, onConfirm }: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), [asking]);
  return (
    <>
      <button type="button" class="button small" aria-label={spoken} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <dialog ref={dialog} class="panel" aria-labelledby={id} onClose={() => setAsking(false)}>
          <form method="dialog" class="stack">
            <h2 id={id}>{question}</h2>
            <p>{children}</p>
            <div class="row">
              <button type="submit" class="button">
                Cancel
              </button>
              <button type="submit" class="button danger" onClick={onConfirm}>
                {label}
              </button>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}
