import { getNodeValue, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { DeltaError } from '../../engine/kit.ts';

const MAX_NESTING = 32;
const TYPED_BY_HAND = { allowTrailingComma: true };

/** Reads JSON as people type it, with comments and trailing commas. A repeated key would lose a talent, and is an error. */
export function parseTypedJson(written: string): unknown {
  // A script copied from a chat may still have its fence. Its lines keep their numbers.
  const text = written.replace(/^\uFEFF/, '').replace(/^(\s*)```(json)?|```(?=\s*$)/gi, '$1');
  const open: Set<string>[] = [];
  const fail = (line: number, problem: string): never => {
    throw new DeltaError('input', 'bad-script', `Line ${line + 1}: ${problem}.`);
  };
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_NESTING) fail(line, `it nests more than ${MAX_NESTING} levels deep`);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line) {
        const folded = key.trim().toLowerCase();
        if (open.at(-1)?.has(folded)) fail(line, `"${key}" appears twice`);
        open.at(-1)?.add(folded);
      },
      onError(code, offset, length, line) {
        const what = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const near = text.slice(offset, offset + Math.min(length, 40));
        const advice = /['‘’“”]/.test(near) ? '. JSON needs straight double quotes' : '';
        fail(line, `this is not valid JSON (${what}${near && ` at ${near}`})${advice}`);
      },
    },
    TYPED_BY_HAND,
  );
  const tree = parseTree(text, [], TYPED_BY_HAND);
  return tree && getNodeValue(tree);
}
