// Prints what must be the same in the checkout and once installed.
import { readdirSync } from 'node:fs';
import { checkWorld, createEngine } from 'delta-engine';
import { offlineProxy, pokemon } from 'delta-engine/pokemon';

const engine = createEngine({ world: pokemon, proxy: offlineProxy() });
const born = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
const result = await engine.evolve(born, 'Let me learn a talent to burn the enemy');
const trial = result.status === 'evolved' && (await engine.trial(result.role, { opponents: 100, seed: 1 }));
const brief = await engine.brief();
await engine.close();

const findings = (await checkWorld(pokemon)).findings.map(({ message }) => message);
const folders = [...Object.values(pokemon.suites), pokemon.design.seeds, pokemon.design.prototypes];
const suites = folders.map((folder) => readdirSync(folder, { recursive: true }).sort());
console.log(JSON.stringify({ trial, brief, findings, suites }));
