import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from './icon.tsx';

/** Shows the text too, since a page served over plain HTTP on a home network has no clipboard. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      field.current?.focus();
      setOutcome('It is selected: copy it from the box.');
    }
  }
  return (
    <div class="copy-field">
      <div class="field-row">
        <label class="field">
          {label}
          <input ref={field} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" class="button" onClick={copy}>
          <Icon name="link" />
          Copy
        </button>
      </div>
      <p class="note" role="status">
        {outcome}
      </p>
    </div>
  );
}
