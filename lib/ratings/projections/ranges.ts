// 80% ranges of a season's totals, which are uncertain in the games played, in the true rate and in luck.
import { range, sum } from "d3-array";
import { normalQuantile } from "#lib/stats/normal.ts";

export const RANGE_HOLDS = 0.8;

/** Consecutive Fibonacci numbers make a lattice that covers the square evenly, with no randomness. */
const [DRAWS, STRIDE] = [377, 233];
const NORMAL_DRAWS = range(DRAWS).map((draw) => normalQuantile((((draw * STRIDE) % DRAWS) + 0.5) / DRAWS));

export interface Range {
  low: number;
  high: number;
}

/** Evenly spaced quantiles of the beta-binomial distribution: `most` games, each played with an uncertain chance. */
export function drawGames(most: number, share: number, steadiness: number): number[] {
  const [played, missed] = [share * steadiness, (1 - share) * steadiness];
  const weights = [1];
  for (let games = 0; games < most; games++) {
    const ratio = ((most - games) * (games + played)) / ((games + 1) * (most - games - 1 + missed));
    weights.push(weights[games] * ratio);
  }
  const total = sum(weights);
  let [games, below] = [0, weights[0]];
  return NORMAL_DRAWS.map((_, draw) => {
    while (games < most && below < (total * (draw + 0.5)) / DRAWS) below += weights[++games];
    return games;
  });
}

function rangeOf(games: readonly number[], totalOf: (games: number, z: number) => number): Range {
  const totals = new Float64Array(DRAWS);
  for (let draw = 0; draw < DRAWS; draw++) totals[draw] = totalOf(games[draw], NORMAL_DRAWS[draw]);
  totals.sort();
  const tail = Math.floor((DRAWS * (1 - RANGE_HOLDS)) / 2);
  return { low: totals[tail], high: totals[DRAWS - 1 - tail] };
}

/** Those who play more games than expected also score more in each: this weights the draws so, and keeps their mean. */
export function tiltGames(games: readonly number[], tilt: number): number[] {
  const tilted = games.map((played) => played ** (1 + tilt));
  const scale = sum(games) / sum(tilted) || 0;
  return tilted.map((played) => played * scale);
}

/** For a Poisson count whose rate is out by a proportion `error`, by Cornish and Fisher's expansion. */
export function countRange(games: readonly number[], rate: number, error: number): Range {
  const { low, high } = rangeOf(games, (played, z) => {
    const mean = played * rate;
    const excess = error ** 2 * mean;
    return mean === 0 ? 0 : mean + z * Math.sqrt(mean * (1 + excess)) + ((z * z - 1) * (1 + 2 * excess)) / 6;
  });
  // Whole numbers, rounded inward: a range holds both its ends.
  return { low: Math.max(Math.ceil(low), 0), high: Math.max(Math.floor(high), 0) };
}

/** For a normal total whose rate is out by `error`, and to which each game adds `luck`. */
export function normalRange(games: readonly number[], rate: number, error: number, luck: number): Range {
  return rangeOf(
    games,
    (played, z) => played * rate + z * Math.sqrt((played * error) ** 2 + played * luck ** 2),
  );
}
