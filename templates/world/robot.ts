// The API: a model sees these declarations and their doc comments, and nothing else of your game.

export interface Ore {
  readonly kind: 'coal' | 'iron' | 'gold';
  /** From 1 to 3. A swing digs this much, and gold is worth five times as much. */
  readonly richness: number;
}

/** @internal */
export interface Shift {
  battery: number;
  earned: number;
}

/** A mining robot. It swings until its battery is empty, 20 times at most. */
export class Robot {
  // Only a #name is private at run time. The game holds this object too, and talents cannot reach it.
  readonly #shift: Shift;

  constructor(shift: Shift) {
    this.#shift = shift;
  }

  /**
   * Charge left, from 10 at the start.
   * @sealed
   */
  get battery(): number {
    return this.#shift.battery;
  }

  /**
   * Adds charge, up to 10 in all.
   * @sealed
   */
  recharge(amount: number): void {
    if (!(amount >= 0)) throw new Error('The amount to recharge must be 0 or more');
    this.#shift.battery = Math.min(10, this.#shift.battery + amount);
  }

  /** How much one swing digs out. */
  getYield(ore: Ore): number {
    return ore.richness;
  }

  /** The charge that one swing uses. */
  getCost(_ore: Ore): number {
    return 1;
  }

  /** After each swing. */
  onSwing(_ore: Ore): void {}
}
