import { z } from 'zod';
import { id, typeName } from './common.ts';
import { creature } from './roles.ts';

export const starter = z.object({ id, blurb: z.string(), creature });
export type Starter = z.infer<typeof starter>;

export const rival = starter.extend({ title: z.string(), rating: z.int() });
export type Rival = z.infer<typeof rival>;

export const game = z.object({
  proxy: z.object({ name: z.string(), model: z.string().nullable() }),
  laws: z.enum(['fair', 'open']).describe('Battles are rated only under fair laws'),
  exampleWishes: z.array(z.string()).describe('Wishes that work with this proxy'),
  types: z.array(typeName),
  limits: z.object({
    nameLength: z.int(),
    wishLength: z.int(),
    uploadBytes: z.int(),
    types: z.int(),
    statMin: z.int(),
    statMax: z.int(),
    statTotal: z.int(),
    turnSeconds: z.int(),
  }),
  starters: z.array(starter),
  rivals: z.array(rival).describe('The ladder, weakest first'),
});
export type Game = z.infer<typeof game>;
