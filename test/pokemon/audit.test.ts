import { expect, test } from '@jest/globals';
import { audit } from '../../pokemon/guest/fair/audit.ts';
import { drawPanel } from '../../pokemon/guest/fair/panel.ts';
import { planPlayer, plansFor } from '../../pokemon/guest/fair/plans.ts';

test('a plan that shares a battle gets the one that it would have played', () => {
  const members = drawPanel(7, 12);
  const course = ({ sides }) => sides.map(({ hp, movesUsed }) => [hp, movesUsed.map(({ move }) => move.name)]);
  for (const [seed, role] of members.entries()) {
    const pairing = { foe: members.at(seed - 1), harms: new Map(), hardestHit: role.moves[1] };
    const plans = plansFor(role.moves, role.moves[0]);
    const shared = plans.map(planPlayer(role, pairing, seed));
    expect(shared.map(course)).toEqual(plans.map((plan) => course(planPlayer(role, pairing, seed)(plan))));
    expect(new Set(shared).size).toBeLessThan(plans.length);
  }
});

test('an audit follows from the role and the secret, whichever audit came before', () => {
  const [role, other] = drawPanel(3, 2);
  const first = audit([role], { secret: 1 });
  expect(audit([other], { secret: 2 })).not.toEqual(audit([other], { secret: 1 }));
  expect(audit([role], { secret: 1 })).toEqual(first);
});
