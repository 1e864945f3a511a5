// Plays the rivals against a field of players' roles, the policy on both sides, and fits their ratings.
import { TYPES } from '../battle/vocabulary.ts';
import { createEngine } from '../engine/engine.ts';
import { RIVALS, STARTERS } from '../pokemon/rivals/index.ts';
import { pokemon } from '../pokemon/world.ts';
import { mean, percent, printRow } from './figures.ts';
import { policyScore } from './policy-battles.ts';
import { EMBER_BITE, GROWN, OFFICIAL } from './roles/lawful.ts';
import { assemble, type Specimen } from './roles/specimen.ts';

const BATTLES_IN_A_PAIRING = Number(process.argv[2] ?? 10);
const NEWCOMER_RATING = 1000;
const FITTING_ROUNDS = 5000;

const NEWBORNS = TYPES.map(
  (type): Specimen => ({ birth: { species: 'Newborn', types: [type] }, talents: [EMBER_BITE] }),
);
const GROUPS: Readonly<Record<string, readonly Specimen[]>> = { NEWBORNS, STARTERS, OFFICIAL, GROWN };

interface Pairing {
  readonly rival: Specimen;
  readonly other: Specimen;
  /** The rival's. */
  readonly score: number;
}

/** Elo ratings that best explain the scores. A tenth of a draw added to each pairing keeps a clean sweep finite. */
function fitRatings(pairings: readonly Pairing[]): (specimen: Specimen) => number {
  const ratings = new Map<Specimen, number>();
  const of = (specimen: Specimen): number => ratings.get(specimen) ?? 0;
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    for (const { rival, other, score } of pairings) {
      const softened = (score * BATTLES_IN_A_PAIRING + 0.05) / (BATTLES_IN_A_PAIRING + 0.1);
      const surprise = softened - 1 / (1 + 10 ** ((of(other) - of(rival)) / 400));
      ratings.set(rival, of(rival) + surprise).set(other, of(other) - surprise);
    }
  }
  const shift = NEWCOMER_RATING - mean(NEWBORNS.map(of));
  return (specimen) => of(specimen) + shift;
}

const engine = createEngine({ world: pokemon, workers: 1 });
const pairings: Pairing[] = [];
for (const [index, rival] of RIVALS.entries()) {
  const role = await assemble(engine, rival);
  for (const other of [...Object.values(GROUPS).flat(), ...RIVALS.slice(0, index)]) {
    const battles = { count: BATTLES_IN_A_PAIRING, firstSeed: pairings.length * BATTLES_IN_A_PAIRING };
    pairings.push({ rival, other, score: await policyScore(engine, [role, await assemble(engine, other)], battles) });
  }
}
await engine.close();

const ratingOf = fitRatings(pairings);
printRow('Rival', 'Listed', 'Fitted', ...Object.keys(GROUPS).map((name) => `Beaten by ${name.toLowerCase()}`));
for (const rival of RIVALS) {
  const lossesTo = (group: readonly Specimen[]): number[] =>
    pairings.filter((each) => each.rival === rival && group.includes(each.other)).map(({ score }) => 1 - score);
  const losses = Object.values(GROUPS).map((group) => percent(mean(lossesTo(group))));
  printRow(rival.birth.species, rival.rating, Math.round(ratingOf(rival)), ...losses);
}
