/** For motion that scripts make. The style sheets see to their own. */
export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
