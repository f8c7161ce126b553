import type { Game, Side, Team } from "#lib/hockey/game.ts";
import { inBubble } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { FeedError } from "./errors.ts";

/** All of a game that its plays and shifts do not say. */
export type GameHeader = Omit<Game, "ending" | "seconds" | "events" | "shiftSource" | "shifts" | "repairs">;

/** A header as any feed gives it, with each team's franchise and each player once. Throws `FeedError`. */
export function checkedHeader(
  read: Omit<GameHeader, Side> & Record<Side, Omit<Team, "franchise">>,
): GameHeader {
  const { season, date, home, away, roster } = read;
  const league = LEAGUES[read.league];
  if (home.id === away.id) throw new FeedError("the home and away teams are the same");
  // The walk takes seasons to follow one another. Each runs from September to July, or on into a bubble.
  const isInSeason = inBubble(league, date)
    ? date.startsWith(`${season + 1}-`)
    : date >= `${season}-09-01` && date <= `${season + 1}-07-31`;
  if (!isInSeason) throw new FeedError(`dated ${date}, outside its season (${seasonLabel(season)})`);

  const movedTo = new Map(Object.entries(league.movedTeams));
  return {
    ...read,
    home: { ...home, franchise: movedTo.get(home.abbrev) ?? home.abbrev },
    away: { ...away, franchise: movedTo.get(away.abbrev) ?? away.abbrev },
    roster: [...new Map(roster.map((spot) => [spot.playerId, spot])).values()],
  };
}
