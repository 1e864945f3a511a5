// Lays out code as a person would: short things on one line, long things in a block.
const WIDTH = 104;

export const indent = (code: string): string => code.replace(/^(?=.)/gm, '  ');
export const block = (body: string): string => (body === '' ? '{}' : `{\n${indent(body)}\n}`);
export const lines = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

const isOneStatement = (body: string): boolean => !body.includes('\n') && !/^(if|for|const|let) /.test(body);

/** Without the brackets of `(a || b)`, which a whole test does not need. */
export function allOf(tests: readonly (string | false | undefined)[]): string {
  const given = [...new Set(tests.filter((test): test is string => Boolean(test)))];
  const [only = ''] = given;
  return given.length === 1 && /^\([^()]*(\([^()]*\)[^()]*)*\)$/.test(only) ? only.slice(1, -1) : given.join(' && ');
}

export function guarded(test: string, body: string): string {
  if (test === '') return body;
  return isOneStatement(body) && test.length + body.length < WIDTH
    ? `if (${test}) ${body}`
    : `if (${test}) ${block(body)}`;
}

export function arrow(parameters: readonly string[], body: string): string {
  const isUsed = (name: string): boolean =>
    new RegExp(`(?<![.\\w])${name}\\b`).test(body.replace(/'(?:[^'\\]|\\.)*'/g, ''));
  const needed = parameters
    .slice(0, parameters.findLastIndex(isUsed) + 1)
    .map((name) => (isUsed(name) ? name : `_${name}`));
  return `(${needed.join(', ')}) => ${isOneStatement(body) ? body.replace(/^return |;$/g, '') : block(body)}`;
}

export function record(entries: readonly (string | false | undefined)[]): string {
  const given = entries.filter(Boolean);
  const line = `{ ${given.join(', ')} }`;
  return line.length < WIDTH - 30 && !line.includes('\n') ? line : block(given.map((entry) => `${entry},`).join('\n'));
}
