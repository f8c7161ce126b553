import { deviation, groups, mean, sum } from "d3-array";
import { type Estimate, estimateOf } from "#lib/stats/estimate.ts";

/** How far apart the arenas are, and how far apart luck alone would leave them. Both are standard deviations. */
export interface Spread {
  observed: number;
  luck: number;
}

/** The mean of some rows' values. Its standard error takes each game, not each shot, as one draw. */
export function meanByGame(rows: readonly number[], values: ArrayLike<number>, game: ArrayLike<number>) {
  const value = sum(rows, (row) => values[row]) / rows.length;
  const games = groups(rows, (row) => game[row]).map(([, own]) => sum(own, (row) => values[row] - value));
  const variance = (sum(games, (excess) => excess ** 2) * games.length) / (games.length - 1);
  return { value, error: Math.sqrt(variance) / rows.length };
}

export function spreadOf(arenas: readonly { value: number; error: number }[]): Spread {
  return {
    observed: deviation(arenas, ({ value }) => value) ?? Number.NaN,
    luck: Math.sqrt(mean(arenas, ({ error }) => error ** 2) ?? Number.NaN),
  };
}

/** For each arena's visiting shots, their mean distance minus that of all arenas' visiting shots. */
export function distanceBias(
  visitors: readonly (readonly number[])[],
  feet: ArrayLike<number>,
  game: ArrayLike<number>,
): { biases: Estimate[]; spread: Spread } {
  const league = mean(visitors.flat(), (row) => feet[row]) ?? Number.NaN;
  const means = visitors.map((rows) => meanByGame(rows, feet, game));
  return {
    biases: means.map(({ value, error }) => estimateOf(value - league, error)),
    spread: spreadOf(means),
  };
}
