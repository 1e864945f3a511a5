// How many mutants of the suites' references the behavioural judge catches. The argument is the sample: 1, 2 or 3.
import { SeededLuck } from '../../engine/guest/luck.ts';
import { createEngine, type Role } from '../../engine/index.ts';
import { compareBehaviour } from '../../lab/behaviour.ts';
import { loadSuite } from '../../lab/suite.ts';
import { type Birth, type BirthSettings, pokemon } from '../../pokemon/index.ts';
import { median } from '../measure.ts';
import { KINDS, type Kind, type Mutant, mutantsOf } from './mutate.ts';

interface Step {
  readonly name: string;
  readonly before: Role<Birth>;
  readonly reference: Role<Birth>;
  readonly source: string;
}

interface Case {
  readonly step: Step;
  readonly mutant: Mutant;
}

const SEED = 1;
const PER_KIND = 80;

const sample = Number(process.argv[2] ?? 1);
if (![1, 2, 3].includes(sample)) throw new Error('The sample is 1, 2 or 3');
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

/** The first cases of a kind that pass the check and the trial. Whatever is looked at joins `seen`. */
async function* passing(cases: readonly Case[], kind: Kind, seen: Set<Case>): AsyncGenerator<[Case, Role<Birth>]> {
  let passed = 0;
  for (const each of cases.filter((other) => other.mutant.kind === kind && !seen.has(other))) {
    seen.add(each);
    const result = await engine.apply(each.step.before, each.mutant.source);
    if (result.status === 'refused') continue;
    yield [each, result.role];
    if (++passed === PER_KIND) return;
  }
}

function describe({ step: { name }, mutant: { line, column, before, after } }: Case): string {
  return `  survivor: ${name}, line ${line}, column ${column}: ${before} → ${after}`.replace(/\n\s*/g, ' ');
}

const score = (label: string, caught: number, tried: number): string =>
  `${label}: ${caught} of ${tried} caught (${((100 * caught) / tried).toFixed(1)}%)`;

const steps = await allSteps();
const possible = shuffled(steps.flatMap((step) => mutantsOf(step.source).map((mutant) => ({ step, mutant }))));
// The samples share no mutant, so that a later one can check a judge that was developed against the earlier ones.
const half = Math.floor(possible.length / 2);
const pools = [possible.slice(0, half), possible.slice(half), possible];
console.log(`${steps.length} references, ${possible.length} possible mutants, sample ${sample}`);

const total = { caught: 0, tried: 0 };
const agreeingMs: number[] = [];
for (const kind of KINDS) {
  const survivors: string[] = [];
  let tried = 0;
  const seen = new Set<Case>();
  for (const earlier of pools.slice(0, sample - 1)) for await (const _taken of passing(earlier, kind, seen));
  for await (const [each, role] of passing(pools[sample - 1] ?? [], kind, seen)) {
    tried++;
    const start = performance.now();
    if (await compareBehaviour(engine, each.step.reference, role)) continue;
    agreeingMs.push(performance.now() - start);
    survivors.push(describe(each));
  }
  console.log([score(kind, tried - survivors.length, tried), ...survivors].join('\n'));
  total.caught += tried - survivors.length;
  total.tried += tried;
}
console.log(score('all', total.caught, total.tried));
if (agreeingMs.length > 0) console.log(`Median time for a pair that agrees: ${median(agreeingMs).toFixed(0)} ms`);
await engine.close();
