import { moveKey } from '../battle/move.ts';
import type { Action } from '../engine/guest/index.ts';

/** The name in the options; else the talent's, if the method is named after it; else the method's, in words. */
export function moveNameOf({ method, options }: Action, talent: string): string {
  if (options.name !== undefined) return options.name as string;
  const written = method.replace(/\$own$/, '');
  if (moveKey(written) === moveKey(talent)) return talent;
  const words = written.replace(/(\p{Ll})([\p{Lu}\d])/gu, '$1 $2').split(/[_ ]+/);
  return (
    words
      .map((word) => word.replace(/^./u, (first) => first.toUpperCase()))
      .join(' ')
      .trim() || written
  );
}
