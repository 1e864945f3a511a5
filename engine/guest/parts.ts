/** The merged class, from the classes that its parts declare. Each extends the base, so `super` means the same in all. */
export function joinParts<Class extends { readonly prototype: object }>(parts: readonly Class[]): Class {
  const merged = parts.at(-1) as Class;
  for (const { prototype } of parts.slice(0, -1)) {
    const { constructor: _, ...methods }: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(prototype);
    Object.defineProperties(merged.prototype, methods);
  }
  return merged;
}
