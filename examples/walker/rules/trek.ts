// What a walker can do to its journey. Talents reach this only through Walker's primitives, so every argument is checked.
import type { Luck } from 'delta-engine/guest';
import type { Cause, Gait, Heading, Terrain, Thing, Tile, Weather } from '../terms.ts';
import type { Walker } from '../walker.ts';
import type { Cell, Journey } from './journey.ts';
import { GOAL, HAZARDS, LANES, STEP_COSTS, THINGS, WEATHERS } from './numbers.ts';

const MOST_NOTES = 12;
const LANE_CHANGES: Readonly<Record<Heading, number>> = { up: -1, ahead: 0, down: 1 };

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function amountOf(value: number, what: string): number {
  if (typeof value !== 'number' || !(value >= 0)) throw new Error(`${what} must be 0 or more, not ${value}`);
  return value;
}

function oneOf<Word extends string>(word: Word, words: readonly string[]): Word {
  if (!words.includes(word)) throw new Error(`${word} is not one of ${words.join(', ')}`);
  return word;
}

export class Trek {
  readonly journey: Journey;
  readonly notes: string[] = [];
  readonly #luck: Luck;
  #walker: Walker | undefined;
  #isAloft = false;

  constructor(journey: Journey, luck: Luck) {
    this.journey = journey;
    this.#luck = luck;
  }

  /** Called by Walker's constructor, since a talent's fields may use primitives before `new` returns. */
  join(walker: Walker): void {
    this.#walker = walker;
  }

  get walker(): Walker {
    if (!this.#walker) throw new Error('No walker has joined this trek');
    return this.#walker;
  }

  get maxHealth(): number {
    return clamp(this.walker.getMaxHealth(), 1, 999);
  }

  get maxStamina(): number {
    return clamp(this.walker.getMaxStamina(), 1, 999);
  }

  get isOver(): boolean {
    return this.journey.outcome !== 'walking';
  }

  get here(): Tile {
    return this.#tileAt(this.journey.column, this.journey.lane);
  }

  look(heading: Heading, steps: number): Tile {
    const { column, lane } = this.journey;
    const whole = Math.round(clamp(steps, -GOAL, GOAL));
    const change = LANE_CHANGES[oneOf(heading, Object.keys(LANE_CHANGES))] * Math.abs(whole);
    return this.#tileAt(clamp(column + whole, 0, GOAL), clamp(lane + change, 0, LANES - 1));
  }

  around(radius: number): Tile[] {
    const { column, lane } = this.journey;
    const reach = Math.floor(amountOf(radius, 'A radius'));
    const distance = (tile: Tile): number => Math.max(Math.abs(tile.column - column), Math.abs(tile.lane - lane));
    const tiles: Tile[] = [];
    for (let x = Math.max(0, column - reach); x <= Math.min(GOAL, column + reach); x++)
      for (let y = 0; y < LANES; y++) tiles.push(this.#tileAt(x, y));
    return tiles
      .filter((tile) => distance(tile) > 0 && distance(tile) <= reach)
      .sort((a, b) => distance(a) - distance(b));
  }

  step(heading: Heading, gait: Gait): boolean {
    if (this.isOver || this.journey.column === GOAL) return false;
    const tile = this.look(heading, 1);
    if (!this.spend('stamina', Math.max(0, this.walker.getStepCost(tile, gait)))) {
      this.say(`You are too tired to ${gait} on.`);
      return false;
    }
    this.#moveTo(tile);
    this.#isAloft = gait === 'fly';
    this.walker.onStep(tile, gait);
    if (gait !== 'fly') this.#touchGround();
    return true;
  }

  jumpTo(tile: Tile): void {
    if (this.isOver) return;
    this.#moveTo(tile);
    this.#touchGround();
  }

  land(): void {
    if (this.#isAloft) this.#touchGround();
  }

  spend(store: 'stamina' | 'gems', amount: number): boolean {
    if (this.journey[store] < amountOf(amount, 'An amount to spend')) return false;
    this.journey[store] -= amount;
    return true;
  }

  restore(stamina: number): void {
    const gain = amountOf(stamina, 'The stamina to restore');
    this.journey.stamina = Math.min(this.maxStamina, this.journey.stamina + gain);
  }

  heal(health: number): void {
    const gain = amountOf(health, 'The health to heal');
    if (!this.isOver) this.journey.health = Math.min(this.maxHealth, this.journey.health + gain);
  }

  harm(amount: number, cause: Cause): void {
    if (this.isOver) return;
    const lost = clamp(this.walker.getHarm(amountOf(amount, 'Harm'), cause), 0, this.journey.health);
    if (lost === 0) return;
    this.journey.health -= lost;
    this.say(`You lose ${Number(lost.toFixed(1))} health to ${cause === 'self' ? 'your own talent' : `the ${cause}`}.`);
    this.walker.onHurt(lost, cause);
    if (this.journey.health <= 0) this.journey.outcome = 'lost';
  }

  reshape(tile: Tile, terrain: Terrain): void {
    this.cellOf(tile).terrain = oneOf(terrain, Object.keys(STEP_COSTS));
  }

  place(tile: Tile, thing: Thing | null): void {
    this.cellOf(tile).thing = thing === null ? null : oneOf(thing, THINGS);
  }

  collect(tile: Tile): void {
    const cell = this.cellOf(tile);
    const { thing } = cell;
    if (thing === null || thing === 'wolf') return;
    cell.thing = null;
    const worth = clamp(this.walker.getWorth(thing), 0, 999);
    if (thing === 'gem') this.journey.gems += worth;
    else {
      this.restore(worth);
      this.heal(1);
    }
    this.say(thing === 'gem' ? 'You pocket a gem.' : 'You eat a berry.');
    this.walker.onFind(thing);
  }

  pushStorm(columns: number): void {
    if (!Number.isFinite(columns)) throw new Error(`The storm cannot be pushed by ${columns} columns`);
    this.journey.storm = clamp(this.journey.storm - columns, -GOAL, GOAL);
  }

  setWeather(weather: Weather): void {
    this.journey.weather = oneOf(weather, WEATHERS);
  }

  chance(probability: number): boolean {
    if (amountOf(probability, 'A probability') >= 1) return true;
    return probability > 0 && this.#luck.roll('chance', 0, probability) < probability;
  }

  say(text: string): void {
    if (this.notes.length < MOST_NOTES) this.notes.push(String(text).slice(0, 200));
  }

  cellOf({ column, lane }: Pick<Tile, 'column' | 'lane'>): Cell {
    const cell = Number.isInteger(column) && Number.isInteger(lane) ? this.journey.land[column]?.[lane] : undefined;
    if (!cell) throw new Error(`There is no tile at column ${column}, lane ${lane}`);
    return cell;
  }

  #tileAt(column: number, lane: number): Tile {
    const { terrain, thing } = this.cellOf({ column, lane });
    return Object.freeze({ column, lane, terrain, thing });
  }

  #moveTo({ column, lane }: Tile): void {
    this.cellOf({ column, lane });
    this.journey.column = column;
    this.journey.lane = lane;
  }

  #touchGround(): void {
    this.#isAloft = false;
    const tile = this.here;
    const { terrain } = tile;
    if (terrain === 'water' || terrain === 'thorns' || terrain === 'lava') this.harm(HAZARDS[terrain], terrain);
    if (!this.isOver) this.collect(tile);
  }
}
