import type { VNode } from 'preact';

interface SwitcherProps<View extends string> {
  readonly label: string;
  readonly views: readonly View[];
  readonly view: View;
  onChange(view: NoInfer<View>): void;
}

export function Switcher<View extends string>({ label, views, view, onChange }: SwitcherProps<View>): VNode {
  return (
    <fieldset class="switcher" aria-label={label}>
      {views.map((each) => (
        <button key={each} type="button" aria-pressed={each === view} onClick={() => onChange(each)}>
          {each}
        </button>
      ))}
    </fieldset>
  );
}
