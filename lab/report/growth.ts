import { PROMPT_BUDGET } from '../../engine/tokens.ts';
import type { StepRecord } from '../run-format.ts';
import { firstPromptTokens, lifetimesOf } from '../scale.ts';
import { type Line, lineChart } from './charts.ts';
import { type Html, html } from './html.ts';
import { conditionsText, type ListedRun, runTitle } from './listed-run.ts';

/** Kaplan and Meier's curve, in percent: a role that was stopped or reached the end counts for as long as it was seen. */
export function survival(lives: readonly { readonly until: number; readonly failed: boolean }[]): Line['points'] {
  const points: [number, number][] = [[0, 100]];
  let share = 100;
  const sorted = lives.toSorted(
    (first, second) => first.until - second.until || Number(second.failed) - Number(first.failed),
  );
  for (const [index, { until, failed }] of sorted.entries()) {
    points.push([until, share]);
    if (!failed) continue;
    share *= 1 - 1 / (sorted.length - index);
    points.push([until, share]);
  }
  return points;
}

function largestByStep({ steps }: ListedRun, tokensOf: (record: StepRecord) => number): Line['points'] {
  const largest = new Map<number, number>();
  for (const record of steps.filter(({ final }) => final))
    largest.set(record.step + 1, Math.max(largest.get(record.step + 1) ?? 0, tokensOf(record)));
  return [...largest].sort(([first], [second]) => first - second);
}

/** The patchwork experiment. */
export function growthSection(runs: readonly ListedRun[]): Html {
  const grown = runs.map((run) => ({ run, colour: run.colour, lives: lifetimesOf(run) }));
  const bySteps = grown.flatMap(({ colour, lives }): Line[] => [
    { colour, points: survival(lives.map(({ steps, end }) => ({ until: steps, failed: end === 'failed' }))) },
    {
      colour,
      dashed: true,
      points: survival(
        lives.map(({ steps, stepsWithoutRepair: until, end }) => ({
          until,
          failed: until < steps || end === 'failed',
        })),
      ),
    },
  ]);
  const bySize = grown.map(({ colour, lives }) => ({
    colour,
    points: survival(lives.map(({ size, end }) => ({ until: size, failed: end === 'failed' }))),
  }));
  const prompts = runs.flatMap((run): Line[] => [
    { colour: run.colour, points: largestByStep(run, firstPromptTokens) },
    { colour: run.colour, dashed: true, points: largestByStep(run, ({ size }) => size.wholePrompt) },
  ]);
  return html`<h2>Long growth</h2>
<div class="wide"><table><thead><tr><th scope="col">Run</th><th scope="col">Talents granted to each role</th><th scope="col">Before any repair</th><th scope="col">Conditions</th></tr></thead><tbody>
${grown.map(({ run, lives }) => html`<tr><th scope="row">${runTitle(run)}</th><td>${lives.map(({ steps, end }) => `${steps} (${end})`).join(', ')}</td><td>${lives.map((life) => life.stepsWithoutRepair).join(', ')}</td><td>${conditionsText(run)}</td></tr>`)}
</tbody></table></div>
<div class="charts">
${lineChart('Roles still growing, %. Dashed: without repairs', 'Talents', bySteps)}
${lineChart('Roles still growing, %', "Tokens in the role's talents", bySize)}
${lineChart('Estimated prompt tokens. Dashed: without retrieval', 'Step', prompts, { value: PROMPT_BUDGET, label: 'budget' })}
</div>`;
}
