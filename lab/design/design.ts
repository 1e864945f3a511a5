// The paper's co-design: prototype → role script → increments → evaluator → pool, which feeds the roles after it.
import PQueue from 'p-queue';
import type { Engine } from '../../engine/engine.ts';
import { DeltaError, type Reason } from '../../engine/errors.ts';
import { MAX_SEED } from '../../engine/limits.ts';
import { wholeNumber } from '../../engine/options.ts';
import type { WishProxy } from '../../engine/proxy.ts';
import type { Prototype } from '../../engine/world.ts';
import { type ChatModel, ModelError } from '../../proxy/index.ts';
import { outageOf } from '../ask.ts';
import { DESIGN_VERSION, type Design, type Rejection } from '../pool.ts';
import { MAX_ROLES } from '../suite.ts';
import { writeCode } from './coder.ts';
import { writeScript } from './designer.ts';
import { type Remember, readDraft } from './draft.ts';
import { Evaluator, type Thresholds } from './evaluator.ts';
import { type Entry, type OpenPool, type PoolFolder, withPool } from './pool-folder.ts';
import { checkedPrototype } from './prototypes.ts';
import { nameOf, putToPerson, type Reviewer, type Settled } from './review.ts';
import { digestOf, shuffled } from './sample.ts';
import { scriptIn, scriptInstructions } from './script.ts';

const MAX_EXAMPLES = 20;

export interface DesignOptions<Birth = unknown> extends Thresholds {
  /** The folder. What it holds is not designed again, and no reply that it holds is asked for again. */
  readonly pool: string;
  readonly prototypes: readonly Prototype[];
  /** Writes the scripts. */
  readonly designer: ChatModel;
  /** Writes the increments. Default: the engine's proxy. */
  readonly coder?: WishProxy<Birth>;
  /** Without it, roles enter the pool unreviewed. */
  readonly review?: Reviewer;
  /** Marks the roles as the paper's baseline, which has no review. */
  readonly synthetic?: boolean;
  /** How often each prototype is used. A round begins when the one before is settled. Default: 1. */
  readonly rounds?: number;
  /** Roles of the pool in the coder's prompt. Default: 5. */
  readonly examples?: number;
  /** Chooses the examples. Default: 1. */
  readonly seed?: number;
  /** Roles at once. Default: 4. */
  readonly concurrency?: number;
  /** No model is called once this call of `design` has spent so many tokens. */
  readonly maxTokens?: number;
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: DesignEvent) => void;
  /** Called if another process is writing the pool. */
  readonly onWait?: () => void;
}

/** What came of one prototype in one round. `id` is the role's folder within the pool. */
export type Designed = { readonly prototype: string; readonly round: number } & (
  | { readonly status: 'accepted'; readonly id: string; readonly reviewed: boolean }
  | ({ readonly status: 'rejected'; readonly id: string } & Rejection)
  /** For the token cap, a reviewer who quit, or a failure of the service. The next run goes on with it. */
  | { readonly status: 'unfinished'; readonly reason: Reason }
);

export type DesignEvent =
  | { readonly stage: 'start'; readonly done: number; readonly total: number }
  | { readonly stage: 'script'; readonly prototype: string }
  | { readonly stage: 'code'; readonly prototype: string; readonly step: number; readonly steps: number }
  | {
      readonly stage: 'settled';
      readonly role: Designed;
      readonly done: number;
      readonly total: number;
      readonly tokens: number;
    };

export interface DesignResult {
  /** In the order of the rounds and prototypes, with those of earlier runs. */
  readonly roles: readonly Designed[];
  /** What this run spent. */
  readonly tokens: number;
  readonly calls: number;
}

interface Task {
  readonly key: string;
  readonly prototype: Prototype;
  readonly round: number;
}

const CAPPED: Reason = { code: 'token-cap', message: 'The token cap was reached.' };
const QUIT: Reason = { code: 'quit', message: 'The review was ended.' };

/** Leaves a role unfinished from any depth of the engine's loop. */
class Halt extends Error {}

const listed = (names: readonly string[]): string => [...new Set(names)].join(', ');

function designedOf({ prototype, round }: Task, id: string, { rejection, reviewed }: Design): Designed {
  const outcome = rejection ? { status: 'rejected' as const, ...rejection } : { status: 'accepted' as const, reviewed };
  return { prototype: prototype.title, round, id, ...outcome };
}

class DesignRun {
  private readonly engine: Engine;
  private readonly options: DesignOptions & Required<Pick<DesignOptions, 'coder' | 'examples' | 'seed' | 'maxTokens'>>;
  private readonly folder: PoolFolder;
  private readonly evaluator: Evaluator;
  /** One at a time, so that two alike cannot both be new, and a person sees one role. */
  private readonly admissions = new PQueue({ concurrency: 1 });
  private hasQuit = false;
  private failure: { error: unknown } | undefined;
  private tokens = 0;
  private calls = 0;

  constructor(engine: Engine, options: DesignRun['options'], { folder, roles, seeds }: OpenPool) {
    this.engine = engine;
    this.options = options;
    this.folder = folder;
    this.evaluator = new Evaluator(engine, [...seeds, ...roles], options);
  }

  async run(rounds: readonly Task[][], stored: OpenPool['roles'], queue: PQueue): Promise<DesignResult> {
    const { onEvent, signal } = this.options;
    const tasks = rounds.flat();
    const known = new Map([...(await this.folder.rejected()), ...stored].map((role) => [role.design?.key, role]));
    const outcomes = new Map<Task, Designed>();
    for (const task of tasks) {
      const role = known.get(task.key);
      if (role?.design) outcomes.set(task, designedOf(task, role.id, role.design));
    }
    const total = tasks.length;
    let done = outcomes.size;
    onEvent?.({ stage: 'start', done, total });

    const take = async (task: Task): Promise<void> => {
      const role = await this.settle(task);
      outcomes.set(task, role);
      if (role.status !== 'unfinished') done++;
      onEvent?.({ stage: 'settled', role, done, total, tokens: this.tokens });
    };
    // Calls under way are still stored after an error, since they are paid for.
    const fail = (error: unknown): void => {
      this.failure ??= { error };
    };
    for (const round of rounds) {
      const open = round.filter((task) => !outcomes.has(task));
      await Promise.all(open.map((task) => queue.add(() => take(task).catch(fail))));
    }
    signal?.throwIfAborted();
    if (this.failure) throw this.failure.error;
    return { roles: tasks.map((task) => outcomes.get(task) as Designed), tokens: this.tokens, calls: this.calls };
  }

  private async settle(task: Task): Promise<Designed> {
    try {
      this.haltIfEnded();
      const entry = await this.write(task);
      return await this.admissions.add(() => this.admit(task, entry));
    } catch (error) {
      // A disk that takes no reply must not be paid for again and again.
      if (error instanceof DeltaError && error.kind === 'machine') throw error;
      const reason = error instanceof Halt ? (this.hasQuit ? QUIT : CAPPED) : outageOf(error);
      return { prototype: task.prototype.title, round: task.round, status: 'unfinished', reason };
    }
  }

  private haltIfEnded(): void {
    this.options.signal?.throwIfAborted();
    if (this.failure) throw this.failure.error;
    if (this.hasQuit) throw new Halt();
  }

  private async write({ key, prototype }: Task): Promise<Entry> {
    const { engine } = this;
    const { designer, coder, synthetic, seed, signal, onEvent } = this.options;
    const draft = await readDraft(this.folder.draftPath(key), prototype.title);
    const remember = (async (question, ask) => {
      const stored = draft.replies[question];
      if (stored) return stored;
      this.haltIfEnded();
      if (this.tokens >= this.options.maxTokens) throw new Halt();
      if (question.startsWith('script')) onEvent?.({ stage: 'script', prototype: prototype.title });
      const reply = await ask().catch((error: unknown) => {
        if (error instanceof ModelError) this.tokens += (error.usage?.input ?? 0) + (error.usage?.output ?? 0);
        throw error;
      });
      this.tokens += reply.tokens;
      this.calls++;
      draft.replies[question] = reply;
      await this.folder.saveDraft(key, draft);
      return reply;
    }) satisfies (...args: Parameters<Remember>) => unknown as Remember;
    const sample = (purpose: string) => shuffled(this.evaluator.roles, ({ id }) => `${seed} ${key} ${purpose} ${id}`);

    const example = sample('script').find((role) => scriptIn(engine.world, role) !== undefined);
    const commission = { designer, prototype, example: example && scriptIn(engine.world, example), remember, signal };
    const scripted = await writeScript(engine, commission);
    const source = synthetic ? 'synthetic' : 'co-designed';
    const design: Design = {
      version: DESIGN_VERSION,
      source,
      key,
      prototype,
      reviewed: false,
      designer: listed(scripted.by),
    };
    if ('rejection' in scripted) {
      const { rejection, reply } = scripted;
      return { settings: undefined, steps: [], design: { ...design, script: null, reply, rejection } };
    }

    const { script } = scripted;
    const examples = sample('code')
      .filter(({ steps }) => steps[0]?.reference)
      .slice(0, this.options.examples);
    const onStep = (index: number): void =>
      onEvent?.({ stage: 'code', prototype: prototype.title, step: index + 1, steps: script.wishes.length });
    const { by, steps, rejection } = await writeCode(engine, { coder, script, examples, remember, signal, onStep });
    return {
      settings: script.settings,
      steps,
      design: { ...design, coder: listed(by), script: script.data, rejection },
    };
  }

  private async admit(task: Task, written: Entry): Promise<Designed> {
    const entry = written.design.rejection ? written : await this.appraised(written);
    const name = entry.settings === undefined ? task.prototype.title : nameOf(this.engine.world, entry);
    const id = await this.folder.add(name, entry);
    if (!entry.design.rejection) this.evaluator.add({ id, ...entry });
    return designedOf(task, id, entry.design);
  }

  private async appraised(entry: Entry): Promise<Entry> {
    const { review } = this.options;
    let settled: Settled | undefined = { entry, appraisal: await this.evaluator.rate(entry) };
    if (review && !settled.appraisal.rejection) {
      this.haltIfEnded();
      settled = await putToPerson(this.engine.world, this.evaluator, review, settled);
    }
    if (!settled) {
      this.hasQuit = true;
      throw new Halt();
    }
    const { tags, novelty, rejection = settled.entry.design.rejection } = settled.appraisal;
    return { ...settled.entry, design: { ...settled.entry.design, tags, novelty, rejection } };
  }
}

/** An article is the same prototype after it has been edited, and a file is not. */
function roundsOf({ prototypes, synthetic = false, rounds = 1 }: DesignOptions): Task[][] {
  const distinct = new Map(
    prototypes.map(checkedPrototype).map((each) => [digestOf(each.url ?? [each.title, each.text]), each]),
  );
  if (distinct.size === 0) throw new DeltaError('input', 'no-prototypes', 'There is no prototype to design from.');
  if (wholeNumber(rounds, 'rounds', 1, MAX_ROLES) * distinct.size > MAX_ROLES)
    throw new DeltaError('input', 'too-large', `A pool has at most ${MAX_ROLES} roles.`);
  return Array.from({ length: rounds }, (_, index) =>
    [...distinct].map(([digest, prototype]) => ({
      key: digestOf(digest, synthetic, index),
      prototype,
      round: index + 1,
    })),
  );
}

/**
 * Designs a role from each prototype, and adds those that pass the evaluator to a pool.
 *
 * @example
 * await design(engine, { pool: 'pool', prototypes: await readPrototypes('animals'), designer: anthropicModel() });
 */
export async function design<Birth, Settings>(
  given: Engine<Birth, Settings>,
  options: DesignOptions<Birth>,
): Promise<DesignResult> {
  const engine = given as Engine;
  const { pool, onWait, coder = engine.proxy, examples = 5, seed = 1, concurrency = 4, maxTokens } = options;
  if (!coder) throw new DeltaError('input', 'no-proxy', 'Give design a coder, or the engine a proxy.');
  if (options.synthetic && options.review)
    throw new DeltaError('input', 'bad-option', 'Synthetic data is made without a review.');
  const checked = {
    ...options,
    coder: coder as WishProxy,
    examples: wholeNumber(examples, 'examples', 0, MAX_EXAMPLES),
    seed: wholeNumber(seed, 'seed', 0, MAX_SEED),
    maxTokens: maxTokens === undefined ? Infinity : wholeNumber(maxTokens, 'maxTokens', 1, Number.MAX_SAFE_INTEGER),
  };
  const queue = new PQueue({ concurrency: wholeNumber(concurrency, 'concurrency', 1, 256) });
  const rounds = roundsOf(checked);
  // A world that cannot design fails here, before a folder is made.
  scriptInstructions(engine.world);
  return withPool(engine.world, { pool, onWait, create: true }, (open) =>
    new DesignRun(engine, checked, open).run(rounds, open.roles, queue),
  );
}
