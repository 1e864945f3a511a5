// Refuses code that would pass the type check by avoiding it, or that only claims to be there.
import { ts } from '#ts-morph';
import { applyEdits, type Edit } from '../source/edits.ts';
import { refusalAt } from '../source/refusal.ts';
import { refuse, walk } from '../source/syntax.ts';

const { SyntaxKind } = ts;

const PLACEHOLDERS = [
  /(\/\/|\/\*)[\s.…*]*((keep |the )*(existing|previous|original|remaining) (code|logic|implementation|methods?)|rest of (the )?(code|method|class|logic)|(your )?(code|implementation|logic)(?= (goes )?here))( here| unchanged| goes here| stays the same)?[\s.…*/]*$/im,
  /(\/\/|\/\*)\s*(TODO\b|(\.\.\.|…)\s*(\*\/|$))/m,
];

/** Types that compute can keep the compiler busy for minutes, and no talent needs them. */
const COMPUTED_TYPES: readonly ts.SyntaxKind[] = [
  SyntaxKind.ConditionalType,
  SyntaxKind.MappedType,
  SyntaxKind.TemplateLiteralType,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.InterfaceDeclaration,
];

function withoutParentheses(node: ts.Expression): ts.Expression {
  return ts.isParenthesizedExpression(node) ? withoutParentheses(node.expression) : node;
}

function problemWith(node: ts.Node): string | undefined {
  if (node.kind === SyntaxKind.AnyKeyword) return '`any` defeats the type check. Use the declared types.';
  if (COMPUTED_TYPES.includes(node.kind))
    return 'An increment declares no types of its own. Write a plain type in place.';
  if (ts.isAssertionExpression(node)) {
    const inner = withoutParentheses(node.expression);
    const doubled = ts.isAssertionExpression(inner) && !ts.isConstTypeReference(inner.type);
    if (doubled || node.type.kind === SyntaxKind.NeverKeyword)
      return 'This cast defeats the type check. Use the declared types.';
  }
  if (ts.isElementAccessExpression(node) && withoutParentheses(node.expression).kind === SyntaxKind.ThisKeyword) {
    return 'Write this.name: a computed member cannot be followed when talents are merged.';
  }
  return undefined;
}

export function refuseEvasions(file: ts.SourceFile): void {
  const texts: Edit[] = [];
  walk(file, (node) => {
    const problem = problemWith(node);
    if (problem) refuse('type', node, problem);
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      texts.push({ start: node.getStart(), end: node.end, text: ' '.repeat(node.getWidth()) });
    }
  });
  const code = applyEdits(file.text, texts);
  const directive = code.search(/@ts-\w/i);
  if (directive >= 0)
    throw refusalAt('type', file.text, directive, 'A @ts- comment defeats the type check. Fix the error instead.');
  const placeholder = Math.max(...PLACEHOLDERS.map((pattern) => code.search(pattern)));
  if (placeholder >= 0) {
    const message =
      'This comment stands in for code. Write the code; what the role already does is kept by calling super.';
    throw refusalAt('placeholder', file.text, placeholder, message);
  }
}
