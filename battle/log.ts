import type { BattleEvent } from './events.ts';
import { EVENTS_PER_TURN, LOGGED_CHARACTERS } from './limits.ts';
import type { Seat } from './vocabulary.ts';

function charactersIn(event: BattleEvent): number {
  return event.kind === 'say'
    ? event.text.length
    : event.kind === 'move'
      ? event.move.length
      : 'name' in event
        ? event.name.length
        : 0;
}

/** Records events. A trial has no log, and callers write `log?.add(…)`, so it does not even build them. */
export class BattleLog {
  readonly events: BattleEvent[] = [];
  private turnStart = 0;
  private charactersLeft = LOGGED_CHARACTERS;
  private credited: string | undefined;
  private pendingCredit: BattleEvent | undefined;

  add(event: BattleEvent): void {
    if (event.kind === 'turn') this.turnStart = this.events.length;
    const essential = event.kind === 'faint' || event.kind === 'end';
    if (!essential && this.events.length - this.turnStart >= EVENTS_PER_TURN) return;
    if (this.pendingCredit) this.keep(this.pendingCredit);
    this.pendingCredit = undefined;
    this.keep(event);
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

  private keep(event: BattleEvent): void {
    const characters = charactersIn(event);
    if (characters > this.charactersLeft) return;
    this.charactersLeft -= characters;
    this.events.push(event);
  }
}
