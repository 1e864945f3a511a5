// The paper's co-design: prototype → role script → increments → evaluator → pool, which feeds the roles after it.
import PQueue from 'p-queue';
import type { Engine } from '../../engine/engine.ts';
import { DeltaError } from '../../engine/errors.ts';
import { MAX_SEED } from '../../engine/limits.ts';
import { wholeNumber } from '../../engine/options.ts';
import type { WishProxy } from '../../engine/proxy.ts';
import { MAX_ROLES } from '../suite.ts';
import type { DesignOptions, DesignResult, Task } from './contract.ts';
import { Evaluator } from './evaluator.ts';
import { withPool } from './pool-folder.ts';
import { checkedPrototype } from './prototypes.ts';
import { DesignRun } from './run.ts';
import { digestOf } from './sample.ts';
import { scriptInstructions } from './script.ts';

const MAX_EXAMPLES = 20;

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
  // These throw at a bad world or threshold, before a folder is made.
  new Evaluator(engine, [], options);
  scriptInstructions(engine.world);
  return withPool(engine.world, { pool, onWait, create: true }, (open) =>
    new DesignRun(engine, checked, open).run(rounds, open.roles, queue),
  );
}
