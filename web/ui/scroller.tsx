import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ScrollerProps {
  readonly class: string;
  readonly label: string;
  /** It scrolls to its end whenever this changes. */
  readonly follow?: number;
  readonly children: ComponentChildren;
}

export function Scroller({ class: className, label, follow, children }: ScrollerProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (follow !== undefined) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [follow]);
  return (
    // biome-ignore lint/a11y: a keyboard scrolls only what it can focus, and a landmark for each box would be clutter
    <div ref={box} class={`scroller ${className}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
