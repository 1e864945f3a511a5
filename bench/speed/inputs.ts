import { createEngine, type Engine, type EngineOptions, type GrowthResult, type Role } from '../../engine/index.ts';
import { loadSuite } from '../../lab/index.ts';
import { type Birth, type BirthSettings, offlineProxy, pokemon } from '../../pokemon/index.ts';
import { talentSource } from './talents.ts';

export type PokemonEngine = Engine<Birth, BirthSettings>;

/** On one sandbox process. */
export async function withEngine<Result>(
  work: (engine: PokemonEngine) => Promise<Result>,
  options: Partial<EngineOptions<Birth, BirthSettings>> = {},
): Promise<Result> {
  const engine = createEngine({ world: pokemon, proxy: offlineProxy(), workers: 1, secret: 1, ...options });
  return work(engine).finally(() => engine.close());
}

export function evolved(result: GrowthResult<Birth>): Role<Birth> {
  if (result.status === 'refused') throw new Error(result.reason.message);
  return result.role;
}

let talentsMade = 0;
export const newTalent = (): string => talentSource(talentsMade++);

export function roleWith(engine: PokemonEngine, talents: number): Promise<Role<Birth>> {
  const increments = Array.from({ length: talents }, () => ({ source: newTalent() }));
  return engine.assemble({ species: 'Green-Bug', types: ['Bug'] }, increments);
}

export interface Step {
  readonly before: Role<Birth>;
  readonly source: string;
  readonly after: Role<Birth>;
}

/** Every step of both suites. They were written to test models, and no speed was tuned to them. */
export function suiteSteps(): Promise<Step[]> {
  return withEngine(async (engine) => {
    const steps: Step[] = [];
    for (const name of ['easy', 'hard']) {
      for (const role of (await loadSuite(pokemon, name)).roles) {
        let before = await engine.create(role.settings as BirthSettings);
        for (const { reference: source = '' } of role.steps) {
          const after = evolved(await engine.apply(before, source, { opponents: 1 }));
          steps.push({ before, source, after });
          before = after;
        }
      }
    }
    return steps;
  });
}

/** A role script whose every talent the offline proxy grants. */
export function scriptWith(moves: number): string {
  const letters = (index: number): string => [...String(index)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('');
  const entries = Array.from({ length: moves }, (_, index) => [
    `Spark ${letters(index)}`,
    {
      type: 'Fire',
      category: 'Special',
      power: 30 + (index % 30),
      accuracy: 100,
      effect: 'Has a 10% chance to burn the target.',
    },
  ]);
  return JSON.stringify({ species: 'Scripted', types: ['Bug'], ability: {}, moves: Object.fromEntries(entries) });
}
