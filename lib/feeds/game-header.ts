import type { Fixture } from "#lib/hockey/fixture.ts";
import type { Game, Side, Team } from "#lib/hockey/game.ts";
import { inBubble, type League } from "#lib/hockey/league.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { FeedError } from "./errors.ts";

/** All of a game that its plays and shifts do not say. */
export type GameHeader = Omit<Game, "ending" | "seconds" | "events" | "shiftSource" | "shifts" | "repairs">;

type FeedTeam = Omit<Team, "franchise">;

function withFranchise({ movedTeams }: League, team: FeedTeam): Team {
  return {
    ...team,
    franchise: Object.hasOwn(movedTeams, team.abbrev) ? movedTeams[team.abbrev] : team.abbrev,
  };
}

/** The walk takes seasons to follow one another. Each runs from September to July, or on into a bubble. */
function isInSeason(league: League, { season, date }: Pick<Game, "season" | "date">): boolean {
  return inBubble(league, date)
    ? date.startsWith(`${season + 1}-`)
    : date >= `${season}-09-01` && date <= `${season + 1}-07-31`;
}

/** A fixture as any feed gives it, with each team's franchise and its time in UTC. Throws `FeedError`. */
export function checkedFixture(league: League, read: Fixture<FeedTeam | null>): Fixture {
  const { id, season, type, date, startTime, home, away, status } = read;
  if (home && home.id === away?.id) throw new FeedError(`game ${id} has ${home.abbrev} playing itself`);
  if (type === "regular" && !(home && away)) throw new FeedError(`regular-season game ${id} lacks a team`);
  if (type === "regular" && status === "scheduled" && !isInSeason(league, read))
    throw new FeedError(`game ${id} is dated ${date}, outside its season (${seasonLabel(season)})`);
  return {
    ...read,
    startTime: startTime && new Date(startTime).toISOString(),
    home: home && withFranchise(league, home),
    away: away && withFranchise(league, away),
  };
}

/** A header as any feed gives it, with each team's franchise and each player once. Throws `FeedError`. */
export function checkedHeader(read: Omit<GameHeader, Side> & Record<Side, FeedTeam>): GameHeader {
  const { season, date, home, away, roster } = read;
  const league = LEAGUES[read.league];
  if (home.id === away.id) throw new FeedError("the home and away teams are the same");
  if (!isInSeason(league, read))
    throw new FeedError(`dated ${date}, outside its season (${seasonLabel(season)})`);

  return {
    ...read,
    home: withFranchise(league, home),
    away: withFranchise(league, away),
    roster: [...new Map(roster.map((spot) => [spot.playerId, spot])).values()],
  };
}
