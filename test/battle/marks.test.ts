import { arena, fighter } from '../support/arena.ts';

test("a mark's hooks run for its holder until its turns are over", async () => {
  const { me, foe, turn } = await arena(await fighter(), await fighter());
  turn();
  me.foe.mark('Tarred', { turns: 2, hooks: { onTurnEnd: (holder) => holder.damage(10) } });
  turn();
  turn();
  turn();
  expect(foe.hp).toBe(foe.maxHp - 20);
  expect(foe.hasMark('Tarred')).toBe(false);
});
