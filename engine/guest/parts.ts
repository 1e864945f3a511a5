/** The merged class, from the classes that its parts declare. Each extends the base, so `super` means the same in all. */
export function joinParts<Class extends { readonly prototype: object }>(parts: readonly Class[]): Class {
  const merged = parts.at(-1) as Class;
  if (parts.length === 1) return merged;
  // V8 copies a prototype's whole layout for each method added, until a deletion has made a hash table of it.
  delete (merged.prototype as { constructor?: unknown }).constructor;
  Object.defineProperty(merged.prototype, 'constructor', { value: merged, writable: true, configurable: true });
  for (const { prototype } of parts.slice(0, -1)) {
    const { constructor: _, ...methods }: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(prototype);
    Object.defineProperties(merged.prototype, methods);
  }
  return merged;
}
