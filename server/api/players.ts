import { z } from 'zod';
import { playerName } from './common.ts';

export const me = playerName;
export type Me = z.infer<typeof me>;

export const recovery = z.object({
  token: z.string().describe('Signs in elsewhere, and serves as a bearer token. It is shown only once'),
});
export type Recovery = z.infer<typeof recovery>;

export const naming = z.object({
  name: z
    .string()
    .trim()
    .min(1)
    .max(40)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters'),
});
