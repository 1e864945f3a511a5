import { appendFileSync, existsSync, truncateSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DeltaError } from '../engine/errors.ts';
import { withFileLock } from '../engine/file-lock.ts';
import { fileError, readBytes } from '../engine/text-file.ts';
import {
  headerSchema,
  RUN_FORMAT,
  RUN_FORMAT_VERSION,
  type Run,
  type RunHeader,
  type StepRecord,
  stepKey,
  stepSchema,
} from './run-format.ts';

const MAX_RUN_BYTES = 500 * 1024 * 1024;
const LINE_FEED = 0x0a;

function parseLine<Schema extends z.ZodType>(
  path: string,
  number: number,
  line: string,
  schema: Schema,
): z.infer<Schema> {
  const damaged = (why: string): DeltaError =>
    new DeltaError('input', 'damaged-run', `${path}, line ${number}: ${why}`);
  let data: { format?: unknown; version?: number } | null;
  try {
    data = JSON.parse(line);
  } catch {
    throw damaged(number === 1 ? 'this is not a run file.' : 'this is not valid JSON.');
  }
  if (number === 1 && data?.format !== RUN_FORMAT) throw damaged('this is not a run file.');
  if (number === 1 && (data?.version ?? 0) > RUN_FORMAT_VERSION)
    throw damaged('a newer release wrote this run. Upgrade delta-engine.');
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw damaged(z.prettifyError(parsed.error));
  return parsed.data;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** `length` is that of the whole lines. A kill in mid-write leaves half a line after them, which is no record. */
async function load(path: string): Promise<Run & { readonly length: number; readonly endsInLineFeed: boolean }> {
  const bytes = await readBytes(path, MAX_RUN_BYTES);
  const lastBreak = bytes.lastIndexOf(LINE_FEED) + 1;
  const length = lastBreak === 0 || isJson(bytes.subarray(lastBreak).toString()) ? bytes.length : lastBreak;
  const [first = '', ...rest] = new TextDecoder().decode(bytes.subarray(0, length)).split('\n');
  const header = parseLine(path, 1, first, headerSchema);
  const records = rest.flatMap((line, index) =>
    line.trim() === '' ? [] : [parseLine(path, index + 2, line, stepSchema)],
  );
  const steps = [...new Map(records.map((record) => [stepKey(record), record])).values()];
  return { header, steps, length, endsInLineFeed: length === lastBreak };
}

export async function readRun(path: string): Promise<Run> {
  const { header, steps } = await load(path);
  return { header, steps };
}

function refuseOtherConditions(path: string, stored: RunHeader, wanted: RunHeader): void {
  const [was, is] = [stored, wanted].map(
    ({ kind, conditions }): Record<string, unknown> => JSON.parse(JSON.stringify({ kind, ...conditions })),
  );
  const changed = Object.keys(is ?? {}).filter((key) => !isDeepStrictEqual(was?.[key], is?.[key]));
  if (changed.length === 0) return;
  throw new DeltaError(
    'input',
    'other-run',
    `${path} holds a run with another ${changed.join(', ')}, and is left as it is. Choose another file.`,
  );
}

/** Starts a run file, or resumes the one that is there. `work` gets its steps so far, and the way to add one. */
export function withRunFile<Result>(
  path: string,
  header: RunHeader,
  onWait: (() => void) | undefined,
  work: (run: Run, append: (record: StepRecord) => void) => Promise<Result>,
): Promise<Result> {
  return withFileLock(path, onWait, async (refuseIfLost) => {
    const write = (text: string): void => {
      refuseIfLost();
      try {
        appendFileSync(path, text);
      } catch (cause) {
        throw fileError('write', path, cause);
      }
    };
    const append = (line: object): void => write(`${JSON.stringify(line)}\n`);
    if (!existsSync(path)) {
      append(header);
      return work({ header, steps: [] }, append);
    }
    const stored = await load(path);
    refuseOtherConditions(path, stored.header, header);
    truncateSync(path, stored.length);
    if (!stored.endsInLineFeed) write('\n');
    return work(stored, append);
  });
}
