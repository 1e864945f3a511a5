import { attempt } from '../attempt.ts';
import type { Luck, Odds } from '../luck.ts';
import type { Meter } from '../meter.ts';
import { pinnedRoll } from './pins.ts';
import type { Moment, Scene, Scenery } from './scenery.ts';

/** The key of all rolls that role code makes, since one kind can be written as another. */
export const OWN_ROLLS = 'own';

/** A scene with its luck. */
export interface Take {
  readonly scene: Scene;
  readonly seed: number;
}

/** A roll that told its odds. */
export interface Roll {
  readonly step: number;
  readonly key: string;
  readonly odds: Odds;
}

export interface Run {
  readonly moments: readonly Moment[];
  readonly rolls: readonly Roll[];
  /** What went wrong in the step after the last moment. */
  readonly fault: string | undefined;
}

export interface Direction {
  /** A value for this roll, in place of its pinned one. */
  steer?(roll: Roll): number | undefined;
  stopsAfter?(moment: Moment, step: number): boolean;
}

/** Plays scenes with pinned luck, and counts the work. */
export class Player {
  /** Steps played so far. It stands in for time, which no verdict may depend on. */
  steps = 0;
  private readonly scenery: Scenery<unknown>;
  private readonly meters: readonly Meter[];

  constructor(scenery: Scenery<unknown>, meters: readonly Meter[]) {
    this.scenery = scenery;
    this.meters = meters;
  }

  play({ scene, seed }: Take, role: 0 | 1, { steer, stopsAfter }: Direction = {}): Run {
    const moments: Moment[] = [];
    const rolls: Roll[] = [];
    let ownRolls = 0;
    const luck: Luck = {
      roll: (purpose: string, side?: number, odds?: Odds): number => {
        const step = moments.length;
        const own = this.scenery.isOwnRoll(purpose, side);
        const key = own ? OWN_ROLLS : `${purpose} ${side}`;
        const roll = odds === undefined ? odds : { step, key, odds };
        if (roll) rolls.push(roll);
        // One value for a whole step would hide what needs one roll to succeed and the next to fail.
        const apart = own && seed % 2 === 1;
        return (roll && steer?.(roll)) ?? pinnedRoll(seed, step, apart ? `${ownRolls++} ${key}` : key);
      },
    };
    const played = attempt(this.meters.slice(role, role + 1), () => {
      for (const moment of scene.play(role, luck)) {
        ownRolls = 0;
        moments.push(moment);
        if (stopsAfter?.(moment, moments.length - 1)) return;
      }
    });
    this.steps += moments.length + 1;
    return { moments, rolls, fault: 'fault' in played ? played.fault.message : undefined };
  }
}
