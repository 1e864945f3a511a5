import { z } from 'zod';
import { id, playerName } from './common.ts';

export const me = playerName.extend({
  beaten: z.array(id).describe('The rivals that any of its roles has beaten'),
});
export type Me = z.infer<typeof me>;

export const recovery = z.object({
  token: z.string().describe('Signs in elsewhere, and serves as a bearer token. It is shown only once'),
});
export type Recovery = z.infer<typeof recovery>;

export const newPlayer = recovery.extend({ player: me });
export type NewPlayer = z.infer<typeof newPlayer>;

export const naming = z.object({
  name: z
    .string()
    .trim()
    .min(1)
    .max(40)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters'),
});
