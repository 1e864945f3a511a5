// The rules. This runs only in the sandbox, which has no clock, no Math.random and no console.
import { defineGuest, type LoadedRole, type Luck, SeededLuck } from 'delta-engine/guest';
import type { Ore, Robot, Shift } from './robot.ts';

type Role = LoadedRole<typeof Robot>;

function work(role: Role, luck: Luck): { swings: number; earned: number } {
  const shift: Shift = { battery: 10, earned: 0 };
  const robot = new role.Class(shift);
  let swings = 0;
  for (; swings < 20 && shift.battery > 0; swings++) {
    role.meter.refuel();
    const roll = luck.roll('ore');
    const kind = roll < 0.1 ? 'gold' : roll < 0.4 ? 'iron' : 'coal';
    const ore: Ore = Object.freeze({ kind, richness: 1 + Math.floor(luck.roll('richness') * 3) });
    shift.earned += Math.max(0, robot.getYield(ore)) * (kind === 'gold' ? 5 : 1);
    shift.battery -= Math.max(0, robot.getCost(ore));
    robot.onSwing(ore);
  }
  return { swings, earned: shift.earned };
}

export default defineGuest({
  // A trial is 100 of these. A talent is granted only if none of them fails.
  bout(role: Role, luck) {
    const { swings, earned } = work(role, luck);
    return { turns: swings, won: earned >= 30 };
  },
  // What your game can call, with plain data in and out.
  entries: {
    shift: (roles, { seed }: { seed: number }) => roles.map((role) => work(role, new SeededLuck(seed))),
  },
});
