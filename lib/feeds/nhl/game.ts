import { type Game, type GameType, isAttempt, type RosterSpot, type Team } from "#lib/hockey/game.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { turnEvents } from "../direction.ts";
import { FeedError, SkippedGame, validate } from "../errors.ts";
import { inClockOrder } from "../event-order.ts";
import { gameLength } from "../events.ts";
import { refuseDateOutsideSeason } from "../game-date.ts";
import { withShifts } from "../shift-chart.ts";
import { markPenaltyShots, setManpower } from "./manpower.ts";
import { readPlays } from "./plays.ts";
import { type FeedTeam, headerSchema, type Play, type PlayByPlay, playByPlaySchema } from "./schema.ts";
import { parseNhlShifts } from "./shifts.ts";

export const GAME_TYPES = new Map<number, GameType>([
  [2, "regular"],
  [3, "playoffs"],
]);
const FIRST_TEN_DIGIT_ID = 1_000_000_000;
const FINISHED_STATES = new Set(["FINAL", "OFF"]);

/** A franchise goes by its latest abbreviation. */
const MOVED_TO = new Map([
  ["ATL", "WPG"],
  ["PHX", "UTA"],
  ["ARI", "UTA"],
]);

const SHOOTOUT_PERIOD = 5;

function readTeam({ id, abbrev, placeName, commonName, name }: FeedTeam): Team {
  const place = placeName?.default ?? "";
  const nickname = (commonName ?? name)?.default ?? abbrev;
  return {
    id,
    abbrev,
    place,
    // Utah's first name was given whole: "Utah Hockey Club".
    name: nickname.startsWith(`${place} `) ? nickname.slice(place.length + 1) : nickname,
    franchise: MOVED_TO.get(abbrev) ?? abbrev,
  };
}

function readRoster({ rosterSpots, homeTeam, awayTeam }: PlayByPlay): RosterSpot[] {
  if (homeTeam.id === awayTeam.id) throw new FeedError("the home and away teams are the same");
  const spots = new Map<number, RosterSpot>();
  for (const spot of rosterSpots) {
    if (spot.teamId !== homeTeam.id && spot.teamId !== awayTeam.id) {
      throw new FeedError(`player ${spot.playerId} is on neither team`);
    }
    spots.set(spot.playerId, {
      playerId: spot.playerId,
      side: spot.teamId === homeTeam.id ? "home" : "away",
      firstName: spot.firstName.default,
      lastName: spot.lastName.default,
      position: spot.positionCode,
      sweater: spot.sweaterNumber ?? null,
      hand: null,
      birthDate: null,
    });
  }
  return [...spots.values()];
}

/** A fifth period of playoffs is overtime, but the 2020 round robin had shootouts: they have no faceoff. */
function hasShootout(plays: readonly Play[], type: GameType): boolean {
  const fifth = plays.filter((play) => play.periodDescriptor.number === SHOOTOUT_PERIOD);
  if (type === "regular") return fifth.length > 0;
  return (
    fifth.some((play) => (play.periodDescriptor.periodType ?? "SO") === "SO") &&
    !fifth.some((play) => play.typeDescKey === "faceoff")
  );
}

/**
 * Reads a play-by-play reply and, if there is one, its shift chart.
 * Throws `SkippedGame` for a game that does not count, and `FeedError` for a bad file.
 */
export function parseNhlGame(playByPlayJson: unknown, shiftsJson: unknown = null): Game {
  const header = validate(headerSchema, playByPlayJson, "play-by-play");
  if (LEAGUES[header.league].simulated && header.id >= FIRST_TEN_DIGIT_ID) {
    throw new FeedError("a simulated game cannot have a ten-digit id, which is the NHL's");
  }
  const type = GAME_TYPES.get(header.gameType);
  if (!type) throw new SkippedGame("not a regular-season or playoff game");
  if (!FINISHED_STATES.has(header.gameState)) throw new SkippedGame(`not finished (${header.gameState})`);

  const feed = validate(playByPlaySchema, playByPlayJson, "play-by-play");
  const repairs: Game["repairs"] = {};
  const teams = { home: readTeam(feed.homeTeam), away: readTeam(feed.awayTeam), roster: readRoster(feed) };
  const shootout =
    hasShootout(feed.plays, type) || (type === "regular" && feed.gameOutcome?.lastPeriodType === "SO");
  const plays = feed.plays.filter((play) => !shootout || play.periodDescriptor.number < SHOOTOUT_PERIOD);

  const season = Math.floor(header.season / 10_000);
  const read = readPlays(plays, { ...teams, season, repairs });
  const orphan = read.find(({ event }) => isAttempt(event) && !event.side);
  if (orphan) throw new FeedError(`event ${orphan.event.id} is an attempt by neither team`);
  markPenaltyShots(read, repairs);
  const rows = inClockOrder(read, repairs);
  setManpower(rows, { league: header.league, season, type, roster: teams.roster, repairs });
  turnEvents(rows, repairs);

  const events = rows.map((row) => row.event);
  const game: Game = {
    league: header.league,
    id: header.id,
    season,
    type,
    date: feed.gameDate,
    startTime: new Date(feed.startTimeUTC).toISOString(),
    venue: feed.venue?.default ?? "",
    ...teams,
    homeScore: feed.homeTeam.score,
    awayScore: feed.awayTeam.score,
    ...gameLength(events.at(-1)?.second ?? 0, shootout),
    events,
    shiftSource: "none",
    shifts: [],
    repairs,
  };
  refuseDateOutsideSeason(game);
  return shiftsJson === null ? game : withShifts(game, parseNhlShifts(shiftsJson));
}
