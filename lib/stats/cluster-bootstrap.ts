import { deviation } from "d3-array";
import { type Estimate, estimateOf } from "./estimate.ts";
import type { Random } from "./random.ts";

const RESAMPLES = 400;

/**
 * Efron's bootstrap for statistics that are functions of sums over independent clusters, such as games.
 * `sums` has a row per cluster; `statistics` gets a resample's column totals. Intervals are 1.96 bootstrap
 * standard errors each way. O(resamples × clusters × columns).
 */
export function clusterBootstrap(
  sums: readonly ArrayLike<number>[],
  statistics: (totals: Float64Array) => number[],
  random: Random,
  resamples = RESAMPLES,
): Estimate[] {
  const rows = sums.map((row) => new Float64Array(row));
  const width = rows[0]?.length ?? 0;
  const totalled = (draws: Int32Array) => {
    const totals = new Float64Array(width);
    for (let cluster = 0; cluster < rows.length; cluster++) {
      const times = draws[cluster];
      if (times === 0) continue;
      const row = rows[cluster];
      for (let column = 0; column < width; column++) totals[column] += times * row[column];
    }
    return statistics(totals);
  };
  const resampled = Array.from({ length: resamples }, () => {
    const draws = new Int32Array(rows.length);
    for (let draw = 0; draw < rows.length; draw++) draws[Math.floor(random() * rows.length)]++;
    return totalled(draws);
  });
  return totalled(new Int32Array(rows.length).fill(1)).map((value, at) =>
    estimateOf(value, deviation(resampled, (values) => values[at]) ?? Number.NaN),
  );
}
