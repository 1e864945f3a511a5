import type { Command } from 'commander';
import type { Engine, GrowthOptions } from '../../engine/engine.ts';
import { withoutFence } from '../../engine/fence.ts';
import type { Evolved, GrowthResult } from '../../engine/growth.ts';
import { MAX_SOURCE_LENGTH } from '../../engine/limits.ts';
import type { Role } from '../../engine/role.ts';
import { updateRoleFile } from '../../engine/role-file.ts';
import { readTextFile } from '../../engine/text-file.ts';
import type { Birth, BirthSettings } from '../../pokemon/birth.ts';
import { reportTalent } from '../../pokemon/report.ts';
import { note, type Outcome } from '../output.ts';
import { rescueAndThrow } from '../rescue.ts';
import { evolvedText, type Report, refusedText } from '../views/talent.ts';
import { type ProxyFlags, refuseStrayModel, type TrialFlags, withEngine } from '../wiring.ts';
import { isPokemon, type WorldFlags, worldFor } from '../world.ts';

const MOST_BYTES_PER_CHARACTER = 4;

type Step = (engine: Engine, role: Role, options: GrowthOptions) => Promise<GrowthResult>;
type GrowFlags = ProxyFlags & TrialFlags & WorldFlags;

async function reportOn(engine: Engine, result: Evolved, seed: number | undefined): Promise<Report> {
  if (isPokemon(engine.world))
    return reportTalent(engine as Engine<Birth, BirthSettings>, result as Evolved<Birth>, { seed });
  return { winRate: await engine.winRateChange(result, { seed }) };
}

export async function growthOutcome(engine: Engine, result: GrowthResult, seed?: number): Promise<Outcome> {
  if (result.status === 'refused') return { json: result, text: () => refusedText(result), refused: true };
  const report = await reportOn(engine, result, seed);
  return { json: { ...result, report }, text: () => evolvedText(result, report) };
}

async function grow(path: string, flags: GrowFlags, step: Step): Promise<Outcome> {
  const { opponents, seed } = flags;
  const world = await worldFor(flags);
  return withEngine(world, flags, async (engine, onEvent) => {
    const onWait = (): void => note(`Waiting for another change to ${path} to finish.`);
    let grown: Role | undefined;
    const change = async (role: Role): Promise<GrowthResult> => {
      const result = await step(engine, role, { opponents, seed, onEvent });
      if (result.status === 'evolved') grown = result.role;
      return result;
    };
    const result = await updateRoleFile(path, world, change, onWait).catch((error: unknown) =>
      rescueAndThrow(grown, error),
    );
    return growthOutcome(engine, result, seed);
  });
}

export function wish(path: string, words: readonly string[], flags: GrowFlags, command: Command): Promise<Outcome> {
  refuseStrayModel(command);
  return grow(path, flags, (engine, role, options) => engine.evolve(role, words.join(' '), options));
}

export async function apply(path: string, incrementPath: string, flags: GrowFlags): Promise<Outcome> {
  const source = withoutFence(await readTextFile(incrementPath, MAX_SOURCE_LENGTH * MOST_BYTES_PER_CHARACTER));
  return grow(path, flags, (engine, role, options) => engine.apply(role, source, options));
}
