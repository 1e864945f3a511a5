// Which expressions fuel weighs, because a built-in's work grows with their size. It goes by names, so that the world's
// own code pays nothing. A built-in that is reached under another name is left to the sandbox's limits.
import { ts } from '#ts-morph';
import type { Meter } from '../guest/meter.ts';

type Scale = keyof Meter & `weigh${string}`;

function table(scale: Scale, names: string): [string, Scale][] {
  return names.split(/\s+/).map((name) => [name, scale]);
}

const RECEIVERS = new Map([
  ...table('weighArrays', 'flat join toString toLocaleString'),
  ...table(
    'weigh',
    `concat copyWithin entries every fill filter find findIndex findLast findLastIndex flatMap forEach includes indexOf
    keys lastIndexOf localeCompare map normalize reduce reduceRight replace replaceAll reverse some sort split
    toLowerCase toReversed toSorted toSpliced toUpperCase values with`,
  ),
]);
const ARGUMENTS = new Map([
  ...table('weighAll', 'stringify'),
  ...table('weighArrays', 'String'),
  ...table('weighLength', 'Array Array.from padEnd padStart'),
  ...table('weigh', 'Map Set apply assign concat entries fromEntries keys parse values'),
]);
const RESULTS = new Map(table('weigh', 'repeat replace replaceAll slice splice'));

function nameOf(callee: ts.Expression): string {
  if (ts.isIdentifier(callee)) return callee.text;
  if (!ts.isPropertyAccessExpression(callee)) return '';
  // A world may well have a `from` of its own, whose number is no length.
  if (callee.name.text === 'from') return ts.isIdentifier(callee.expression) ? `${callee.expression.text}.from` : '';
  const { kind } = callee.expression;
  return kind === ts.SyntaxKind.ThisKeyword || kind === ts.SyntaxKind.SuperKeyword ? '' : callee.name.text;
}

/** Wrapping such a link would keep `?.` from skipping the rest of its chain. */
function isInsideChain(node: ts.Node): boolean {
  const { parent } = node;
  const continues = ts.isOptionalChain(parent) && parent.expression === node;
  return continues && ts.isOptionalChain(node) && !('questionDotToken' in parent && parent.questionDotToken);
}

/** In a pattern, `...rest` is assigned to and not read. */
function isPattern(literal: ts.Node): boolean {
  const { parent } = literal;
  if (ts.isBinaryExpression(parent))
    return parent.left === literal && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === literal;
  const isPart = ts.isPropertyAssignment(parent) || ts.isSpreadElement(parent) || ts.isSpreadAssignment(parent);
  return (isPart || ts.isArrayLiteralExpression(parent) || ts.isObjectLiteralExpression(parent)) && isPattern(parent);
}

function scaleOfUse(node: ts.Expression): Scale | undefined {
  const { parent } = node;
  if (ts.isSpreadElement(parent) || ts.isSpreadAssignment(parent))
    return isPattern(parent.parent) ? undefined : 'weigh';
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    const name = nameOf(parent.expression);
    // Only the first argument is a length, and for `Array` only if it is alone.
    const isLength = parent.arguments?.[0] === node && (name !== 'Array' || parent.arguments.length === 1);
    const scale = parent.expression === node || ts.isSpreadElement(node) ? undefined : ARGUMENTS.get(name);
    return scale === 'weigh' || isLength ? scale : undefined;
  }
  const isReceiver = ts.isPropertyAccessExpression(parent) && parent.expression === node;
  const isCalled = isReceiver && ts.isCallExpression(parent.parent) && parent.parent.expression === parent;
  return isCalled ? RECEIVERS.get(nameOf(parent)) : undefined;
}

function scaleOfResult(node: ts.Expression): Scale | undefined {
  if (ts.isCallExpression(node)) return RESULTS.get(nameOf(node.expression));
  if (ts.isTemplateExpression(node)) return ts.isTaggedTemplateExpression(node.parent) ? undefined : 'weighText';
  if (!ts.isBinaryExpression(node) || ts.isNumericLiteral(node.left) || ts.isNumericLiteral(node.right))
    return undefined;
  const { kind } = node.operatorToken;
  return kind === ts.SyntaxKind.PlusToken || kind === ts.SyntaxKind.PlusEqualsToken ? 'weighText' : undefined;
}

/** The meter's method that a node's value passes through, if any. */
export function scaleOf(node: ts.Node): Scale | undefined {
  return ts.isExpression(node) && !isInsideChain(node) ? (scaleOfUse(node) ?? scaleOfResult(node)) : undefined;
}
