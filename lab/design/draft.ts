// Every reply that was paid for on the way to one role. A resumed run goes the same way and finds them here.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { DeltaError } from '../../engine/errors.ts';
import { shaped } from '../../engine/shape.ts';
import { readJsonFile } from '../../engine/text-file.ts';
import { DESIGN_VERSION } from '../pool.ts';

const MAX_DRAFT_BYTES = 256 * 1024 * 1024;

const reason = z.object({ code: z.string(), message: z.string() });
const answerSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('script'), text: z.string() }),
  z.object({ kind: z.literal('selection'), entries: z.array(z.string()).readonly() }),
  z.object({ kind: z.literal('increment'), source: z.string() }),
  z.object({ kind: z.literal('unreadable'), reply: z.string(), reason }),
  z.object({ kind: z.literal('declined'), reason }),
]);
const replySchema = z.object({ by: z.string(), tokens: z.number(), answer: answerSchema });
const draftSchema = z.object({
  version: z.literal(DESIGN_VERSION),
  title: z.string(),
  /** By what was asked, not by the prompt, which changes as the pool grows. */
  replies: z.record(z.string(), replySchema),
});

export type Answer = z.infer<typeof answerSchema>;
export type Reply = z.infer<typeof replySchema>;
export type Draft = z.infer<typeof draftSchema>;

export async function readDraft(path: string, title: string): Promise<Draft> {
  if (!existsSync(path)) return { version: DESIGN_VERSION, title, replies: {} };
  const refusal = (fault: string): DeltaError =>
    new DeltaError('input', 'bad-pool', `${path} ${fault} Remove it to design ${title} afresh.`);
  return shaped(draftSchema, await readJsonFile(path, MAX_DRAFT_BYTES), refusal);
}

/** Gives the stored answer to a question, or else asks and stores it. */
export type Remember = <Given extends Answer>(
  question: string,
  ask: () => Promise<Reply & { readonly answer: Given }>,
) => Promise<Reply & { readonly answer: Given }>;
