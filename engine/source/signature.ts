import { ts } from 'ts-morph';

export interface Signature {
  readonly kind: 'method' | 'getter' | 'field';
  /** Each parameter's type, where it is written. */
  readonly parameters: readonly (string | null)[];
  readonly result: string | null;
}

export function signatureOf(node: ts.ClassElement): Signature | undefined {
  const text = (type: ts.TypeNode | undefined): string | null => type?.getText().replace(/\s+/g, ' ') ?? null;
  if (ts.isPropertyDeclaration(node)) return { kind: 'field', parameters: [], result: text(node.type) };
  if (ts.isGetAccessor(node)) return { kind: 'getter', parameters: [], result: text(node.type) };
  if (!ts.isMethodDeclaration(node)) return undefined;
  const parameters = node.parameters.map(({ type, questionToken }) =>
    type && questionToken ? `${text(type)} | undefined` : text(type),
  );
  return { kind: 'method', parameters, result: text(node.type) };
}
