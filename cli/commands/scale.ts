import type { Command } from 'commander';
import { lifetimesOf, loadSuite, scale } from '../../lab/index.ts';
import { firstPromptTokens } from '../../lab/scale.ts';
import { contestantFor, type LabFlags, recorded } from '../lab-run.ts';
import { indent, inline, type Outcome, plain } from '../output.ts';
import { outageLines, runHeading } from '../views/scores.ts';
import { refuseStrayModel, withEngine } from '../wiring.ts';
import { worldFor } from '../world.ts';

interface ScaleFlags extends LabFlags {
  readonly roles?: number;
  readonly steps?: number;
  readonly seed?: number;
  readonly suite?: string;
}

export async function growPatchworks(flags: ScaleFlags, command: Command): Promise<Outcome> {
  refuseStrayModel(command);
  const world = await worldFor(flags);
  const { repairs, retrieval, roles, steps, seed } = flags;
  const [from, proxy] = await Promise.all([
    flags.suite === undefined ? undefined : loadSuite(world, flags.suite),
    contestantFor(world, flags),
  ]);
  const { run, files } = await withEngine(world, { repairs, retrieval }, (engine) =>
    recorded(`scale-${flags.proxy}`, flags, (options) =>
      scale(engine, { ...options, proxy, roles, steps, seed, from }),
    ),
  );
  const lifetimes = lifetimesOf(run);
  const largest = (tokens: number[]): number => tokens.reduce((most, each) => Math.max(most, each), 0);
  const promptTokens = {
    largest: largest(run.steps.map(firstPromptTokens)),
    largestWithoutRetrieval: largest(run.steps.map(({ size }) => size.wholePrompt)),
  };
  const lines = lifetimes.map(({ role, steps: granted, stepsWithoutRepair, end, reason }) =>
    [
      `${role}: ${end} with ${granted} talents, ${stepsWithoutRepair} of them before any repair`,
      ...(reason ? [indent(plain(reason))] : []),
    ].join('\n'),
  );
  const prompts = `The largest prompt: about ${promptTokens.largest} tokens, and ${promptTokens.largestWithoutRetrieval} without retrieval.`;
  return {
    json: { roles: lifetimes, promptTokens, files },
    text: () =>
      [runHeading(run), ...outageLines(run), ...lines, prompts, `Charts and steps: ${inline(files.report)}`].join('\n'),
    failed: run.steps.length > 0 && run.steps.every(({ error }) => error),
  };
}
