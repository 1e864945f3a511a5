const RESERVED =
  'Array Boolean Date Error Function Increment Infinity JSON Map Math NaN Number Object Omit Partial Pick Promise Proxy ' +
  'Readonly Record Reflect RegExp Required Set String Symbol Exclude Extract Iterator Iterable Generator Parameters';

/** The words of a name in any script, as an identifier: "Green-Bug" is GreenBug. Empty if it has no letters. */
export function pascalCase(name: string): string {
  return (
    name
      .normalize('NFKC')
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{Mn}\p{Mc}\p{Nd}]+/gu) ?? []
  )
    .map((word) => word.replace(/^./u, (first) => first.toUpperCase()))
    .join('')
    .replace(/[^\p{ID_Continue}]/gu, '')
    .replace(/^(?=\P{ID_Start})/u, '_');
}

/** The name of a role's class, which must not hide a global. */
export function classNameFor(name: string, isGlobal: (name: string) => boolean): string {
  const identifier = pascalCase(name);
  return identifier === '' || isGlobal(identifier) || RESERVED.split(' ').includes(identifier)
    ? `${identifier}Role`
    : identifier;
}

/** Text as a single-quoted literal, so that a player's words stay text in generated source. */
export function quote(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${escaped.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}'`;
}
