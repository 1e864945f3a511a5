// Rules for the template's robot, in which a caller can meet a fault that the trial does not.
import { defineGuest } from 'delta-engine/guest';

const dig = (role, richness) => new role.Class({ battery: 10, earned: 0 }).getYield({ kind: 'gold', richness });

export default defineGuest({
  bout: (role) => ({ turns: 1, won: dig(role, 1) > 1 }),
  entries: {
    dig: (roles, { richness }) => roles.map((role) => dig(role, richness)),
    secret: () => 'Only for the host',
  },
});
