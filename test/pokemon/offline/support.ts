import { patchOf } from '../../../engine/source/patch.ts';
import { offlineProxy } from '../../../pokemon/index.ts';
import { arena, compiler, fighter, grow } from '../../support/arena.ts';

const proxy = offlineProxy();
export const born = await fighter();

export function propose(wish, role = born) {
  const takenNames = new Set([...compiler.base.keys(), ...compiler.stackOf(role).slots.keys()]);
  return proxy.propose({ wish, role, className: compiler.classNameOf(role.name), takenNames });
}

export async function sourceFor(wish, role = born) {
  const proposal = await propose(wish, role);
  if (proposal.kind !== 'increment') throw new Error(`"${wish}" was refused: ${proposal.reason.message}`);
  return proposal.source;
}

export const summaryOf = (source) => patchOf(source).summary;
export const effectOf = async (wish, role = born) => summaryOf(await sourceFor(wish, role)).effect;

export async function refusalOf(wish, role = born) {
  const proposal = await propose(wish, role);
  if (proposal.kind !== 'declined') throw new Error(`"${wish}" was granted: ${summaryOf(proposal.source).effect}`);
  return proposal.reason.message;
}

/** The role after these wishes, each through the engine's check. */
export async function wished(wishes, role = born) {
  let grown = role;
  for (const wish of [wishes].flat()) grown = grow(grown, await sourceFor(wish, grown));
  return grown;
}

const sparring = await fighter(
  {},
  `@Move({ type: 'Fire', category: 'Special', power: 60 }) flare(): void { this.strike(); }
   @Move({ type: 'Fighting', category: 'Physical', power: 40, tags: ['contact'] }) chop(): void { this.strike(); }
   @Move({ type: 'Fire', category: 'Status' }) kindle(): void { if (this.strike().landed) this.foe.inflict('burn'); }
   @Move({ type: 'Normal', category: 'Status' }) growl(): void { if (this.strike().landed) this.foe.boost('attack', -1); }
   @Move({ type: 'Normal', category: 'Physical' }) crush(): void { this.strike({ damage: 999 }); }`,
);

/** A battle against a foe that knows Tackle, Flare, Chop, Kindle, Growl and Crush. Both have 301 HP. */
export async function battleWith(wishes, pins = {}) {
  const role = await wished(wishes);
  const battle = await arena(role, sparring, pins);
  const lost = (who, mine, theirs) => {
    const before = who.hp;
    battle.turn(mine, theirs);
    return before - who.hp;
  };
  return {
    ...battle,
    /** The name of the last talent wished for. */
    move: role.lineage.at(-1)?.name,
    dealt: (mine, theirs) => lost(battle.foe, mine, theirs),
    taken: (theirs, mine) => lost(battle.me, mine, theirs),
  };
}
