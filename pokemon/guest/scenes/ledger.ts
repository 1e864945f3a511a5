import type { BattleEvent } from '../../../battle/events.ts';
import { BattleLog } from '../../../battle/log.ts';
import type { Seat } from '../../../battle/vocabulary.ts';
import type { Amount } from '../../../engine/guest/index.ts';

export const SIDE_NAMES = ['the role', 'the foe'] as const;

/** As a third differs from 0.33, or a power that is rounded down from one that is rounded up. */
const RELATIVE_SLACK = 0.02;
/** The damage formula adds 2 and rounds at each step, so one factor gives a few HP more or less by where it enters. */
const FORMULA_SLACK = 5;

/** Keeps, of one turn's events, the changes of HP and who did what. */
export class Ledger extends BattleLog {
  changes: Amount[] = [];
  deeds: string[] = [];
  /** The sides that used a move, in order. */
  movers: Seat[] = [];
  /** The next damage comes from the formula. */
  damageRolled = false;
  private readonly lastHpCounts: boolean;

  /** With `lastHpCounts`, being left with 1 HP is never taken for a knock-out that was rounded otherwise. */
  constructor(lastHpCounts: boolean) {
    super();
    this.lastHpCounts = lastHpCounts;
  }

  override add(event: BattleEvent): void {
    if (event.kind === 'move' && !this.movers.includes(event.side)) this.movers.push(event.side);
    if (event.kind === 'move') this.deeds.push(`${SIDE_NAMES[event.side]} used ${event.move}`);
    else if (event.kind === 'cannotMove') this.deeds.push(`${SIDE_NAMES[event.side]} could not move: ${event.reason}`);
    else if (event.kind === 'avoid') this.deeds.push(event.reason);
    else if (event.kind === 'damage' || event.kind === 'decoyHit' || event.kind === 'heal') {
      const { critical = false, effectiveness = 1 } = event.kind === 'damage' ? event : {};
      if (critical) this.deeds.push('critical hit');
      const formula = this.damageRolled ? FORMULA_SLACK * Math.max(1, effectiveness) * (critical ? 1.5 : 1) : 0;
      const slack = 1 + formula + RELATIVE_SLACK * event.amount;
      const spared = this.lastHpCounts && event.kind === 'damage' && event.hp === 1;
      this.changes.push({ name: `${spared ? 'spared' : event.kind} ${event.side}`, value: event.amount, slack });
      this.damageRolled = false;
    }
  }

  clear(): void {
    this.changes = [];
    this.deeds = [];
    this.movers = [];
  }
}
