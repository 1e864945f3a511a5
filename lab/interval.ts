const Z_95 = 1.96;

/** A share in percent, with its 95% interval. */
export interface Rate {
  readonly percent: number;
  readonly low: number;
  readonly high: number;
  readonly hits: number;
  readonly of: number;
}

const inPercent = (share: number): number => Math.round(1000 * share) / 10;

/**
 * One role's steps succeed and fail together, so they are worth fewer than their number. This is Wilson's interval at
 * the effective size that the spread between clusters gives. With no spread to go by, as at 0 or 100, it is their number.
 */
export function clusteredRate(clusters: readonly (readonly boolean[])[]): Rate | null {
  const tallies = clusters
    .filter(({ length }) => length > 0)
    .map((cluster) => ({ hits: cluster.filter(Boolean).length, of: cluster.length }));
  const [hits, of] = [
    tallies.reduce((sum, tally) => sum + tally.hits, 0),
    tallies.reduce((sum, tally) => sum + tally.of, 0),
  ];
  if (of === 0) return null;
  const share = hits / of;
  const squares = tallies.reduce((sum, tally) => sum + (tally.hits - share * tally.of) ** 2, 0);
  const variance = (tallies.length / (tallies.length - 1)) * (squares / of ** 2);
  const hasSpread = tallies.length > 1 && variance > 0;
  const size = hasSpread ? Math.min(of, (share * (1 - share)) / variance) : of;

  const shrink = 1 + Z_95 ** 2 / size;
  const centre = (share + Z_95 ** 2 / (2 * size)) / shrink;
  const radius = (Z_95 * Math.sqrt((share * (1 - share)) / size + Z_95 ** 2 / (4 * size ** 2))) / shrink;
  return {
    percent: inPercent(share),
    low: Math.max(0, inPercent(centre - radius)),
    high: inPercent(centre + radius),
    hits,
    of,
  };
}
