import type { Command } from 'commander';
import type { GrowthOptions } from '../../engine/engine.ts';
import type { GrowthResult } from '../../engine/growth.ts';
import { MAX_SOURCE_LENGTH } from '../../engine/limits.ts';
import type { Role } from '../../engine/role.ts';
import { updateRoleFile } from '../../engine/role-file.ts';
import { readTextFile } from '../../engine/text-file.ts';
import type { Birth } from '../../pokemon/birth.ts';
import { reportTalent } from '../../pokemon/report.ts';
import { pokemon } from '../../pokemon/world.ts';
import { note, type Outcome } from '../output.ts';
import { evolvedText, refusedText } from '../views/talent.ts';
import { type PokemonEngine, type ProxyFlags, refuseStrayModel, type TrialFlags, withEngine } from '../wiring.ts';

const MOST_BYTES_PER_CHARACTER = 4;

type Step = (engine: PokemonEngine, role: Role<Birth>, options: GrowthOptions) => Promise<GrowthResult<Birth>>;

export async function growthOutcome(
  engine: PokemonEngine,
  result: GrowthResult<Birth>,
  seed?: number,
): Promise<Outcome> {
  if (result.status === 'refused') return { json: result, text: () => refusedText(result), refused: true };
  const report = await reportTalent(engine, result, { seed });
  return { json: { ...result, report }, text: () => evolvedText(result, report) };
}

function grow(path: string, flags: ProxyFlags & TrialFlags, step: Step): Promise<Outcome> {
  const { opponents, seed } = flags;
  return withEngine(flags, async (engine, onEvent) => {
    const onWait = (): void => note(`Waiting for another change to ${path} to finish.`);
    const result = await updateRoleFile(
      path,
      pokemon,
      (role) => step(engine, role, { opponents, seed, onEvent }),
      onWait,
    );
    return growthOutcome(engine, result, seed);
  });
}

export function wish(
  path: string,
  words: readonly string[],
  flags: ProxyFlags & TrialFlags,
  command: Command,
): Promise<Outcome> {
  refuseStrayModel(command);
  return grow(path, flags, (engine, role, options) => engine.evolve(role, words.join(' '), options));
}

export async function apply(path: string, incrementPath: string, flags: TrialFlags): Promise<Outcome> {
  const source = await readTextFile(incrementPath, MAX_SOURCE_LENGTH * MOST_BYTES_PER_CHARACTER);
  return grow(path, flags, (engine, role, options) => engine.apply(role, source, options));
}
