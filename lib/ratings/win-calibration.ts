import { mean, range, rollup, sum } from "d3-array";
import { REGULATION_SECONDS } from "#lib/hockey/game.ts";
import { brier } from "#lib/stats/brier.ts";
import type { WinCurve } from "./win-probability.ts";

/** The model's forecasts in the middle of each minute of regulation, and how the game ended. */
export interface GameForecasts {
  homeWon: number;
  byMinute: number[];
}

export interface WinDecile {
  forecast: number;
  observed: number;
  /** Of their gap. A game's minutes share one result, so games are what is counted as independent. */
  standardError: number;
  games: number;
}

export interface WinCalibration {
  games: number;
  deciles: WinDecile[];
  /** The mean gap between forecast and observed over the deciles. */
  error: number;
  brier: number;
  /** Of always forecasting these games' share of home wins. */
  constantBrier: number;
}

const DECILES = 10;

export const MINUTE_MIDDLES = range(30, REGULATION_SECONDS, 60);

/** Each minute takes the curve's latest point, which is at most half a minute old. */
export function forecastsOf(curve: WinCurve): GameForecasts {
  let at = 0;
  const byMinute = MINUTE_MIDDLES.map((second) => {
    while (at + 2 < curve.length && curve[at + 1][0] <= second) at++;
    return curve[at][1];
  });
  return { homeWon: curve[curve.length - 1][1], byMinute };
}

export function winCalibration(games: GameForecasts[]): WinCalibration {
  const moments = games
    .flatMap(({ homeWon, byMinute }, game) => byMinute.map((forecast) => ({ game, forecast, homeWon })))
    .sort((a, b) => a.forecast - b.forecast);
  const size = moments.length / DECILES;
  const deciles = range(DECILES).map((decile): WinDecile => {
    const bin = moments.slice(decile * size, (decile + 1) * size);
    const forecast = mean(bin, (moment) => moment.forecast) ?? 0;
    const observed = mean(bin, (moment) => moment.homeWon) ?? 0;
    const misses = rollup(
      bin,
      (own) => sum(own, (moment) => moment.homeWon - moment.forecast),
      (moment) => moment.game,
    );
    const standardError = Math.sqrt(sum(misses.values(), (miss) => miss ** 2)) / size;
    return { forecast, observed, standardError, games: misses.size };
  });
  const homeShare = mean(games, (game) => game.homeWon) ?? 0;
  return {
    games: games.length,
    deciles,
    error: mean(deciles, ({ forecast, observed }) => Math.abs(forecast - observed)) ?? 0,
    brier: brier(
      moments.map((moment) => moment.forecast),
      moments.map((moment) => moment.homeWon),
    ),
    constantBrier: homeShare * (1 - homeShare),
  };
}

/** Below this, a decile's standard error is itself a guess. */
const FEWEST_GAMES_TO_JUDGE = 100;
/** Chance alone puts one of ten deciles this many standard errors out one time in twenty. */
const FARTHEST_BY_CHANCE = 2.81;
/** A smaller gap is not worth a warning. It also spares deciles so lopsided that no upset came. */
const SMALLEST_GAP_THAT_MATTERS = 0.02;

export function winVerdict({ games, deciles }: WinCalibration) {
  if (games < FEWEST_GAMES_TO_JUDGE) return { tone: "neutral", words: "Too few games to say" } as const;
  const astray = deciles.filter(
    ({ forecast, observed, standardError }) =>
      Math.abs(forecast - observed) > Math.max(SMALLEST_GAP_THAT_MATTERS, FARTHEST_BY_CHANCE * standardError),
  ).length;
  if (astray === 0) return { tone: "good", words: "Calibrated, within luck" } as const;
  return { tone: "warn", words: `Off in ${astray} of ${DECILES} groups` } as const;
}
