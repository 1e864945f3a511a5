// What the sandbox runs: the trial, and the entry points that the game and the law call.
import { defineGuest, type Luck, nextSeed, SeededLuck } from 'delta-engine/guest';
import { choose, easiestHeading } from './rules/autopilot.ts';
import type { Choice, Journey, View } from './rules/journey.ts';
import { scenery } from './rules/scenery.ts';
import { situations } from './rules/situations.ts';
import { STAGES } from './rules/stages.ts';
import { actionsOf, begin, playTurn, type Role, survey } from './rules/turn.ts';

const luckOf = ({ seed, turn }: Journey): Luck => new SeededLuck(nextSeed(seed) + turn);

function only(roles: readonly Role[]): Role {
  if (roles.length !== 1 || !roles[0]) throw new Error('A crossing takes exactly one role');
  return roles[0];
}

export default defineGuest({
  bout(role: Role, luck) {
    const seed = Math.floor(luck.roll('land') * 1e6);
    let view = begin(role, seed, seed % STAGES.length, luck);
    while (view.journey.outcome === 'walking') view = playTurn(role, view.journey, choose(view, luck), luck);
    return { turns: view.journey.turn - 1, won: view.journey.outcome === 'arrived' };
  },
  situations,
  scenery,
  entries: {
    begin: (roles, { seed, stage }: { seed: number; stage: number }): View =>
      begin(only(roles), seed, stage, new SeededLuck(seed)),
    turn: (roles, { journey, ...choice }: { journey: Journey } & Choice): View =>
      playTurn(only(roles), journey, choice, luckOf(journey)),
    /** The same journey, as a role that has just grown sees it. */
    survey: (roles, { journey }: { journey: Journey }): View => survey(only(roles), journey, luckOf(journey)),
    /** The first action that, used whenever it is ready, crosses the first stage within `turns`. */
    shortcut(roles, { seed, turns }: { seed: number; turns: number }): string | null {
      const role = only(roles);
      const found = actionsOf(role).find((_, index) => {
        const luck = new SeededLuck(seed);
        let view = begin(role, seed, 0, luck);
        for (let turn = 0; turn < turns; turn++) {
          const action = view.actions[index]?.wait === 0 ? index : 0;
          view = playTurn(role, view.journey, { action, heading: easiestHeading(view.journey) }, luck);
        }
        return view.journey.outcome === 'arrived';
      });
      return found?.name ?? null;
    },
  },
});
