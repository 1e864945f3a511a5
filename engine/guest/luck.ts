/** How a roll is read: a probability below 1, a number of equally likely outcomes, or the outcomes' weights. */
export type Odds = number | readonly number[];

/** A world's only source of randomness. It is told what each roll is for, so that a test can pin it. */
export interface Luck {
  /** From 0 up to, but not including, 1. Only a roll that tells its `odds` can be compared by them. */
  roll(purpose: string, side?: number, odds?: Odds): number;
}

const GOLDEN_STEP = 0x9e3779b9;

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The seed that follows this one. A trial's bouts form such a chain, so any bout can be the first of another. */
export function nextSeed(seed: number): number {
  return mix(seed + 0x632be5ab);
}

/** SplitMix32. */
export class SeededLuck implements Luck {
  private state: number;

  constructor(seed: number) {
    this.state = mix(seed) | 0;
  }

  roll(): number {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return mix(this.state) / 2 ** 32;
  }
}
