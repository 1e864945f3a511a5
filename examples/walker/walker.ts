import { BERRY_STAMINA, FLIGHT_COST, STEP_COSTS } from './rules/numbers.ts';
import type { Trek } from './rules/trek.ts';
import type { Cause, Gait, Heading, Terrain, Thing, Tile, Weather } from './terms.ts';

/**
 * Makes a method an action. Each turn the player picks one action and a heading. After it is used, it cannot be
 * picked for `cooldown` turns. A passive talent overrides hooks and needs no action.
 */
export function Skill(_options: {
  name: string;
  cooldown?: number;
}): (method: (heading: Heading) => void, context: ClassMethodDecoratorContext) => void {
  return () => {};
}

/**
 * A turn: onTurnStart, the action, landing, wolves, the storm, recovery, onTurnEnd. A talent's fields last for one
 * crossing, and hold only plain data. Override the get…, is… and on… hooks, and call the rest. The first actions are
 * the talents Walk (one step) and Rest (5 stamina and 1 health), whose methods are `walk(heading)` and `rest()`.
 */
export class Walker {
  readonly #trek: Trek;

  /** @internal */
  constructor(trek: Trek) {
    this.#trek = trek;
    trek.join(this);
  }

  /** The most health, and the health at the start: 10. */
  getMaxHealth(): number {
    return 10;
  }

  /** The most stamina, and the stamina at the start: 10. */
  getMaxStamina(): number {
    return 10;
  }

  /** The stamina that a step onto the tile takes. */
  getStepCost(tile: Tile, gait: Gait): number {
    if (gait === 'fly') return FLIGHT_COST + (this.weather === 'rain' ? 1 : 0);
    return STEP_COSTS[tile.terrain];
  }

  /** The health really lost to `amount` of harm. */
  getHarm(amount: number, _cause: Cause): number {
    return amount;
  }

  /** The stamina regained at the end of each turn: 1. */
  getRecovery(): number {
    return this.weather === 'heat' && this.here.terrain === 'meadow' ? 0 : 1;
  }

  /** How many columns ahead the player is shown: 10. */
  getSight(): number {
    return this.weather === 'night' ? 5 : 10;
  }

  /** The stamina from a berry, or the score from a gem. */
  getWorth(thing: 'berry' | 'gem'): number {
    return thing === 'berry' ? BERRY_STAMINA : 1;
  }

  /** Whether this wolf moves toward the walker, and bites. */
  isHuntedBy(_wolf: Tile): boolean {
    return true;
  }

  /** Before the action. */
  onTurnStart(): void {}

  /** After each step, before the tile harms or is looted. */
  onStep(_tile: Tile, _gait: Gait): void {}

  /** After a berry or gem is picked up. */
  onFind(_thing: 'berry' | 'gem'): void {}

  /** After health is lost. The crossing is lost if health is still 0 after this, so healing here cheats death. */
  onHurt(_amount: number, _cause: Cause): void {}

  /** Last in each turn. `action` is the name of the one used. */
  onTurnEnd(_action: string): void {}

  /** @sealed */
  get health(): number {
    return this.#trek.journey.health;
  }

  /** @sealed */
  get stamina(): number {
    return this.#trek.journey.stamina;
  }

  /** @sealed */
  get gems(): number {
    return this.#trek.journey.gems;
  }

  /** From 1. @sealed */
  get turn(): number {
    return this.#trek.journey.turn;
  }

  /** @sealed */
  get weather(): Weather {
    return this.#trek.journey.weather;
  }

  /** How many columns behind the storm is. At 0 or less it harms. It gains about 1 a turn. @sealed */
  get stormDistance(): number {
    return this.#trek.journey.column - Math.floor(this.#trek.journey.storm);
  }

  /** @sealed */
  get here(): Tile {
    return this.#trek.here;
  }

  /** Where `steps` steps would lead, stopping at the edges. Negative steps look west. @sealed */
  look(heading: Heading, steps = 1): Tile {
    return this.#trek.look(heading, steps);
  }

  /** The other tiles within `radius` columns and lanes, nearest first. @sealed */
  around(radius: number): Tile[] {
    return this.#trek.around(radius);
  }

  /** Pays for one step and takes it. False if stamina is short or the crossing is over. @sealed */
  step(heading: Heading, gait: Gait = 'walk'): boolean {
    return this.#trek.step(heading, gait);
  }

  /** Lands on a tile for free, touching nothing between. @sealed */
  jumpTo(tile: Tile): void {
    this.#trek.jumpTo(tile);
  }

  /** Pays stamina, or pays nothing and returns false. @sealed */
  spend(stamina: number): boolean {
    return this.#trek.spend('stamina', stamina);
  }

  /** Pays gems, or pays nothing and returns false. @sealed */
  spendGems(gems: number): boolean {
    return this.#trek.spend('gems', gems);
  }

  /** Regains stamina. @sealed */
  restore(stamina: number): void {
    this.#trek.restore(stamina);
  }

  /** @sealed */
  heal(health: number): void {
    this.#trek.heal(health);
  }

  /** @sealed */
  hurt(health: number): void {
    this.#trek.harm(health, 'self');
  }

  /** @sealed */
  reshape(tile: Tile, terrain: Terrain): void {
    this.#trek.reshape(tile, terrain);
  }

  /** Puts a thing on a tile, in place of what was there. `null` clears it. @sealed */
  place(tile: Tile, thing: Thing | null): void {
    this.#trek.place(tile, thing);
  }

  /** Picks up a tile's berry or gem, from any distance. @sealed */
  collect(tile: Tile): void {
    this.#trek.collect(tile);
  }

  /** Drives the storm west. Fractions count, and a negative number draws it nearer. @sealed */
  pushStorm(columns: number): void {
    this.#trek.pushStorm(columns);
  }

  /** Until it next changes. @sealed */
  setWeather(weather: Weather): void {
    this.#trek.setWeather(weather);
  }

  /** True with this probability, from 0 to 1. The only randomness. @sealed */
  chance(probability: number): boolean {
    return this.#trek.chance(probability);
  }

  /** Tells the player something. @sealed */
  say(text: string): void {
    this.#trek.say(text);
  }
}
