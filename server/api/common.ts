import { z } from 'zod';
import { TYPES } from '../../battle/vocabulary.ts';

export const id = z.string().regex(/^[\w-]{1,64}$/);
export const byId = z.object({ id });
export const timestamp = z.int().describe('Milliseconds since 1970');
export const typeName = z.enum(TYPES);
export const seat = z.literal([0, 1]);

export const reason = z.object({ code: z.string(), message: z.string() });
export type Reason = z.infer<typeof reason>;

/** The body of every response with a status from 400. */
export const failure = z.object({ error: reason });
export type Failure = z.infer<typeof failure>;

export const stats = z.object({
  hp: z.int(),
  attack: z.int(),
  defense: z.int(),
  specialAttack: z.int(),
  specialDefense: z.int(),
  speed: z.int(),
});
export type Stats = z.infer<typeof stats>;
export type TypeName = z.infer<typeof typeName>;

export const playerName = z.object({ id, name: z.string() });
