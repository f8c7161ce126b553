import type { Game, Position, RosterSpot, Side, Team } from "#lib/hockey/game.ts";
import { FeedError, SkippedGame, validate } from "../errors.ts";
import { refuseDateOutsideSeason } from "../game-date.ts";
import { headerSchema, type SummaryTeam, summarySchema } from "./schema.ts";
import { type Calendar, stageOf } from "./seasons.ts";

/** All of a game that its play-by-play does not say. */
export type Summary = Omit<Game, "ending" | "seconds" | "events" | "shiftSource" | "shifts" | "repairs"> & {
  hasShootout: boolean;
};

const POSITIONS = new Map<string | null | undefined, Position>([
  ["C", "C"],
  ["LW", "L"],
  ["RW", "R"],
  ["D", "D"],
  ["LD", "D"],
  ["RD", "D"],
]);

/** A team with no nickname yet, such as "PWHL Detroit", is split like "Toronto Sceptres". */
function readTeam({ info: { id, name, nickname: given, abbreviation } }: SummaryTeam): Team {
  // The feed gives such a team's nickname as its city, or as "PWHL".
  const nickname = /^PWHL (.+)/.exec(name)?.[1] ?? given;
  const place = name.endsWith(nickname) ? name.slice(0, name.length - nickname.length).trim() : "";
  return {
    id,
    abbrev: abbreviation,
    place,
    name: place && nickname ? nickname : name,
    franchise: abbreviation,
  };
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
export function parseHockeyTechSummary(json: unknown, calendar: Calendar = new Map()): Summary {
  const { details } = validate(headerSchema, json, "game summary");
  if (!details.final) throw new SkippedGame("not finished");
  const date = details.GameDateISO8601.slice(0, 10);
  const { type, season } = stageOf(details.seasonId, date, calendar);
  if (type === "preseason") throw new SkippedGame("preseason");

  const { hasShootout, homeTeam, visitingTeam } = validate(summarySchema, json, "game summary");
  if (homeTeam.info.id === visitingTeam.info.id) throw new FeedError("the home and away teams are the same");
  const spots = [...readRoster(homeTeam, "home"), ...readRoster(visitingTeam, "away")];
  const summary: Summary = {
    league: "pwhl",
    id: details.id,
    season,
    type,
    date,
    startTime: new Date(details.GameDateISO8601).toISOString(),
    // "TD Place | Ottawa"
    venue: (details.venue ?? "").split("|")[0].trim(),
    home: readTeam(homeTeam),
    away: readTeam(visitingTeam),
    homeScore: homeTeam.stats.goals,
    awayScore: visitingTeam.stats.goals,
    roster: [...new Map(spots.map((spot) => [spot.playerId, spot])).values()],
    hasShootout,
  };
  refuseDateOutsideSeason(summary);
  return summary;
}
