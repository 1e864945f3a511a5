// Corners that the autopilot steers around, and where a talent may still break.
import { SeededLuck, type Situation } from 'delta-engine/guest';
import type { Terrain } from '../terms.ts';
import { HEADINGS } from './autopilot.ts';
import type { Journey } from './journey.ts';
import { GOAL, STEP_COSTS, THINGS, WEATHERS } from './numbers.ts';
import { actionsOf, begin, playTurn, type Role } from './turn.ts';

type SetUp = readonly [name: string, arrange: (journey: Journey) => unknown];

const cover = (journey: Journey, change: object): void => {
  for (const cell of journey.land.flat()) Object.assign(cell, change);
};

const SET_UPS: readonly SetUp[] = [
  ...(Object.keys(STEP_COSTS) as Terrain[]).map(
    (terrain): SetUp => [`in a land of ${terrain}`, (journey) => cover(journey, { terrain, thing: null })],
  ),
  ...THINGS.map((thing): SetUp => [`with a ${thing} on every tile`, (journey) => cover(journey, { thing })]),
  ...WEATHERS.map((weather): SetUp => [`in ${weather} weather`, (journey) => Object.assign(journey, { weather })]),
  ['with no stamina', (journey) => Object.assign(journey, { stamina: 0 })],
  ['with 20 gems', (journey) => Object.assign(journey, { gems: 20 })],
  ['in the storm with 1 health', (journey) => Object.assign(journey, { health: 1, storm: 10 })],
  ['beside the goal, in the top lane', (journey) => Object.assign(journey, { column: GOAL - 1, lane: 0 })],
];

export function* situations(role: Role, focus: string | undefined): Iterable<Situation> {
  for (const [action, { name, talent }] of actionsOf(role).entries()) {
    // The first action stands in for the older ones, so that a trial does not grow with the role.
    if (action > 0 && focus !== undefined && talent !== focus) continue;
    for (const [setting, arrange] of SET_UPS) {
      yield {
        name: `${name} ${setting}`,
        play(): void {
          const luck = new SeededLuck(action);
          const { journey } = begin(role, 1, 0, luck);
          arrange(journey);
          for (const heading of HEADINGS) playTurn(role, journey, { action, heading }, luck);
        },
      };
    }
  }
}
