import { z } from 'zod';
import { CATEGORIES } from '../../battle/vocabulary.ts';
import { id, playerName, stats, typeName } from './common.ts';

export const move = z.object({
  name: z.string(),
  type: typeName,
  category: z.enum(CATEGORIES),
  power: z.number(),
  accuracy: z.number().nullable().describe('Null never misses'),
  priority: z.number(),
  tags: z.array(z.string()),
  effect: z.string(),
});
export type Move = z.infer<typeof move>;

export const talent = z.object({
  name: z.string(),
  effect: z.string(),
  innate: z.boolean(),
  moves: z.array(z.string()).describe('The moves that it grants. None for an ability'),
});
export type Talent = z.infer<typeof talent>;

/** Enough to draw a creature and fight it. */
export const creature = z.object({
  name: z.string(),
  types: z.array(typeName),
  stats: stats.describe('Base stats'),
  maxHp: z.int(),
  talents: z.array(talent),
  moves: z.array(move),
});
export type Creature = z.infer<typeof creature>;

export const roleSummary = z.object({
  id,
  owner: playerName,
  name: z.string(),
  types: z.array(typeName),
  talentNames: z.array(z.string()).describe('Those gained since birth, oldest first'),
  rating: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
});
export type RoleSummary = z.infer<typeof roleSummary>;

export const lineageEntry = z.object({
  id,
  name: z.string(),
  effect: z.string(),
  wish: z.string().nullable(),
  source: z.string(),
  replaces: z.array(z.string()),
  state: z.enum(['active', 'replaced', 'removal']).describe('A removal only forgets the talents in `replaces`'),
  proxy: z.string(),
  model: z.string().nullable(),
});
export type LineageEntry = z.infer<typeof lineageEntry>;

export const role = roleSummary.extend(creature.shape).extend({
  revision: z.int().describe('Goes up with each change'),
  lineage: z.array(lineageEntry),
  latestJob: id.nullable().describe('Its newest wish or upload, finished or not. Told only to its owner'),
});
export type Role = z.infer<typeof role>;

export const roleList = z.object({ roles: z.array(roleSummary) });
export type RoleList = z.infer<typeof roleList>;

export const roleQuery = z.object({
  owner: z.enum(['me', 'others']).optional().describe("Your own, newest first, or others', last changed first"),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

export const newRole = z.union(
  [
    z.strictObject({ name: z.string(), types: z.array(z.string()), stats: stats.partial().strict().optional() }),
    z.strictObject({ starter: id, name: z.string().optional() }),
  ],
  'must be { name, types, stats? } with whole numbers for known stats, or { starter, name? }',
);
export type NewRole = z.infer<typeof newRole>;

const revision = z.int().describe('The revision that you saw. If the role has changed since, the answer is 409');
export const undoing = z.object({ revision });
export const forgetting = z.object({ revision, talent: z.string().max(200) });
export const branching = z.object({
  revision,
  keep: z.int().min(0).describe('How many increments the new role keeps'),
});

export const code = z.object({ code: z.string().describe('The merged class, as TypeScript') });
export type Code = z.infer<typeof code>;
