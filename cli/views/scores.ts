import type { Run } from '../../lab/run-format.ts';
import { MEASURES, rateText, type Summary, usageText } from '../../lab/summary.ts';
import { colors, inline } from '../output.ts';

export function runHeading({ header: { conditions } }: Run): string {
  return colors.bold(inline(`${conditions.model ?? conditions.proxy} on ${conditions.suite.name}`));
}

export function outageLines({ steps }: Run): string[] {
  const error = steps.find((step) => step.error)?.error;
  return error ? [colors.yellow(inline(`The first failure: ${error.message}`))] : [];
}

export function scoresText(run: Run, summary: Summary): string {
  const { steps, unscored, firstAttempt, afterRepair, agreement, tokens, latencyMs } = summary;
  const row = (...[label, first, final]: string[]): string => `${label?.padEnd(42)}${first?.padEnd(18)}${final}`;
  const lines = [
    `${runHeading(run)}: ${steps} steps, ${unscored} unscored`,
    ...outageLines(run),
    '',
    colors.dim(row('Percent (95% interval)', 'First attempt', 'After repair')),
    ...MEASURES.filter(([key]) => firstAttempt[key]).map(([key, title]) =>
      row(title, rateText(firstAttempt[key]), rateText(afterRepair[key])),
    ),
    '',
  ];
  if (firstAttempt.exe && summary.acc === null)
    lines.push('Acc needs --judge here: the suite has no TypeScript references, or the world no scenery.');
  if (agreement) lines.push(`The two judges agree on ${agreement.hits} of ${agreement.of}: ${rateText(agreement)}.`);
  if (run.header.conditions.model !== null) lines.push(`Tokens: ${usageText(tokens.proxy)}.`);
  if (tokens.judge) lines.push(`The judge's tokens: ${usageText(tokens.judge)}.`);
  if (latencyMs)
    lines.push(`The proxy's time for a step: median ${latencyMs.median} ms, 95th percentile ${latencyMs.p95} ms.`);
  return lines.join('\n');
}
