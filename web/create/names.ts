import { diceFor } from '../art/dice.ts';

const STARTS = 'Bram Cin Dun Fizz Glim Hob Jun Kip Lum Mox Nib Oz Pud Quil Rum Snug Tum Vex Wob Zib'.split(' ');
const ENDS = 'ble bit kin let lo mo nip o pip puff roo sy ten wick zel'.split(' ');

export function inventName(): string {
  const { pick } = diceFor(String(Math.random()));
  return pick(STARTS) + pick(ENDS);
}
