import { z } from 'zod';
import type { Engine, Evolved, TrialOptions } from '../engine/index.ts';
import { undo } from '../engine/kit.ts';
import type { Birth, BirthSettings } from './birth.ts';
import { eventSchema } from './event-schema.ts';
import type { Excerpt } from './guest/showcase.ts';

export interface TalentReport {
  /** In the same random battles, from 0 to 1. */
  readonly winRate: { readonly before: number; readonly after: number };
  /** False if no set-up situation or random battle went otherwise because of the talent. */
  readonly seenToAct: boolean;
  readonly excerpt: Excerpt | null;
}

const events = z.array(eventSchema);
const excerptSchema = z.object({ situation: z.string(), events, without: events.optional() }).nullable();

/** What a talent that was just granted does in battle. `seed` is that of its trial. */
export async function reportTalent(
  engine: Engine<Birth, BirthSettings>,
  result: Evolved<Birth>,
  { seed, signal }: Omit<TrialOptions, 'opponents'> = {},
): Promise<TalentReport> {
  const { role, increment } = result;
  const winRate = await engine.winRateChange(result, { seed, signal });
  const shown = increment.empty
    ? undefined
    : await engine.run('showcase', [undo(role), role], { talent: increment.name }, signal);
  const excerpt = shown?.status === 'done' ? excerptSchema.parse(shown.output) : null;
  return { winRate, seenToAct: excerpt !== null, excerpt };
}
