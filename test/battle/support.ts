import { arena, fighter } from '../support/arena.ts';

/** What Tackle takes from a plain fighter's 301 HP, with calm luck. */
export const TACKLE = 48;
export const ALMOST_ONE = 0.999;

/** A move's source. It is a Normal attack as strong as Tackle, unless `options` say otherwise. */
export function move(name: string, body: string, options = {}): string {
  const data = JSON.stringify({ name, type: 'Normal', category: 'Physical', power: 40, ...options });
  return `@Move(${data}) ${name.toLowerCase()}() { ${body} }`;
}
export const statusMove = (name: string, body: string, options = {}) =>
  move(name, body, { category: 'Status', power: 0, ...options });

/** A battle of two plain fighters, each with a talent of these members. The first moves first. */
export async function duel(mine = '', theirs = '', pins = {}) {
  const [first, second] = await Promise.all([mine, theirs].map((body) => fighter({}, ...(body ? [body] : []))));
  return arena(first, second, pins);
}

export const lost = (role) => role.maxHp - role.hp;
export const ofKind = (events, kind) => events.filter((event) => event.kind === kind);
export const said = (events) => ofKind(events, 'say').map(({ text }) => text);
export const hindrances = (events) => ofKind(events, 'cannotMove').map(({ reason }) => reason);
export const movesUsed = (events) => ofKind(events, 'move').map((event) => event.move);

/** The fault that `play` ends in, with the side that is blamed. */
export function faultOf(play: () => unknown) {
  try {
    play();
  } catch (error) {
    return error.details ?? error;
  }
  return undefined;
}
