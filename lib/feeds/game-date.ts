import type { Game } from "#lib/hockey/game.ts";
import { inBubble } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { FeedError } from "./errors.ts";

/** The walk takes seasons to follow one another. Each runs from September to July, or on into a bubble. */
export function refuseDateOutsideSeason({
  league,
  season,
  date,
  startTime,
}: Pick<Game, "league" | "season" | "date" | "startTime">): void {
  for (const day of [date, startTime.slice(0, 10)]) {
    const isInSeason = inBubble(LEAGUES[league], day)
      ? day.startsWith(`${season + 1}-`)
      : day >= `${season}-09-01` && day <= `${season + 1}-07-31`;
    if (!isInSeason) throw new FeedError(`dated ${day}, outside its season (${seasonLabel(season)})`);
  }
}
