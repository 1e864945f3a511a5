// How much work a built-in would have with a value, in items or characters.

/** What visiting one nested value costs, next to copying one item. */
const ITEMS_PER_VISIT = 16;

export function sizeOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return value instanceof Map || value instanceof Set ? value.size : 0;
}

/** For what makes an array from a number, or from anything with a length. It runs none of the value's getters. */
export function lengthOf(value: unknown): number {
  if (typeof value === 'number') return value;
  const length = typeof value === 'object' && value !== null && Object.getOwnPropertyDescriptor(value, 'length')?.value;
  return typeof length === 'number' ? length : sizeOf(value);
}

/** Counts a value each time that it is held, as joining does, and gives up once past `most`. */
export function nestedSizeOf(root: unknown, intoObjects: boolean, most: number): number {
  const pending = [root];
  let size = 0;
  while (pending.length > 0) {
    const value = pending.pop();
    const isRecord = intoObjects && typeof value === 'object' && value !== null && !('toJSON' in value);
    const parts: unknown[] | undefined = Array.isArray(value) ? value : isRecord ? Object.values(value) : undefined;
    size += parts ? parts.length : sizeOf(value);
    if (size > most) break;
    for (let index = 0; parts && index < parts.length; index++) {
      const part = parts[index];
      if (typeof part === 'string') size += part.length;
      else if (typeof part === 'object') size += ITEMS_PER_VISIT;
      if (typeof part === 'object') pending.push(part);
    }
  }
  return size;
}
