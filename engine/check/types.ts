import { Project, ts } from 'ts-morph';
import { applyEdits, type Edit, removeWord } from '../source/edits.ts';
import { classOf, type Patch } from '../source/patch.ts';
import { describeAt, Refusal } from '../source/refusal.ts';
import type { Layer, Stack } from '../stack.ts';
import type { Declarations } from '../world-build/declarations.ts';
import { refuseUnreachable } from './reach.ts';

const MOST_ERRORS = 4;
const MAX_ERROR_LENGTH = 500;
/** "Cannot find name", with advice about compiler settings that an increment's author cannot follow. */
const MISSING_LIBRARY = [2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593];
const UNKNOWN_NAME = [2304, 2307, 2503, 2552];
const INCREMENT_DECLARATION = `declare function Increment(options: { name: string; effect: string; replaces?: readonly string[] }):
  (target: unknown, context: ClassDecoratorContext) => void;`;

/** A role's own members that `patch` touches, so that the check costs the same at any number of talents. */
function roleView(stack: Stack, patch: Patch, className: string, baseName: string): string {
  const newest = stack.talents.length - 1;
  const touched = new Set<Layer>();
  const touch = (name: string, index: number): void => {
    const slot = stack.slotOf(name, index);
    const first = stack.slots.get(slot)?.[0];
    if (first && first.index < newest && !stack.base.has(slot)) touched.add(first);
  };
  for (const member of patch.members) for (const { name } of [member, ...member.references]) touch(name, newest);
  // A type that is not written is inferred from the members that the body uses.
  for (const { member, index } of touched) {
    if (member.result === null) for (const { name } of member.references) touch(name, index);
  }
  const members = [...touched].map(
    ({
      member,
      talent: {
        patch: { source },
      },
    }) => {
      const removed = [member.decorator, member.accessibility].flatMap((span) =>
        span ? [removeWord(source, span)] : [],
      );
      return applyEdits(source, removed, member.span);
    },
  );
  return `class ${className} extends ${baseName} {${members.join('\n;')}\n}`;
}

/** Checks one increment at a time against a world's declarations, which stay parsed. */
export class TypeCheck {
  private readonly project: Project;
  private readonly baseName: string;
  private readonly exported: readonly string[];

  constructor({ statements, exported }: Declarations, baseName: string) {
    this.exported = exported;
    this.baseName = baseName;
    this.project = new Project({
      useInMemoryFileSystem: true,
      compilerOptions: {
        target: ts.ScriptTarget.ES2022,
        lib: ['lib.es2023.d.ts'],
        types: [],
        strict: true,
        noResolve: true,
      },
    });
    const ambient = statements.map((statement) =>
      statement.replace(/^(?=(class|function|const|let|var|enum|namespace) )/m, 'declare '),
    );
    this.project.createSourceFile('/world.d.ts', [INCREMENT_DECLARATION, ...ambient].join('\n'));
  }

  /** Names that the declarations use and lack. Each would be `any` in a check. */
  missingNames(): string[] {
    const { compilerNode } = this.project.getSourceFileOrThrow('/world.d.ts');
    const errors = this.project
      .getProgram()
      .compilerObject.getSemanticDiagnostics(compilerNode)
      .filter(({ code }) => UNKNOWN_NAME.includes(code));
    return [
      ...new Set(
        errors.map(({ start = 0, length = 0 }) =>
          compilerNode.text.slice(start, start + length).replace(/^["']|["']$/g, ''),
        ),
      ),
    ];
  }

  /** `stack` ends with the new talent. Throws a `Refusal`. */
  check(stack: Stack, patch: Patch, className: string): void {
    const { source } = patch;
    // The class may be named like one of the world's types, which it must not hide. Its new name is as long, to keep positions.
    const rename: Edit = {
      ...patch.classNameSpan,
      text: '$'.repeat(patch.classNameSpan.end - patch.classNameSpan.start),
    };
    const { project } = this;
    project.createSourceFile('/role.ts', roleView(stack, patch, className, this.baseName), { overwrite: true });
    const file = project.createSourceFile('/increment.ts', `${applyEdits(source, [rename])}\nexport {};`, {
      overwrite: true,
    }).compilerNode;
    const program = project.getProgram().compilerObject;

    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    if (errors.length > 0) {
      const messages = errors.slice(0, MOST_ERRORS).map(({ start = 0, code, messageText }) => {
        const text = ts
          .flattenDiagnosticMessageText(messageText, ' ')
          .replace(/\s+/g, ' ')
          .replace(/'\$+'/g, `'${patch.className}'`);
        const advice = MISSING_LIBRARY.includes(code)
          ? `${text.split('. ')[0]}. It does not exist in the sandbox.`
          : text;
        return describeAt(source, start, advice.slice(0, MAX_ERROR_LENGTH));
      });
      throw new Refusal('type', messages.join('\n'));
    }
    refuseUnreachable(classOf(file), program.getTypeChecker(), this.exported, source);
  }
}
