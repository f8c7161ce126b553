import { clusterBootstrap } from "./cluster-bootstrap.ts";
import type { Estimate } from "./estimate.ts";
import type { Random } from "./random.ts";

export interface Observation {
  outcome: number;
  predictors: readonly number[];
}

/** The six sums that a correlation needs. */
const moments = (x: number, y: number) => [1, x, y, x * x, y * y, x * y];

function correlationFrom([count, x, y, xx, yy, xy]: Float64Array): number {
  return (count * xy - x * y) / Math.sqrt((count * xx - x * x) * (count * yy - y * y));
}

/**
 * Each predictor's correlation with the outcome, and its `edge` over that of predictor `baseline`. Intervals come
 * from resampling whole clusters, the same ones for every predictor.
 */
export function compareCorrelations(
  clusters: readonly (readonly Observation[])[],
  baseline: number,
  random: Random,
): { correlation: Estimate; edge: Estimate }[] {
  const sums = clusters.map((cluster) =>
    cluster
      .map(({ predictors, outcome }) => predictors.flatMap((x) => moments(x, outcome)))
      .reduce((total, row) => total.map((value, at) => value + row[at])),
  );
  const { predictors } = clusters[0][0];
  const statistics = (totals: Float64Array) => {
    const all = predictors.map((_, at) => correlationFrom(totals.subarray(6 * at, 6 * at + 6)));
    return all.flatMap((value) => [value, value - all[baseline]]);
  };
  const estimates = clusterBootstrap(sums, statistics, random);
  return predictors.map((_, at) => ({ correlation: estimates[2 * at], edge: estimates[2 * at + 1] }));
}
