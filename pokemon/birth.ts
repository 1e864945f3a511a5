import { z } from 'zod';
import { STATS, type Stats, TYPES, type TypeName } from '../battle/vocabulary.ts';
import { DeltaError } from '../engine/errors.ts';

export const DEFAULT_BASE_STAT = 80;
export const MAX_BASE_STAT = 999;
export const MAX_SPECIES_LENGTH = 60;
export const MOST_TYPES = 3;
export const BASE_STATS = ['hp', ...STATS] as const;

/** What a player chooses for a new role. */
export interface BirthSettings {
  readonly species: string;
  /** One to three, in any letter case. */
  readonly types: readonly string[];
  /** Base stats, from 1 to 999. Default: 80 each. */
  readonly stats?: Partial<Stats>;
  /** Free text, with no effect on battles. */
  readonly gender?: string;
}

export interface Birth extends BirthSettings {
  readonly types: readonly TypeName[];
  readonly stats: Stats;
}

const plainText = (most: number): z.ZodString =>
  z
    .string('must be text')
    .trim()
    // Normalizing takes quadratic time, and shortens a text to no less than a quarter.
    .max(4 * most, { error: `must have at most ${most} characters`, abort: true })
    .normalize()
    .min(1, 'must not be empty')
    .max(most, `must have at most ${most} characters`)
    .refine((text) => !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text), 'must not hold line breaks or control characters');

const typeSchema = z.string('must be text').transform((text, context) => {
  const type = TYPES.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (!type) context.addIssue(`is "${text}", which is none of ${TYPES.join(', ')}`);
  return type ?? z.NEVER;
});

const STAT_RULE = `must be a whole number from 1 to ${MAX_BASE_STAT}`;
const statSchema = z.int(STAT_RULE).min(1, STAT_RULE).max(MAX_BASE_STAT, STAT_RULE).default(DEFAULT_BASE_STAT);
const statSchemas = Object.fromEntries(BASE_STATS.map((stat) => [stat, statSchema])) as Record<
  keyof Stats,
  typeof statSchema
>;
const onlyKeys = (keys: readonly string[]): { error: string } => ({
  error: `must be an object with no keys but ${keys.join(', ')}`,
});

const birthSchema = z.strictObject(
  {
    species: plainText(MAX_SPECIES_LENGTH),
    types: z
      .array(typeSchema, 'must be a list')
      .transform((types) => [...new Set(types)])
      .refine(({ length }) => length >= 1 && length <= MOST_TYPES, `must name 1 to ${MOST_TYPES} types`),
    stats: z.strictObject(statSchemas, onlyKeys(BASE_STATS)).prefault({}),
    gender: plainText(MAX_SPECIES_LENGTH).optional(),
  },
  onlyKeys(['species', 'types', 'stats', 'gender']),
);

const MOST_PROBLEMS_NAMED = 10;

export function parseBirth(settings: BirthSettings): Birth {
  const parsed = birthSchema.safeParse(settings);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, MOST_PROBLEMS_NAMED)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'birth'} ${message}`);
  throw new DeltaError('input', 'bad-birth', `The role's ${problems.join('; ')}.`);
}
