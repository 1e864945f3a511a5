// Mends what is not worth a repair. Every line keeps its number.
import { ts } from '#ts-morph';
import { applyEdits, type Edit, insert, removeWord } from '../source/edits.ts';
import { classOf } from '../source/patch.ts';
import type { Signature } from '../source/signature.ts';
import { modifierOf, parseSource, refuse, spanOf } from '../source/syntax.ts';

export interface Surroundings {
  readonly className: string;
  /** Other names that can only mean the role: the base class, and the talents' classes. */
  readonly aliases: ReadonlySet<string>;
  /** Names that an increment has without importing them. */
  readonly supplied: ReadonlySet<string>;
  signatureOf(member: string): Signature | undefined;
}

function blank(node: ts.Node): Edit {
  return { ...spanOf(node), text: node.getText().replace(/[^\n]/g, '') };
}

function dropImport(node: ts.ImportDeclaration, { supplied, aliases, className }: Surroundings): Edit {
  const { name, namedBindings } = node.importClause ?? {};
  const names =
    namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements.map((each) => each.name) : [];
  if (name) names.push(name);
  const foreign = names.find(({ text }) => !supplied.has(text) && !aliases.has(text) && text !== className);
  if (foreign || names.length === 0) {
    refuse('forbidden', foreign ?? node, 'Nothing can be imported. Use only the declarations that the game supplies.');
  }
  return blank(node);
}

function fixParent(declaration: ts.ClassDeclaration, { className, aliases }: Surroundings): Edit[] {
  const [clause, other] = declaration.heritageClauses ?? [];
  const parent = clause?.token === ts.SyntaxKind.ExtendsKeyword && !other ? clause.types[0] : undefined;
  if (parent?.getText() === className) return [];
  if (parent && aliases.has(parent.getText())) return [{ ...spanOf(parent), text: className }];
  return refuse(
    'shape',
    parent ?? declaration.name ?? declaration,
    `The class must be declared with \`extends ${className}\`.`,
  );
}

/** Without its result type, an override that returns 'Fire' would be taken to return any string. */
function fillTypes(member: ts.ClassElement, surroundings: Surroundings): Edit[] {
  if (!ts.isMethodDeclaration(member) || !ts.isIdentifier(member.name)) return [];
  const signature = surroundings.signatureOf(member.name.text);
  if (signature?.kind !== 'method') return [];
  const edits = member.parameters.flatMap((parameter, index) => {
    const rest = signature.parameters.slice(index);
    const type = parameter.dotDotDotToken ? !rest.includes(null) && `[${rest.join(', ')}]` : rest[0];
    return type && !parameter.type ? [insert((parameter.questionToken ?? parameter.name).end, `: ${type}`)] : [];
  });
  const closing = member.getChildren().find(({ kind }) => kind === ts.SyntaxKind.CloseParenToken);
  if (closing && signature.result && !member.type) edits.push(insert(closing.end, `: ${signature.result}`));
  return edits;
}

export function tidy(written: string, surroundings: Surroundings): string {
  const source = written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const file = parseSource(source);
  const declaration = classOf(file);
  const edits = [
    ...fixParent(declaration, surroundings),
    ...declaration.members.flatMap((member) => fillTypes(member, surroundings)),
  ];
  for (const statement of file.statements) {
    if (ts.isImportDeclaration(statement)) edits.push(dropImport(statement, surroundings));
    const exportsName = ts.isExportAssignment(statement) && ts.isIdentifier(statement.expression);
    if (exportsName || (ts.isExportDeclaration(statement) && !statement.moduleSpecifier)) edits.push(blank(statement));
  }
  for (const kind of [ts.SyntaxKind.ExportKeyword, ts.SyntaxKind.DefaultKeyword]) {
    const modifier = modifierOf(declaration, kind);
    if (modifier) edits.push(removeWord(source, spanOf(modifier)));
  }
  return applyEdits(source, edits);
}
