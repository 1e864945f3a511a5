import type { BattleEvent } from './events.ts';
import { EVENTS_PER_TURN } from './limits.ts';
import type { Seat } from './vocabulary.ts';

/** Records events. A trial has no log, and callers write `log?.add(…)`, so it does not even build them. */
export class BattleLog {
  readonly events: BattleEvent[] = [];
  private turnStart = 0;
  private credited: string | undefined;
  private pendingCredit: BattleEvent | undefined;

  add(event: BattleEvent): void {
    if (event.kind === 'turn') this.turnStart = this.events.length;
    const essential = event.kind === 'faint' || event.kind === 'end';
    if (!essential && this.events.length - this.turnStart >= EVENTS_PER_TURN) return;
    if (this.pendingCredit) this.events.push(this.pendingCredit);
    this.pendingCredit = undefined;
    this.events.push(event);
  }

  /** Names the talent that is acting. It is logged only if something comes of it. */
  credit(side: Seat, name: string): void {
    if (this.credited === `${side}${name}`) return;
    this.credited = `${side}${name}`;
    this.pendingCredit = { kind: 'talent', side, name };
  }

  endCredit(): void {
    this.credited = undefined;
    this.pendingCredit = undefined;
  }
}
