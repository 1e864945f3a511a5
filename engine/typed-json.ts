import { getNodeValue, type JSONVisitor, type ParseOptions, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { DeltaError } from './errors.ts';
import { withoutFence } from './fence.ts';
import { MAX_NESTING } from './limits.ts';

const MAX_TYPED_NESTING = 32;
const TYPED_BY_HAND = { allowTrailingComma: true };

/** Throws at the first fault, and before the parser's recursion could exhaust the stack. */
function check(text: string, code: string, levels: number, options: ParseOptions): void {
  const open: Set<string>[] = [];
  const fail = (line: number, problem: string): never => {
    throw new DeltaError('input', code, `Line ${line + 1}: ${problem}.`);
  };
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > levels) fail(line, `it nests more than ${levels} levels deep`);
  };
  const end = (): void => void open.pop();
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(key, _offset, _length, line) {
      const folded = key.trim().toLowerCase();
      if (open.at(-1)?.has(folded)) fail(line, `"${key}" appears twice`);
      open.at(-1)?.add(folded);
    },
    onError(error, offset, length, line) {
      const what = printParseErrorCode(error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      const near = text.slice(offset, offset + Math.min(length, 40));
      const advice = /['‘’“”]/.test(near) ? '. JSON needs straight double quotes' : '';
      fail(line, `this is not valid JSON (${what}${near && ` at ${near}`})${advice}`);
    },
  };
  visit(text, visitor, options);
}

/**
 * Reads JSON as people type it, with comments and trailing commas. A repeated key would lose a value, and is an error.
 * Throws a `DeltaError` with this `code` that names the line.
 */
export function parseTypedJson(written: string, code: string): unknown {
  const text = withoutFence(written.replace(/^\uFEFF/, ''));
  check(text, code, MAX_TYPED_NESTING, TYPED_BY_HAND);
  const tree = parseTree(text, [], TYPED_BY_HAND);
  return tree && getNodeValue(tree);
}

/** The line at which `JSON.parse` refuses a text, and why. */
export function strictJsonFault(text: string): string | undefined {
  try {
    check(text, 'not-json', MAX_NESTING, { disallowComments: true });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
