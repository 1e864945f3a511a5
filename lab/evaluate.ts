import type { Engine } from '../engine/engine.ts';
import { DeltaError } from '../engine/errors.ts';
import { releaseVersion } from '../engine/release.ts';
import type { ChatModel } from '../proxy/index.ts';
import type { Contestant } from './ask.ts';
import { headerFor, type RunOptions, runExperiment } from './experiment.ts';
import type { Run } from './run-format.ts';
import type { Suite } from './suite.ts';

export interface EvaluateOptions<Birth> extends RunOptions {
  readonly proxy: Contestant<Birth>;
  /** Also scores Acc as the paper does. */
  readonly judge?: ChatModel;
  /** How often each step is asked. Default: 1. */
  readonly repeats?: number;
}

/** Scores a proxy on a suite. The engine's `repairs` and `retrieval` are the ablations. */
export async function evaluate<Birth, Settings>(
  engine: Engine<Birth, Settings>,
  suite: Suite,
  { proxy, judge, repeats = 1, ...options }: EvaluateOptions<Birth>,
): Promise<Run> {
  if (proxy === 'reference') refuseWithoutReferences(suite);
  const header = await headerFor('eval', { engine, judge }, proxy, suite, repeats);
  return runExperiment({ ...options, engine, judge, header, answers: proxy });
}

export function refuseWithoutReferences({ name, roles }: Suite): void {
  if (roles.every(({ steps }) => steps.every(({ reference }) => reference !== undefined))) return;
  throw new DeltaError('input', 'no-reference', `${name} has no TypeScript references to answer with.`);
}

/** Scores a run's stored replies by today's engine and judge, into a new file. No proxy is asked. */
export function rescore<Birth, Settings>(
  engine: Engine<Birth, Settings>,
  run: Run,
  { judge, ...options }: RunOptions & { readonly judge?: ChatModel },
): Promise<Run> {
  const { conditions } = run.header;
  if (conditions.world.name !== engine.world.name) {
    throw new DeltaError(
      'input',
      'foreign-run',
      `This run belongs to the world "${conditions.world.name}", not "${engine.world.name}".`,
    );
  }
  const header = {
    ...run.header,
    conditions: { ...conditions, release: releaseVersion(), judge: judge?.model ?? conditions.judge },
  };
  // A judge that is named gives verdicts of its own. Otherwise the stored ones are kept.
  const withoutVerdicts = run.steps.map((step) => ({ ...step, first: null, final: null }));
  return runExperiment({
    ...options,
    engine,
    judge,
    header,
    answers: judge ? { ...run, steps: withoutVerdicts } : run,
  });
}
