import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a heading that appears in place of what had the focus. No page load tells a screen reader of the change. */
export function useFirstFocus(options?: FocusOptions): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(options), []);
  return heading;
}
