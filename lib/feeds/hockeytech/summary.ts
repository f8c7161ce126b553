import type { Position, RosterSpot, Side, Team } from "#lib/hockey/game.ts";
import { SkippedGame, validate } from "../errors.ts";
import { checkedHeader, type GameHeader } from "../game-header.ts";
import { type Client, headerSchema, type SummaryTeam, summarySchema } from "./schema.ts";
import { type Calendar, stageOf } from "./seasons.ts";

export type Summary = GameHeader & { hasShootout: boolean };

const POSITIONS = new Map<string | null | undefined, Position>([
  ["C", "C"],
  ["LW", "L"],
  ["RW", "R"],
  ["D", "D"],
  ["LD", "D"],
  ["RD", "D"],
]);

/** A team with no nickname yet has the league's prefix for its place, and its city for its name. */
export function readTeam(
  { info }: Pick<SummaryTeam, "info">,
  prefix: string | null,
): Omit<Team, "franchise"> {
  const { id, name, abbreviation } = info;
  // The feed gives such a team's nickname as its city, or as the prefix.
  const nickname = prefix && name.startsWith(prefix) ? name.slice(prefix.length) : info.nickname;
  const place = name.endsWith(nickname) ? name.slice(0, name.length - nickname.length).trim() : "";
  return { id, abbrev: abbreviation, place, name: place && nickname ? nickname : name };
}

function readRoster({ skaters, goalies }: SummaryTeam, side: Side): RosterSpot[] {
  return [...skaters, ...goalies].map(({ info }, index) => ({
    playerId: info.id,
    side,
    firstName: info.firstName,
    lastName: info.lastName,
    position: index < skaters.length ? (POSITIONS.get(info.position) ?? "F") : "G",
    sweater: info.jerseyNumber,
    hand: null,
    birthDate: info.birthDate,
  }));
}

/** Throws `SkippedGame` for a game that does not count, and `FeedError` for a bad file. */
export function parseHockeyTechSummary(
  { id, feed }: Client,
  json: unknown,
  calendar: Calendar = new Map(),
  { mayBeOn = false } = {},
): Summary {
  const { details } = validate(headerSchema, json, "game summary");
  if (!details.final && !mayBeOn) throw new SkippedGame("not finished");
  const date = details.GameDateISO8601.slice(0, 10);
  const { type, season } = stageOf(feed, details.seasonId, date, calendar);
  if (type === "preseason") throw new SkippedGame("preseason");

  const { hasShootout, homeTeam, visitingTeam } = validate(summarySchema, json, "game summary");
  const header = checkedHeader({
    league: id,
    id: details.id,
    season,
    type,
    date,
    startTime: new Date(details.GameDateISO8601).toISOString(),
    // The feed adds the city to a venue: "TD Place | Ottawa".
    venue: (details.venue ?? "").split("|")[0].trim(),
    home: readTeam(homeTeam, feed.unnamedTeamPrefix),
    away: readTeam(visitingTeam, feed.unnamedTeamPrefix),
    homeScore: homeTeam.stats.goals,
    awayScore: visitingTeam.stats.goals,
    roster: [...readRoster(homeTeam, "home"), ...readRoster(visitingTeam, "away")],
  });
  return { ...header, hasShootout };
}
