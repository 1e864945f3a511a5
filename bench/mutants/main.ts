// How many mutants of the suites' references the behavioural judge catches. The argument is the sample: 1 or 2.
import { SeededLuck } from '../../engine/guest/luck.ts';
import { createEngine, type Role } from '../../engine/index.ts';
import { compareBehaviour } from '../../lab/behaviour.ts';
import { loadSuite } from '../../lab/suite.ts';
import { type Birth, type BirthSettings, pokemon } from '../../pokemon/index.ts';
import { median } from '../measure.ts';
import { KINDS, type Mutant, mutantsOf } from './mutate.ts';

interface Step {
  readonly name: string;
  readonly before: Role<Birth>;
  readonly reference: Role<Birth>;
  readonly source: string;
}

const SEED = 1;
const PER_KIND = 80;

const [sample = '1'] = process.argv.slice(2);
if (sample !== '1' && sample !== '2') throw new Error('The sample is 1 or 2');
const engine = createEngine({ world: pokemon, workers: 1 });

async function allSteps(): Promise<Step[]> {
  const steps: Step[] = [];
  for (const suite of Object.keys(pokemon.suites ?? {})) {
    for (const role of (await loadSuite(pokemon, suite)).roles) {
      let before = await engine.create(role.settings as BirthSettings);
      for (const [index, { reference: source = '' }] of role.steps.entries()) {
        const name = `${suite}/${role.id} ${index + 1}`;
        const result = await engine.apply(before, source);
        if (result.status === 'refused') throw new Error(`${name}: ${result.reason.message}`);
        steps.push({ name, before, reference: result.role, source });
        before = result.role;
      }
    }
  }
  return steps;
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  const luck = new SeededLuck(SEED);
  return items
    .map((item) => ({ item, rank: luck.roll() }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ item }) => item);
}

function describe({ name }: Step, { line, before, after }: Mutant): string {
  return `  survivor: ${name}, line ${line}: ${before} → ${after}`.replace(/\n\s*/g, ' ');
}

const score = (label: string, caught: number, tried: number): string =>
  `${label}: ${caught} of ${tried} caught (${((100 * caught) / tried).toFixed(1)}%)`;

const steps = await allSteps();
const possible = shuffled(steps.flatMap((step) => mutantsOf(step.source).map((mutant) => ({ step, mutant }))));
// The samples share no mutant, so that the second can check a judge that was developed against the first.
const half = Math.floor(possible.length / 2);
const mutants = sample === '1' ? possible.slice(0, half) : possible.slice(half);
console.log(`${steps.length} references, ${possible.length} possible mutants, sample ${sample}`);

const total = { caught: 0, tried: 0 };
const agreeingMs: number[] = [];
for (const kind of KINDS) {
  const survivors: string[] = [];
  let tried = 0;
  for (const { step, mutant } of mutants.filter((each) => each.mutant.kind === kind)) {
    if (tried === PER_KIND) break;
    const result = await engine.apply(step.before, mutant.source);
    if (result.status === 'refused') continue;
    tried++;
    const start = performance.now();
    if (await compareBehaviour(engine, step.reference, result.role)) continue;
    agreeingMs.push(performance.now() - start);
    survivors.push(describe(step, mutant));
  }
  console.log([score(kind, tried - survivors.length, tried), ...survivors].join('\n'));
  total.caught += tried - survivors.length;
  total.tried += tried;
}
console.log(score('all', total.caught, total.tried));
if (agreeingMs.length > 0) console.log(`Median time for a pair that agrees: ${median(agreeingMs).toFixed(0)} ms`);
await engine.close();
