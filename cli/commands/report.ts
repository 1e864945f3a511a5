import { readRun } from '../../lab/run-file.ts';
import { writeReport } from '../lab-run.ts';
import { inline, type Outcome } from '../output.ts';

export async function report(paths: readonly string[], { output }: { output: string }): Promise<Outcome> {
  await writeReport(output, await Promise.all(paths.map(readRun)));
  return { json: { report: output }, text: () => `Wrote ${inline(output)}.` };
}
