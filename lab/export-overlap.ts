// Finds what training data shares with the suites that a tuned model will be scored on.
import { ts } from '#ts-morph';
import { DeltaError } from '../engine/errors.ts';
import { talentKey } from '../engine/role.ts';
import { classOf, patchOf } from '../engine/source/patch.ts';
import { Refusal } from '../engine/source/refusal.ts';
import { parseSource, walk } from '../engine/source/syntax.ts';
import type { World } from '../engine/world.ts';
import { jaccard } from './design/novelty.ts';
import type { Suite } from './suite.ts';

/** Runs of letters and not words, since some scripts put no spaces between those. */
const WISH_RUN = 5;
const CODE_RUN = 3;
/** Jaccard indices. Any two increments share more than any two wishes do, so code needs the higher one. */
const SAME_WISH = 2 / 3;
const SAME_CODE = 0.8;

type Runs = ReadonlySet<string>;

export interface Overlap {
  readonly code: 'same-role' | 'same-wish' | 'same-code';
  /** Names the suite's role or step. */
  readonly message: string;
}

function runsOf(items: readonly string[], length: number): Runs {
  const count = items.length === 0 ? 0 : Math.max(1, items.length - length + 1);
  return new Set(Array.from({ length: count }, (_, start) => items.slice(start, start + length).join(' ')));
}

function wishRuns(wish: string): Runs {
  return runsOf(talentKey(wish).match(/[\p{L}\p{M}\p{N}]/gu) ?? [], WISH_RUN);
}

/** What the members do, without what a copy is free to change: comments, layout, types and the names it chose. */
function codeRuns(source: string): Runs {
  const { summary, members } = patchOf(source);
  const { members: nodes } = classOf(parseSource(source));
  const inherited = members.flatMap(({ references }) => references.filter(({ viaSuper }) => viaSuper));
  const chosen = new Set([summary.name, ...members.map(({ name }) => name)]);
  for (const { name } of inherited) chosen.delete(name);
  const words: string[] = [];
  const read = (node: ts.Node): void => {
    if (ts.isTypeNode(node) || ts.isModifier(node)) return;
    if (ts.isIdentifier(node) || ts.isLiteralExpression(node)) words.push(chosen.has(node.text) ? '_' : node.text);
    else if (ts.isToken(node)) words.push(node.getText());
    else if (ts.isPrefixUnaryExpression(node)) words.push(`prefix ${node.operator}`);
    node.forEachChild(read);
  };
  for (const member of nodes) {
    walk(member, (node) => {
      if (ts.isParameter(node) || ts.isVariableDeclaration(node)) chosen.add(node.name.getText());
    });
  }
  nodes.forEach(read);
  return runsOf(words, CODE_RUN);
}

function referenceRuns(place: string, reference: string | undefined): Runs {
  try {
    return reference === undefined ? new Set() : codeRuns(reference);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new DeltaError('input', 'bad-suite', `The reference of ${place} is refused. ${error.reason.message}`);
  }
}

export class HeldOut {
  private readonly roles = new Map<string, string>();
  private readonly steps: { readonly place: string; readonly wish: Runs; readonly code: Runs }[] = [];

  constructor(world: World, suites: readonly Suite[]) {
    for (const suite of suites) {
      for (const { id, settings, steps } of suite.roles) {
        this.roles.set(talentKey(world.nameOf(world.birth(settings))), `${suite.name}/${id}`);
        for (const [index, { wish, reference }] of steps.entries()) {
          const place = `${suite.name}/${id}, step ${index + 1}`;
          this.steps.push({ place, wish: wishRuns(wish), code: referenceRuns(place, reference) });
        }
      }
    }
  }

  ofRole(name: string): Overlap | undefined {
    const place = this.roles.get(talentKey(name));
    return place === undefined ? undefined : { code: 'same-role', message: `The role has the name of ${place}.` };
  }

  /** `source` has passed the check. */
  ofStep(wish: string | null, source: string): Overlap | undefined {
    const [ownWish, ownCode] = [wishRuns(wish ?? ''), codeRuns(source)];
    const byWish = this.steps.find((step) => jaccard(ownWish, step.wish) >= SAME_WISH);
    if (byWish) return { code: 'same-wish', message: `The wish is nearly that of ${byWish.place}.` };
    const byCode = this.steps.find((step) => jaccard(ownCode, step.code) >= SAME_CODE);
    return byCode && { code: 'same-code', message: `The code is nearly that of ${byCode.place}.` };
  }
}
