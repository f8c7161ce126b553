import { formatCount, formatNumber } from "#lib/format/format.ts";
import type { Season } from "#lib/hockey/season.ts";
import { roundTo } from "#lib/stats/round-to.ts";
import type { Release } from "#lib/walk/release.ts";

/** A season's shots at a goalie so far, valued with shooters and goalies included. */
export interface SeasonScoring {
  season: Season;
  games: number;
  /** Left out of the other figures: they were valued by a fit on themselves, so they forecast nothing. */
  bootstrapGames: number;
  goals: number;
  xg: number;
}

export interface Drift extends SeasonScoring {
  /** Goals over xG, less one. */
  gap: number;
  rule: Release["drift"];
  state: "too_early" | "steady" | "alarm";
}

export function judgeDrift(scoring: SeasonScoring, rule: Release["drift"]): Drift {
  const gap = scoring.xg > 0 ? scoring.goals / scoring.xg - 1 : 0;
  const apart = Math.abs(gap) > rule.tolerance ? "alarm" : "steady";
  return { ...scoring, gap, rule, state: scoring.games < rule.afterGames ? "too_early" : apart };
}

export function describeDrift({ state, gap, games, bootstrapGames, rule }: Drift): string {
  const besides =
    bootstrapGames > 0
      ? ` besides the ${formatNumber(bootstrapGames)} that the model was first fitted on`
      : "";
  if (state === "too_early")
    return `Drift is judged after ${rule.afterGames} games; this season has ${games}${besides}.`;
  const share = (fraction: number) => `${roundTo(100 * Math.abs(fraction), 1)}%`;
  const finding = `After ${formatCount(games, "game")}${besides}, goals are ${share(gap)} ${gap < 0 ? "below" : "above"} xG`;
  return `${finding}, ${state === "alarm" ? "past" : "within"} the ${share(rule.tolerance)} limit.`;
}
