// A sparring partner for the hard suite's creatures, whose numbers are easy to read.
import { ALMOST_ONE, move, movesUsed, ofKind, said, statusMove } from '../../battle/support.ts';
import { arena, fighter, grow, talent } from '../../support/arena.ts';
import { suiteRoles } from '../../support/suites.ts';

const after = await suiteRoles('hard');

const fixed = (name: string, damage: number, { tags = [], ...options }: Record<string, unknown> = {}) =>
  move(name, `this.strike({ damage: ${damage} });`, { ...options, tags: ['typeless', ...(tags as string[])] });
const aimed = (name: string, effect: string, options = {}) =>
  statusMove(name, `if (this.strike().landed) this.foe.${effect};`, options);

/** Its attacks deal a fixed 40 to any type, except Slam and Blaze (100) and Zap and Quake, which heed the type chart. */
const PARTNER = [
  fixed('Jab', 40, { tags: ['contact'] }),
  fixed('Double', 40, { tags: ['contact'], strikes: 2 }),
  fixed('Quick', 40, { priority: 1 }),
  fixed('Shot', 40),
  fixed('Slam', 100),
  fixed('Beam', 40, { category: 'Special' }),
  fixed('Flame', 40, { category: 'Special', type: 'Fire' }),
  fixed('Blaze', 100, { category: 'Special', type: 'Fire' }),
  fixed('Splash', 40, { category: 'Special', type: 'Water' }),
  fixed('Shout', 40, { category: 'Special', tags: ['sound'] }),
  move('Zap', 'this.strike();', { category: 'Special', type: 'Electric' }),
  move('Quake', 'this.strike({ damage: 40 });', { type: 'Ground' }),
  move('Crit', 'this.strike();', { critical: 3 }),
  aimed('Growl', "boost('attack', -1)"),
  aimed('Scorch', "inflict('burn')"),
  aimed('Dizzy', "inflict('confusion')"),
  aimed('Lull', "inflict('sleep')"),
  statusMove('Focus', "this.boost('attack', 2);"),
  statusMove('Protect', "this.mark('Protect', { turns: 1, hooks: { blocksMove: () => true } });", { priority: 4 }),
  statusMove('Decoy', "this.mark('Decoy', { hp: 1000 });", { priority: 4 }),
  "onStruck(hit: Hit) { this.say([hit.move.type, hit.move.category].join(' ')); }",
].join('\n');

/** Two Normal attacks of 100 power without contact. */
const LENT = talent(
  'Lent',
  [
    move('Throw', 'this.strike();', { power: 100 }),
    move('Ray', 'this.strike();', { power: 100, category: 'Special' }),
  ].join('\n'),
);

const DEFENSE = 56;
const sum = (events) => events.reduce((total, { amount }) => total + amount, 0);

/** Matches a list of powers, allowing for the rounding of damage. */
export const powers = (...values: number[]) => values.map((value) => expect.closeTo(value, -0.5));

/** A creature after one of its steps, against a slow partner whose 1,601 HP are refilled before each turn. */
export async function spar(id: string, step: number, { types = ['Normal'], speed = 1 } = {}) {
  const role = grow(await after(id, step), LENT);
  const partner = await fighter({ types, stats: { hp: 730, defense: 10, specialDefense: 10, speed } }, PARTNER);
  const { battle, me, foe, pins, turn: play } = await arena(role, partner, { damage: ALMOST_ONE });

  function turn(mine = 'Wait', theirs = 'Wait') {
    foe.setHp(foe.maxHp);
    const { hp, types: ownTypes } = me;
    const events = play(mine, theirs);
    const losses = (side: number, struck: boolean) =>
      ofKind(events, 'damage').filter((event) => event.side === side && (event.cause === 'strike') === struck);
    const hits = losses(1, true);
    const kinds = said(events).map((text) => text.split(' '));
    return {
      /** For each hit on the partner, the power that would deal as much with the stats that the creature was born with. */
      powers: hits.map(({ amount, critical, effectiveness }, index) => {
        const [type, category] = kinds[index];
        const attack = 2 * role.birth.stats[category === 'Physical' ? 'attack' : 'specialAttack'] + 36;
        const plain = amount / effectiveness / (critical ? 1.5 : 1) / (ownTypes.includes(type) ? 1.5 : 1);
        return ((plain - 1.5) * 50 * DEFENSE) / (42 * attack);
      }),
      types: kinds.map(([type]) => type),
      criticals: hits.map(({ critical }) => critical),
      dealt: sum(hits),
      /** What the partner lost to anything but hits. */
      indirect: sum(losses(1, false)),
      taken: sum(losses(0, true)),
      gained: me.hp - hp,
      order: movesUsed(events),
    };
  }

  return {
    me,
    foe,
    pins,
    turn,
    /** Plays the same turn several times, and gives the last. */
    repeat: (times: number, mine = 'Wait', theirs = 'Wait') =>
      Array.from({ length: times }, () => turn(mine, theirs)).at(-1),
    choices: (seat: 0 | 1 = 0) => battle.choices(seat).map((known) => known.move.name),
  };
}
