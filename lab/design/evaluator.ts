// The paper's evaluator, as far as rules take it: the check, the trial, interest and novelty. A person comes after.
import type { Engine } from '../../engine/engine.ts';
import { DeltaError } from '../../engine/errors.ts';
import type { Refused } from '../../engine/growth.ts';
import { wholeNumber } from '../../engine/options.ts';
import type { Role } from '../../engine/role.ts';
import { type Interest, interestOf, interestTags } from '../interest.ts';
import type { Rejection } from '../pool.ts';
import type { SuiteRole } from '../suite.ts';
import type { Novelty, Shape } from './novelty.ts';

const DEFAULT_MIN_TAGS = 2;
const DEFAULT_MIN_NOVELTY = 0.25;

export interface Thresholds {
  /** The fewest Tags of Interest. Default: the world's. */
  readonly minTags?: number;
  /** From 0 to 1. Default: 0.25. */
  readonly minNovelty?: number;
}

export interface Appraisal extends Interest, Novelty {
  /** Set if a filter rejects the role. */
  readonly rejection?: Rejection;
}

/** With an `id`, it is not compared with the pool's role of that id. */
export type Contender = Pick<SuiteRole, 'settings' | 'steps'> & { readonly id?: string };

const sourcesOf = ({ steps }: Contender): string[] => steps.map(({ reference = '' }) => reference);

/** A wish that the coder declines is the script's fault. The laws are part of the trial. */
export function rejectionOf({ reason, trial }: Refused, stepIndex: number): Rejection {
  const filter = trial ? 'trial' : reason.code === 'declined' ? 'script' : 'check';
  return { filter, message: `Step ${stepIndex + 1}: ${reason.message}` };
}

/** The fault of a script or of its birth settings, as a rejection. Anything else is thrown on. */
export function scriptRejection(error: unknown): Rejection {
  if (error instanceof DeltaError && error.kind === 'input') return { filter: 'script', message: error.message };
  throw error;
}

/**
 * @example
 * const evaluator = new Evaluator(engine, await loadPool(world, 'seeds'));
 * const { tags, novelty, rejection } = await evaluator.judge({ settings, steps });
 */
export class Evaluator<Birth = unknown, Settings = Birth> {
  readonly minTags: number;
  readonly minNovelty: number;
  private readonly engine: Engine<Birth, Settings>;
  private readonly pool = new Map<string, { readonly role: SuiteRole; shapes?: readonly Shape[] }>();

  constructor(engine: Engine<Birth, Settings>, pool: readonly SuiteRole[], thresholds: Thresholds = {}) {
    const { world } = engine;
    const { length } = interestTags(world);
    const { minTags = world.design?.minTags ?? Math.min(DEFAULT_MIN_TAGS, length), minNovelty = DEFAULT_MIN_NOVELTY } =
      thresholds;
    if (!(minNovelty >= 0 && minNovelty <= 1))
      throw new DeltaError('input', 'bad-option', `minNovelty must be from 0 to 1, not ${minNovelty}.`);
    this.minTags = wholeNumber(minTags, 'minTags', 0, length);
    this.minNovelty = minNovelty;
    this.engine = engine;
    for (const role of pool) this.add(role);
  }

  /** The roles that novelty is measured against. */
  get roles(): SuiteRole[] {
    return [...this.pool.values()].map(({ role }) => role);
  }

  /** It takes the place of a role with the same id. */
  add(role: SuiteRole): void {
    this.pool.set(role.id, { role });
  }

  remove(id: string): void {
    this.pool.delete(id);
  }

  /** Every filter but the person, in order. The first that fails is named. */
  async judge(contender: Contender): Promise<Appraisal> {
    const rejection = await this.prove(contender);
    return { ...(await this.rate(contender)), ...(rejection && { rejection }) };
  }

  /** Interest and novelty alone, for a role that is known to run. */
  async rate(contender: Contender): Promise<Appraisal> {
    const { noveltyOf, shapesOf } = await import('./novelty.ts');
    const sources = sourcesOf(contender);
    const others = [...this.pool].filter(([id]) => id !== contender.id);
    const shapes = others.map(([id, entry]) => {
      entry.shapes ??= shapesOf(sourcesOf(entry.role));
      return [id, entry.shapes] as const;
    });
    const scores = { ...(await interestOf(this.engine.world, sources)), ...noveltyOf(shapesOf(sources), shapes) };
    const rejection = this.shortfallOf(scores);
    return { ...scores, ...(rejection && { rejection }) };
  }

  private shortfallOf({ tags, novelty, nearest }: Appraisal): Rejection | undefined {
    if (tags.length < this.minTags) {
      const message = `It has ${tags.length} of the ${this.minTags} tags needed: ${tags.join(', ') || 'none'}.`;
      return { filter: 'interest', message };
    }
    if (novelty >= this.minNovelty) return undefined;
    const likeness = nearest ? ` It is most like ${nearest}.` : '';
    return { filter: 'novelty', message: `Its novelty is ${novelty}, and ${this.minNovelty} is needed.${likeness}` };
  }

  private async prove(contender: Contender): Promise<Rejection | undefined> {
    let role: Role<Birth>;
    try {
      role = await this.engine.create(contender.settings as Settings);
    } catch (error) {
      return scriptRejection(error);
    }
    for (const [index, source] of sourcesOf(contender).entries()) {
      const result = await this.engine.apply(role, source);
      if (result.status === 'refused') return rejectionOf(result, index);
      role = result.role;
    }
    return undefined;
  }
}
