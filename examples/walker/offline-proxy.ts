import type { Proposal, WishProxy } from 'delta-engine';
import { readIncrement } from './increments.ts';

/** Each ready increment, and the words that ask for it. */
const READY: Readonly<Record<string, RegExp>> = {
  run: /\b(run|running|sprint|fast|faster)\b/i,
  fly: /\b(fly|flying|flight|wings?)\b/i,
  swim: /\b(swim|swimming|gills|fins)\b/i,
  frost: /\b(frost|freeze|ice)\b/i,
  magnet: /\b(magnet|magnetic|gems?)\b/i,
  'second-wind': /\b(second wind|revive|survive|death)\b/i,
};

const CHOICES = Object.keys(READY).join(', ').replaceAll('-', ' ');

/** Picks a ready increment by a word in the wish, so that the game works with no model. */
export const offlineProxy: WishProxy = {
  name: 'offline',
  deterministic: true,
  async propose({ wish }): Promise<Proposal> {
    const [name, ...others] = Object.keys(READY).filter((each) => READY[each]?.test(wish));
    if (name !== undefined && others.length === 0) return { kind: 'increment', source: readIncrement(name) };
    const message = `With no model, wish for one of these at a time: ${CHOICES}. For anything else, use --proxy.`;
    return { kind: 'declined', reason: { code: 'not-understood', message } };
  },
};
