export function row(measure: string, figure: string, comparison = ''): void {
  console.log(`  ${measure.padEnd(58)}${figure.padStart(18)}   ${comparison}`.trimEnd());
}

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`;
export const perSecond = (value: number): string => `${Math.round(value).toLocaleString('en')} turns/s`;

/** The same work at its usual size and at ten times that. */
export function tenfold(measure: string, [usual, large]: readonly number[], format = ms): void {
  row(measure, `${format(usual ?? 0)}, ${format(large ?? 0)}`, `${times((large ?? 0) / (usual ?? 0))} for 10×`);
}
