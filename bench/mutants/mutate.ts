// Every small change of five kinds that can be made to an increment's members.
import { ts } from '#ts-morph';
import { STAGES, STATS } from '../../battle/vocabulary.ts';
import { applyEdits } from '../../engine/source/edits.ts';
import { classOf } from '../../engine/source/patch.ts';
import { parseSource, spanOf, walk } from '../../engine/source/syntax.ts';

/** The texts that may stand in a node's place. */
type Operator = (node: ts.Node) => string[];

export interface Mutant {
  readonly kind: Kind;
  readonly source: string;
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

/** A count moves by one, and any other number by a fifth, in both directions. */
function changeNumber(node: ts.Node): string[] {
  if (!ts.isNumericLiteral(node)) return [];
  const value = Number(node.text);
  const values = Number.isInteger(value) && value <= 10 ? [value + 1, value - 1] : [value * 1.2, value * 0.8];
  return values.filter((each) => each >= 0).map((each) => String(Number(each.toFixed(value > 10 ? 0 : 3))));
}

function changeStat(node: ts.Node): string[] {
  if (!ts.isStringLiteral(node) || !STAGES.some((stage) => stage === node.text)) return [];
  return STATS.filter((stat) => stat !== node.text).map((stat) => `'${stat}'`);
}

/** The type check weeds out members that the foe does not have. */
function changeSubject(node: ts.Node): string[] {
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.expression !== node) return [];
  if (node.getText() === 'this.foe') return ['this'];
  return node.kind === ts.SyntaxKind.ThisKeyword && node.parent.name.text !== 'foe' ? ['this.foe'] : [];
}

/** A test is negated or always true, or one side of `&&` or `||` is dropped. */
function changeCondition(node: ts.Node): string[] {
  const { parent } = node;
  const isTest =
    (ts.isIfStatement(parent) && parent.expression === node) ||
    (ts.isConditionalExpression(parent) && parent.condition === node);
  const isJunction =
    ts.isBinaryExpression(node) &&
    [ts.SyntaxKind.AmpersandAmpersandToken, ts.SyntaxKind.BarBarToken].includes(node.operatorToken.kind);
  return [
    ...(isTest ? [`!(${node.getText()})`, 'true'] : []),
    ...(isJunction ? [node.left, node.right].map((operand) => `(${operand.getText()})`) : []),
  ];
}

/** A message is no effect. `super` in an event hook is one only if an earlier talent has that hook. */
function dropEffect(node: ts.Node): string[] {
  return ts.isExpressionStatement(node) && !/^(super\.|this\.say\()/.test(node.getText()) ? ['{}'] : [];
}

const OPERATORS = {
  number: changeNumber,
  stat: changeStat,
  subject: changeSubject,
  condition: changeCondition,
  'dropped effect': dropEffect,
} satisfies Record<string, Operator>;

export type Kind = keyof typeof OPERATORS;
export const KINDS = Object.keys(OPERATORS) as readonly Kind[];

export function mutantsOf(source: string): Mutant[] {
  const file = parseSource(source);
  const mutants: Mutant[] = [];
  const visit = (node: ts.Node): void => {
    const span = spanOf(node);
    for (const kind of KINDS) {
      for (const text of OPERATORS[kind](node)) {
        const { line, character } = file.getLineAndCharacterOfPosition(span.start);
        mutants.push({
          kind,
          source: applyEdits(source, [{ ...span, text }]),
          line: line + 1,
          column: character + 1,
          before: node.getText(),
          after: text,
        });
      }
    }
  };
  for (const member of classOf(file).members) walk(member, visit);
  return mutants;
}
