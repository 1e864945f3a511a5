import { ts } from 'ts-morph';
import { MAX_NESTING, MAX_SOURCE_LENGTH } from '../limits.ts';
import type { Span } from './edits.ts';
import { Refusal, refusalAt } from './refusal.ts';

export function refuse(code: string, node: ts.Node, message: string): never {
  throw refusalAt(code, node.getSourceFile().text, node.getStart(), message);
}

export function spanOf(node: ts.Node): Span {
  return { start: node.getStart(), end: node.end };
}

/** Visits parents before their children. */
export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}

export function modifierOf(node: ts.Node, ...kinds: ts.SyntaxKind[]): ts.Modifier | undefined {
  return ts.canHaveModifiers(node) ? ts.getModifiers(node)?.find(({ kind }) => kinds.includes(kind)) : undefined;
}

function tooDeep(): Refusal {
  return new Refusal('too-large', `The increment nests more than ${MAX_NESTING} levels deep. Write it flatter.`);
}

function checkNesting(node: ts.Node, depth: number): void {
  if (depth > MAX_NESTING) throw tooDeep();
  node.forEachChild((child) => checkNesting(child, depth + 1));
}

/** Parses untrusted text, refusing what is too large, too deep or not TypeScript. */
export function parseSource(source: string): ts.SourceFile {
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new Refusal(
      'too-large',
      `The increment has ${source.length} characters, and the limit is ${MAX_SOURCE_LENGTH}.`,
    );
  }
  let file: ts.SourceFile;
  try {
    const options = { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    file = ts.createSourceFile('increment.ts', source, options, true);
  } catch (error) {
    throw (error as Error).name === 'RangeError' ? tooDeep() : error;
  }
  // The parser's own diagnostics are otherwise reached only by building a whole program.
  const [problem] = (file as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (problem)
    throw refusalAt('syntax', source, problem.start, ts.flattenDiagnosticMessageText(problem.messageText, ' '));
  checkNesting(file, 0);
  return file;
}
