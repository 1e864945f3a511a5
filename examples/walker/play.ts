import { existsSync } from 'node:fs';
import { createEngine, DeltaError, RoleFault, readRoleFile, writeRoleFile } from 'delta-engine';
import { Game } from './game/game.ts';
import { readOptions, USAGE } from './game/options.ts';
import { printable } from './game/screen.ts';
import { Terminal } from './game/terminal.ts';
import world from './world.ts';

async function main(): Promise<void> {
  const { help, roleFile, seed, laws, proxy } = readOptions(process.argv.slice(2));
  if (help) return console.log(USAGE);
  const engine = createEngine({ world, proxy, laws, workers: 1 });
  const terminal = new Terminal();
  try {
    terminal.say('Lacing boots…');
    if (!existsSync(roleFile)) await writeRoleFile(roleFile, await engine.create({ name: 'Wanderer' }));
    await new Game(engine, terminal, await readRoleFile(roleFile, world), roleFile).play(seed);
    terminal.say(`Your walker is kept in ${roleFile}.`);
  } finally {
    terminal.close();
    await engine.close();
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof DeltaError || error instanceof RoleFault ? printable(error.message) : error);
  process.exitCode = 1;
});
