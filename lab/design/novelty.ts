// How far a role's code is from the pool's, talent by talent: a reskin is not new, and nor is a mix of old talents.
import { ts } from '#ts-morph';
import { walk } from '../../engine/source/syntax.ts';
import { membersOf, nameOf, pathOf } from './code-facts.ts';

const RUN_LENGTH = 4;

/** The runs of syntax nodes in a talent, without numbers, strings, types or names of its author's choosing. */
export type Shape = ReadonlySet<string>;

export interface Novelty {
  /** From 0, if each talent has a double in the pool, to 1. */
  readonly novelty: number;
  /** The role that it owes most to. */
  readonly nearest?: string;
}

function isOverride(member: ts.ClassElement): boolean {
  let callsSuper = false;
  walk(member, (node) => {
    callsSuper ||= ts.isPropertyAccessExpression(node) && pathOf(node) === `super.${nameOf(member)}`;
  });
  return callsSuper;
}

function wordsOf(node: ts.Node, ownNames: ReadonlySet<string>, words: string[]): void {
  if (ts.isTypeNode(node) || ts.isModifierLike(node) || ts.isParameter(node)) return;
  if (ts.isIdentifier(node)) {
    const { parent } = node;
    const canBeWorlds = ts.isPropertyAccessExpression(parent) || ts.isObjectLiteralElement(parent);
    words.push(canBeWorlds && parent.name === node && !ownNames.has(node.text) ? node.text : 'name');
  } else if (ts.isLiteralExpression(node)) words.push('literal');
  else if (!ts.isBlock(node) && !ts.isExpressionStatement(node) && !ts.isParenthesizedExpression(node))
    words.push(String(node.kind));
  node.forEachChild((child) => wordsOf(child, ownNames, words));
}

export function shapesOf(sources: readonly string[]): Shape[] {
  const talents = sources.map(membersOf);
  const own = talents.flat().filter((member) => !isOverride(member));
  const ownNames = new Set(own.map(nameOf));
  return talents.map((members) => {
    const runs = members.flatMap((member) => {
      const words: string[] = [];
      wordsOf(member, ownNames, words);
      return words.map((_, start) => words.slice(start, start + RUN_LENGTH).join(' '));
    });
    return new Set(runs);
  });
}

export function jaccard(first: Shape, second: Shape): number {
  let shared = 0;
  for (const run of first) if (second.has(run)) shared++;
  return shared && shared / (first.size + second.size - shared);
}

/** Each talent is as old as its likeness to the closest one in the pool, and counts by its size. */
export function noveltyOf(shapes: readonly Shape[], pool: Iterable<readonly [string, readonly Shape[]]>): Novelty {
  const closest = shapes.map((shape) => ({ shape, id: '', likeness: 0 }));
  for (const [id, others] of pool) {
    for (const match of closest) {
      const likeness = Math.max(0, ...others.map((other) => jaccard(match.shape, other)));
      if (likeness > match.likeness) Object.assign(match, { id, likeness });
    }
  }
  const owed = new Map<string, number>();
  for (const { shape, id, likeness } of closest) owed.set(id, (owed.get(id) ?? 0) + likeness * shape.size);
  const size = shapes.reduce((sum, shape) => sum + shape.size, 0);
  const old = [...owed.values()].reduce((sum, part) => sum + part, 0);
  const nearest = [...owed].sort(([, first], [, second]) => second - first)[0]?.[0];
  return { novelty: size && Math.round(100 * (1 - old / size)) / 100, ...(nearest && { nearest }) };
}
