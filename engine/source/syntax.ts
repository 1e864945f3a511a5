import { ts } from '#ts-morph';
import { MAX_NESTING, MAX_SOURCE_LENGTH } from '../limits.ts';
import { tooIntricate } from './deadline.ts';
import type { Span } from './edits.ts';
import { MeteredText } from './metered-text.ts';
import { Refusal, refusalAt } from './refusal.ts';

export function refuse(code: string, node: ts.Node, message: string): never {
  throw refusalAt(code, node.getSourceFile().text, node.getStart(), message);
}

export function spanOf(node: ts.Node): Span {
  return { start: node.getStart(), end: node.end };
}

/** An expression without the parentheses and type assertions around it. */
export function unwrapped(node: ts.Expression): ts.Expression {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  return isWrapper ? unwrapped(node.expression) : node;
}

/** Visits parents before their children. */
export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}

export function modifierOf(node: ts.Node, ...kinds: ts.SyntaxKind[]): ts.Modifier | undefined {
  return ts.canHaveModifiers(node) ? ts.getModifiers(node)?.find(({ kind }) => kinds.includes(kind)) : undefined;
}

function checkNesting(node: ts.Node, depth: number): void {
  if (depth > MAX_NESTING)
    throw new Refusal('too-large', `The increment nests more than ${MAX_NESTING} levels deep. Write it flatter.`);
  node.forEachChild((child) => checkNesting(child, depth + 1));
}

function parse(text: string): ts.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile('increment.ts', text, options, true);
}

function parseMetered(source: string): ts.SourceFile {
  try {
    return Object.assign(parse(new MeteredText(source) as unknown as string), { text: source });
  } catch (error) {
    // The parser is one shared object, which clears its state only at the end of a parse.
    parse('');
    throw (error as Error).name === 'RangeError' ? tooIntricate() : error;
  }
}

/** The steps of a check each ask for the same text. */
let latest: ts.SourceFile | undefined;

/** Parses untrusted text, refusing what is too large, too deep or not TypeScript. */
export function parseSource(source: string): ts.SourceFile {
  if (latest?.text === source) return latest;
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new Refusal(
      'too-large',
      `The increment has ${source.length} characters, and the limit is ${MAX_SOURCE_LENGTH}.`,
    );
  }
  const file = parseMetered(source);
  // The parser's own diagnostics are otherwise reached only by building a whole program.
  const [problem] = (file as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (problem)
    throw refusalAt('syntax', source, problem.start, ts.flattenDiagnosticMessageText(problem.messageText, ' '));
  checkNesting(file, 0);
  latest = file;
  return file;
}
