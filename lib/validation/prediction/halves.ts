import { mean, range, shuffler } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import { clusterBootstrap } from "#lib/stats/cluster-bootstrap.ts";
import { correlation } from "#lib/stats/correlation.ts";
import type { Estimate } from "#lib/stats/estimate.ts";
import { correlationInterval } from "#lib/stats/fisher-z.ts";
import { type Random, seededRandom } from "#lib/stats/random.ts";
import { measureOver, measuresOf, type Panel, type Predictor } from "./panel.ts";

export const PARTITIONS = 50;

/** Each unit's measures over some games, and its goals over others. */
export interface Split {
  predictors: [Predictor, number[]][];
  outcomes: number[];
}

/** One side of play, tested on halves of every season. */
export interface Halves {
  teams: number;
  pooled: ForwardResult[];
  forward: SeasonCorrelations[];
  random: SeasonCorrelations[];
}

export interface ForwardResult {
  predictor: Predictor;
  r: Estimate;
  /** Its correlation minus that of past goals, and of Corsi. */
  overGoals: Estimate;
  overCorsi: Estimate;
}

/** Takes `size` games from the start of each list, and as many from its end; by default, its halves. */
export function splitOf(panel: Panel, orders: readonly number[][], size?: number): Split {
  const early = orders.map((rows) => rows.slice(0, size ?? rows.length >> 1));
  const late = orders.map((rows) => rows.slice(size ? -size : rows.length >> 1));
  return {
    predictors: measuresOf(panel).map(([id, ratio]) => [id, early.map((rows) => measureOver(ratio, rows))]),
    outcomes: late.map((rows) => measureOver(panel.measures.goals, rows)),
  };
}

export function correlationsOf({ predictors, outcomes }: Split): [Predictor, number][] {
  return predictors.map(([id, values]) => [id, correlation(values, outcomes)]);
}

/** The mean correlation over random halvings of each unit's games. */
export function splitHalf(panel: Panel, random: Random): [Predictor, number][] {
  const shuffle = shuffler(random);
  const shuffled = () => panel.units.map(({ rows }) => shuffle([...rows]));
  const trials = range(PARTITIONS).map(() => correlationsOf(splitOf(panel, shuffled())));
  return trials[0].map(([id], at) => [id, mean(trials, (trial) => trial[at][1]) ?? Number.NaN]);
}

/**
 * Correlations over several seasons at once. Each season is centred first, so that a league-wide rise in
 * scoring is not taken for foresight. Differences have intervals from a bootstrap over the units.
 */
export function pooledForward(splits: readonly Split[]): ForwardResult[] {
  const centred = (of: (split: Split) => number[]) =>
    splits.flatMap((split) => {
      const centre = mean(of(split)) ?? 0;
      return of(split).map((value) => value - centre);
    });
  const ids = splits[0].predictors.map(([id]) => id);
  const xs = ids.map((_, at) => centred(({ predictors }) => predictors[at][1]));
  const ys = centred(({ outcomes }) => outcomes);
  const products = ys.map((y, unit) => [y * y, ...xs.flatMap((x) => [x[unit] ** 2, x[unit] * y])]);
  const edges = clusterBootstrap(
    products,
    (totals) => {
      const rs = ids.map((_, at) => totals[2 + 2 * at] / Math.sqrt(totals[0] * totals[1 + 2 * at]));
      return rs.flatMap((r) => [r - rs[ids.indexOf("goals")], r - rs[ids.indexOf("corsi")]]);
    },
    seededRandom(1),
  );
  return ids.map((predictor, at) => ({
    predictor,
    r: correlationInterval(correlation(xs[at], ys), ys.length - splits.length + 1),
    overGoals: edges[2 * at],
    overCorsi: edges[2 * at + 1],
  }));
}

/** One row of a table of correlations. A null season is all of them. */
export interface SeasonCorrelations {
  season: Season | null;
  teams: number;
  r: [Predictor, number][];
}
