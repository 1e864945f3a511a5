// Every figure is a ratio to a yardstick that is measured in the same run.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, type GrowthResult, type Role, writeRoleFile } from '../engine/index.ts';
import { packageFile } from '../engine/package-file.ts';
import { type Birth, offlineProxy, pokemon } from '../pokemon/index.ts';
import { timeHttp } from './http.ts';
import { median, medianMs, timed } from './measure.ts';
import { showdownBattles } from './showdown.ts';
import { talentSource } from './talents.ts';

const SUSTAINED_BATTLES = 50_000;

function row(measure: string, figure: string, comparison: string): void {
  console.log(`${measure.padEnd(46)}${figure.padStart(18)}   ${comparison}`);
}

const ms = (value: number): string => `${value.toFixed(1)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`;
const perSecond = (value: number): string => `${Math.round(value).toLocaleString('en')} turns/s`;

function evolved(result: GrowthResult<Birth>): Role<Birth> {
  if (result.status === 'refused') throw new Error(result.reason.message);
  return result.role;
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);

const showdownTurns: number[] = [];
const showdownMs = await medianMs(7, 5, (seed) => showdownTurns.push(showdownBattles(100, seed)));
const showdownRate = (median(showdownTurns) / showdownMs) * 1000;
row(
  "Showdown's 100 battles",
  ms(showdownMs),
  `${(median(showdownTurns) / 100).toFixed(1)} turns a battle, ${perSecond(showdownRate)}`,
);

const engine = createEngine({ world: pokemon, proxy: offlineProxy(), workers: 1 });
const judge = createEngine({ world: pokemon, workers: 1 });
let nextTalent = 0;
let role = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
async function growTo(talents: number): Promise<void> {
  const added = Array.from({ length: talents - role.lineage.length }, () => ({ source: talentSource(nextTalent++) }));
  role = await engine.assemble(role.birth, [...role.lineage, ...added]);
}
const wishMs = (runs: number, warmUps: number): Promise<number> =>
  medianMs(runs, warmUps, async () => evolved(await engine.apply(role, talentSource(nextTalent++))));

const firstWishMs = await wishMs(60, 60);
await growTo(4);
const small = role;

// Made by one engine and tried by another, which has never compiled or loaded them.
const strangers: Role<Birth>[] = [];
while (strangers.length < 120) strangers.push(evolved(await engine.apply(small, talentSource(nextTalent++))));
const trialTurns: number[] = [];
const trialMs = await medianMs(60, 60, async (seed) =>
  trialTurns.push((await judge.trial(strangers[seed] ?? small, { seed })).turns),
);
row(
  "A never-seen role's trial",
  ms(trialMs),
  `${times(showdownMs / trialMs)} as fast, ${(median(trialTurns) / 100).toFixed(1)} turns a battle`,
);

let sustainedTurns = 0;
const sustainedMs = await timed(async () => {
  sustainedTurns = (await judge.trial(small, { opponents: SUSTAINED_BATTLES })).turns;
});
const sustainedRate = (sustainedTurns / sustainedMs) * 1000;
row('Sustained turns, one process', perSecond(sustainedRate), `${times(sustainedRate / showdownRate)} as fast`);
await judge.close();

row('A whole wish without the model', ms(firstWishMs), `${times(showdownMs / firstWishMs)} as fast as Showdown's 100`);
const offlineMs = await medianMs(40, 10, async (index) =>
  evolved(
    await engine.evolve(
      small,
      `Learn a Fire move with ${40 + index} power and a ${10 + index}% chance to burn the target`,
    ),
  ),
);
row(
  'The same from words, by the offline proxy',
  ms(offlineMs),
  `${times(showdownMs / offlineMs)} as fast as Showdown's 100`,
);
for (const talents of [100, 1000]) {
  await growTo(talents);
  const laterMs = await wishMs(18, 0);
  row(`A whole wish at ${talents} talents`, ms(laterMs), `${times(laterMs / firstWishMs)} the first`);
}
await engine.close();

const folder = mkdtempSync(join(tmpdir(), 'delta-bench-'));
const http = await timeHttp(folder);
row(
  'HTTP: a wish under fair laws, with its report',
  ms(http.wish),
  `${times(showdownMs / http.wish)} as fast as Showdown's 100`,
);
row('HTTP: a turn against a rival', ms(http.turn), '');

const file = join(folder, 'role.json');
const node = (...args: string[]): unknown => execFileSync(process.execPath, args, { stdio: 'ignore' });
const cli = (...args: string[]): unknown => node(packageFile('dist/cli/main.js'), ...args);
const nodeMs = await medianMs(9, 1, () => node('-e', '0'));
row('node -e 0', ms(nodeMs), '');
for (const subject of [small, role]) {
  const size = `${subject.lineage.length} talents`;
  await writeRoleFile(file, subject, { overwrite: true });
  for (const command of ['show', 'log']) {
    const commandMs = await medianMs(5, 1, () => cli(command, file));
    row(`Cold CLI: ${command}, ${size}`, ms(commandMs), `${times(commandMs / nodeMs)} node -e 0`);
  }
  const coldMs = await medianMs(3, 0, (index) => cli('wish', file, `Learn a Water move with ${60 + index} power`));
  row(`Cold CLI: wish, ${size}`, ms(coldMs), `${times(coldMs / showdownMs)} Showdown's 100`);
}
const helpMs = await medianMs(5, 1, () => cli('--help'));
row('Cold CLI: --help', ms(helpMs), `${times(helpMs / nodeMs)} node -e 0`);
rmSync(folder, { recursive: true });
