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
}: Pick<Game, "league" | "season" | "date">): void {
  const isInSeason = inBubble(LEAGUES[league], date)
    ? date.startsWith(`${season + 1}-`)
    : date >= `${season}-09-01` && date <= `${season + 1}-07-31`;
  if (!isInSeason) throw new FeedError(`dated ${date}, outside its season (${seasonLabel(season)})`);
}
