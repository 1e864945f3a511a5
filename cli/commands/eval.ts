import type { Command } from 'commander';
import { DeltaError } from '../../engine/errors.ts';
import { refuseExisting } from '../../engine/role-file.ts';
import { evaluate, loadSuite, readRun, rescore, summarize } from '../../lab/index.ts';
import type { ChatModel } from '../../proxy/index.ts';
import { contestantFor, type LabFlags, recorded } from '../lab-run.ts';
import { inline, type Outcome } from '../output.ts';
import { scoresText } from '../views/scores.ts';
import { refuseStrayModel, secondModel, withEngine } from '../wiring.ts';
import { worldFor } from '../world.ts';

interface EvalFlags extends LabFlags {
  readonly suite?: string;
  readonly rescore?: string;
  readonly repeats?: number;
  readonly judge?: true | 'anthropic' | 'openai';
  readonly judgeModel?: string;
  readonly judgeBaseUrl?: string;
}

/** A bare `--judge` is the proxy's own service and model. */
async function judgeFor(flags: EvalFlags): Promise<ChatModel | undefined> {
  const { judge, judgeModel: model, judgeBaseUrl: baseUrl } = flags;
  if (!judge && (model || baseUrl))
    throw new DeltaError('input', 'usage', '--judge-model and --judge-base-url need --judge.');
  return judge && secondModel('judge', flags, { provider: judge === true ? undefined : judge, model, baseUrl });
}

export async function evaluateProxy(flags: EvalFlags, command: Command): Promise<Outcome> {
  refuseStrayModel(command);
  const world = await worldFor(flags);
  const { repairs, retrieval, repeats } = flags;
  const judge = await judgeFor(flags);
  const { run, files } = await withEngine(world, { repairs, retrieval }, async (engine) => {
    if (flags.rescore !== undefined) {
      const earlier = await readRun(flags.rescore);
      if (earlier.header.kind !== 'eval')
        throw new DeltaError('input', 'usage', `${flags.rescore} is a run of scale, not of eval.`);
      if (flags.output !== undefined) refuseExisting(flags.output);
      return recorded(`${earlier.header.conditions.suite.name}-rescored`, flags, (options) =>
        rescore(engine, earlier, { ...options, judge }),
      );
    }
    if (flags.suite === undefined)
      throw new DeltaError('input', 'usage', 'Name a suite: --suite easy, hard or a folder.');
    const [suite, proxy] = await Promise.all([loadSuite(world, flags.suite), contestantFor(world, flags)]);
    return recorded(`${suite.name}-${flags.proxy}`, flags, (options) =>
      evaluate(engine, suite, { ...options, proxy, judge, repeats }),
    );
  });
  const summary = summarize(run);
  return {
    json: { ...summary, files },
    text: () => `${scoresText(run, summary)}\nEach step's wish, patch and difference: ${inline(files.report)}`,
    failed: summary.exe === null && run.steps.some(({ error }) => error),
  };
}
