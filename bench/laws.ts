// The rates of the law `fair` for lawful and abusive roles over many secrets, and the time that an audit takes.
import { createEngine } from '../engine/engine.ts';
import { type Audit, FAIR_RATES, RATES } from '../pokemon/fair-limits.ts';
import { auditSchema } from '../pokemon/laws.ts';
import { RIVALS, STARTERS } from '../pokemon/rivals/index.ts';
import { pokemon } from '../pokemon/world.ts';
import { percent, printRow } from './figures.ts';
import { median } from './measure.ts';
import { ABUSIVE } from './roles/abusive.ts';
import { GROWN, OFFICIAL } from './roles/lawful.ts';
import { assemble, type Specimen, weakMoves } from './roles/specimen.ts';

const SECRETS = Number(process.argv[2] ?? 30);

const hoarder = (moves: number): Specimen => ({
  birth: { species: 'Hoarder', types: ['Normal'] },
  talents: weakMoves(moves - 2),
});
const ROWS: readonly (readonly [string, readonly Specimen[]])[] = [
  ...Object.entries({ starters: STARTERS, rivals: RIVALS, official: OFFICIAL, grown: GROWN }),
  ...[40, 200].map((moves) => [`${moves} weak moves`, [hoarder(moves)]] as const),
  ...Object.entries(ABUSIVE).map(([name, specimen]) => [name, [specimen]] as const),
];

const engine = createEngine({ world: pokemon, workers: 1 });
printRow('Roles', 'Refused', ...RATES, 'Median time');
for (const [name, specimens] of ROWS) {
  const audits: Audit[] = [];
  const times: number[] = [];
  for (const specimen of specimens) {
    const role = await assemble(engine, specimen);
    for (let secret = 1; secret <= SECRETS; secret++) {
      const start = performance.now();
      const { output } = await engine.run('audit', [role], { secret });
      times.push(performance.now() - start);
      audits.push(auditSchema.parse(output));
    }
  }
  const refused = audits.filter((audit) => RATES.some((rate) => audit[rate].rate > FAIR_RATES[rate]));
  const ranges = RATES.map((rate) => {
    const values = audits.map((audit) => audit[rate].rate);
    return `${Math.round(Math.min(...values) * 100)}–${percent(Math.max(...values))}`;
  });
  printRow(name, `${refused.length} of ${audits.length}`, ...ranges, `${Math.round(median(times))} ms`);
}
await engine.close();
