import { z } from 'zod';

export const id = z.string().regex(/^[\w-]{1,64}$/);
export const byId = z.object({ id });
export const timestamp = z.int().describe('Milliseconds since 1970');

export const reason = z.object({ code: z.string(), message: z.string() });
export type Reason = z.infer<typeof reason>;

/** The body of every response with a status from 400. */
export const failure = z.object({ error: reason });
export type Failure = z.infer<typeof failure>;

export const playerName = z.object({ id, name: z.string() });
