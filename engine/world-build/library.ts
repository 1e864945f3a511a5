// The language's own declarations, as the check needs them. Each check sets up all globals anew, so fewer are faster.
import { ts } from '#ts-morph';

/** Most of the standard library by size, and none of it in the sandbox. */
export const BULKY_GLOBALS =
  /\b(Intl|Atomics|DataView(Constructor)?|(Big)?(Int|Uint|Float)\d+(Clamped)?Array(Constructor)?)\b/;

/** Decorators are read and never run, so only a context's kind matters. Comparing the rest took a third of each check. */
const DECORATOR_CONTEXT = /^(interface Class\w*DecoratorContext<[\s\S]*?readonly kind: "\w+";)[\s\S]*/;

/** One text without comments. The bulky globals stay only if a world's `declarations` name one. */
export function libraryOf(program: ts.Program, declarations: readonly string[]): string {
  const keepsAll = declarations.some((statement) => BULKY_GLOBALS.test(statement));
  const printer = ts.createPrinter({ removeComments: true });
  const files = program.getSourceFiles().filter((file) => program.isSourceFileDefaultLibrary(file));
  return files
    .flatMap((file) => file.statements.map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, file)))
    .filter((text) => keepsAll || !BULKY_GLOBALS.test(text.split(/[{:=]/, 1)[0] ?? ''))
    .map((text) => text.replace(DECORATOR_CONTEXT, '$1 }'))
    .join('\n');
}
