import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useFirstFocus } from './use-first-focus.ts';

/** The page's heading and the tab's title. */
export function Title({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  const heading = useFirstFocus({ preventScroll: true });
  useEffect(() => {
    document.title = `${text} · Free Pokémon`;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children ?? <bdi>{text}</bdi>}
    </h1>
  );
}
