// Win probability for the two teams that are playing, from that for two average ones.

import { type GameType, REGULATION_SECONDS } from "#lib/hockey/game.ts";
import { normalCdf, normalQuantile } from "#lib/stats/normal.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";

/**
 * The share of its edge that a side keeps in playoff overtime. That is ordinary hockey until someone scores, and
 * the log-odds of scoring next are about half those of winning a whole game.
 */
export const PLAYOFF_OVERTIME_EDGE = 0.5;

export interface Opening {
  type: GameType;
  /** The home side's chance at the opening faceoff. */
  forecast: number;
  /** The same for two average teams. */
  average: number;
}

/**
 * Makes the function that turns the average teams' chance at a second into these teams'. The better side's expected
 * gain falls with the time left, and luck's spread with its square root, so the shift in probits falls with that root.
 */
export function allowingForTeams({ type, forecast, average }: Opening, { scores }: ForecastSettings) {
  const shift = normalQuantile(forecast) - normalQuantile(average);
  const kept = type === "playoffs" ? PLAYOFF_OVERTIME_EDGE : scores.extraTimeEdge;
  return (second: number, chance: number): number => {
    if (chance === 0 || chance === 1) return chance;
    const left = Math.max(0, 1 - second / REGULATION_SECONDS);
    return normalCdf(normalQuantile(chance) + shift * Math.sqrt(left + (1 - left) * kept ** 2));
  };
}
