// The policy against random play in mirror matches, and the time that it takes for a choice.
import { createEngine } from '../engine/engine.ts';
import { playMatch } from '../pokemon/match.ts';
import { RIVALS } from '../pokemon/rivals/index.ts';
import { pokemon } from '../pokemon/world.ts';
import { mean, percent, printRow } from './figures.ts';
import { medianMs } from './measure.ts';
import { policyScore } from './policy-battles.ts';
import { GROWN, OFFICIAL } from './roles/lawful.ts';
import { assemble, move, weakMoves } from './roles/specimen.ts';

const MIRROR_MATCHES = 60;
const TIMINGS = 21;
const WARM_UPS = 5;

const engine = createEngine({ world: pokemon, workers: 1 });
printRow('Roles', "The policy's score", 'Lowest', 'Highest');
for (const [name, group] of Object.entries({ RIVALS, OFFICIAL, GROWN })) {
  const scores: number[] = [];
  for (const specimen of group) {
    const role = await assemble(engine, specimen);
    scores.push(await policyScore(engine, [role, role], { count: MIRROR_MATCHES, seats: [0] }));
  }
  printRow(name.toLowerCase(), ...[mean(scores), Math.min(...scores), Math.max(...scores)].map(percent));
}

printRow('Moves', 'Turn', 'Without advice', 'With advice for one side');
for (const count of [5, 40, 200]) {
  const talents = [move('Idle', 'Normal', 'Status', {}, ''), ...weakMoves(count - 3)];
  const role = await assemble(engine, { birth: { species: 'Hoarder', types: ['Normal'] }, talents });
  for (const turn of [1, 150]) {
    const turns = Array.from({ length: turn - 1 }, () => ['Idle', 'Idle'] as const);
    const cells: string[] = [];
    for (const seats of [[], [0]] as const) {
      const time = await medianMs(TIMINGS, WARM_UPS, (seed) =>
        playMatch(engine, [role, role], { seed, turns, rated: true }, seats),
      );
      cells.push(`${time.toFixed(1)} ms`);
    }
    printRow(count, turn, ...cells);
  }
}
await engine.close();
