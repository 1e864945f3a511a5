// Refuses code that has valid types, but names what is not there at run time or what the merge cannot follow.
import { ts } from '#ts-morph';
import { STANDARD_GLOBALS } from '../guest/globals.ts';
import { refusalAt } from '../source/refusal.ts';
import { walk } from '../source/syntax.ts';

const OWN_MEMBERS = "Reach a talent's own members as this.name, inside arrow functions where needed.";

function globalProblem(node: ts.Identifier, checker: ts.TypeChecker, exported: readonly string[]): string | undefined {
  const { parent, text } = node;
  const isName = (parent as ts.NamedDeclaration).name === node && !ts.isShorthandPropertyAssignment(parent);
  const isKey = ts.isBindingElement(parent) && parent.propertyName === node;
  const isLabel = ts.isLabeledStatement(parent) || ts.isBreakOrContinueStatement(parent);
  if (isName || isKey || isLabel || ts.isPartOfTypeNode(node) || ts.isTypeQueryNode(parent)) return undefined;
  const symbol = checker.resolveName(text, node, ts.SymbolFlags.Value, false);
  // The one import is the role's own class, which is there only as a type.
  const isRoleClass = symbol !== undefined && (symbol.flags & ts.SymbolFlags.Alias) !== 0;
  const isGlobal = text === 'globalThis' || isRoleClass || symbol?.valueDeclaration?.getSourceFile().isDeclarationFile;
  return isGlobal && !STANDARD_GLOBALS.includes(text) && !exported.includes(text)
    ? `${text} does not exist in the sandbox.`
    : undefined;
}

function accessProblem(
  node: ts.PropertyAccessExpression | ts.ElementAccessExpression,
  checker: ts.TypeChecker,
  declaration: ts.ClassDeclaration,
): string | undefined {
  if (node.getText() === 'Math.random')
    return "Math.random does not exist in the sandbox. Use the base class's own source of chance.";
  const receiver = node.expression;
  if (receiver.kind === ts.SyntaxKind.ThisKeyword || receiver.kind === ts.SyntaxKind.SuperKeyword) return undefined;
  if (checker.getTypeAtLocation(receiver).flags & ts.TypeFlags.Any)
    return 'This value has the type `any`, which defeats the type check.';
  const key = ts.isPropertyAccessExpression(node) ? node.name : node.argumentExpression;
  const isNamed = ts.isPropertyAccessExpression(node) || ts.isStringLiteralLike(key);
  return isNamed && checker.getSymbolAtLocation(key)?.valueDeclaration?.parent === declaration
    ? OWN_MEMBERS
    : undefined;
}

function destructuresOwnMember(
  { initializer, name }: ts.VariableDeclaration,
  { members }: ts.ClassDeclaration,
): boolean {
  if (initializer?.kind !== ts.SyntaxKind.ThisKeyword || !ts.isObjectBindingPattern(name)) return false;
  return name.elements.some((element) =>
    members.some((member) => member.name?.getText() === (element.propertyName ?? element.name).getText()),
  );
}

/** `exported` is what the world's API module exports. Its other declarations are there only as types. */
export function refuseUnreachable(
  declaration: ts.ClassDeclaration,
  checker: ts.TypeChecker,
  exported: readonly string[],
  source: string,
): void {
  const problemWith = (node: ts.Node): string | undefined => {
    if (ts.isIdentifier(node)) return globalProblem(node, checker, exported);
    if (ts.isVariableDeclaration(node)) return destructuresOwnMember(node, declaration) ? OWN_MEMBERS : undefined;
    const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    return isAccess ? accessProblem(node, checker, declaration) : undefined;
  };
  for (const member of declaration.members) {
    walk(member, (node) => {
      const problem = problemWith(node);
      if (problem) throw refusalAt('type', source, node.getStart(), problem);
    });
  }
}
