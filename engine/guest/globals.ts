/** The standard globals that code in the sandbox has. All others are removed. */
// biome-ignore format: a list of words
export const STANDARD_GLOBALS: readonly string[] = [
  'Array', 'Boolean', 'Error', 'Infinity', 'JSON', 'Map', 'Math', 'NaN', 'Number', 'Object', 'RangeError', 'Set',
  'String', 'Symbol', 'SyntaxError', 'TypeError', 'WeakMap', 'WeakSet', 'isFinite', 'isNaN', 'parseFloat', 'parseInt',
  'undefined',
];
