import { type Game, type GameType, isAttempt, type RosterSpot, type Team } from "#lib/hockey/game.ts";
import { turnEvents } from "../direction.ts";
import { FeedError, SkippedGame, validate } from "../errors.ts";
import { inClockOrder } from "../event-order.ts";
import { gameLength } from "../events.ts";
import { checkedHeader } from "../game-header.ts";
import { withShifts } from "../shift-chart.ts";
import { leagueOfGameId } from "./game-id.ts";
import { markPenaltyShots, setManpower } from "./manpower.ts";
import { readPlays } from "./plays.ts";
import { type FeedTeam, headerSchema, type Play, type PlayByPlay, playByPlaySchema } from "./schema.ts";
import { parseNhlShifts } from "./shifts.ts";

export const GAME_TYPES = new Map<number, GameType>([
  [2, "regular"],
  [3, "playoffs"],
]);
const FINISHED_STATES = new Set(["FINAL", "OFF"]);

const SHOOTOUT_PERIOD = 5;

export function readTeam({
  id,
  abbrev,
  placeName,
  commonName,
  name,
}: Omit<FeedTeam, "score">): Omit<Team, "franchise"> {
  const place = placeName?.default ?? "";
  const nickname = (commonName ?? name)?.default ?? abbrev;
  return {
    id,
    abbrev,
    place,
    // Utah's first name was given whole: "Utah Hockey Club".
    name: nickname.startsWith(`${place} `) ? nickname.slice(place.length + 1) : nickname,
  };
}

function readRoster({ rosterSpots, homeTeam, awayTeam }: PlayByPlay): RosterSpot[] {
  return rosterSpots.map((spot) => {
    if (spot.teamId !== homeTeam.id && spot.teamId !== awayTeam.id) {
      throw new FeedError(`player ${spot.playerId} is on neither team`);
    }
    return {
      playerId: spot.playerId,
      side: spot.teamId === homeTeam.id ? "home" : "away",
      firstName: spot.firstName.default,
      lastName: spot.lastName.default,
      position: spot.positionCode,
      sweater: spot.sweaterNumber ?? null,
      hand: null,
      birthDate: null,
    };
  });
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
  const game = readPlayByPlay(playByPlayJson, (state) => FINISHED_STATES.has(state));
  return shiftsJson === null ? game : withShifts(game, parseNhlShifts(shiftsJson));
}

/** The same for a game that need not be over. */
export function parseNhlGameSoFar(playByPlayJson: unknown): Game {
  return readPlayByPlay(playByPlayJson, () => true);
}

function readPlayByPlay(playByPlayJson: unknown, isWanted: (gameState: string) => boolean): Game {
  const header = validate(headerSchema, playByPlayJson, "play-by-play");
  if (header.league !== leagueOfGameId(header.id)) {
    throw new FeedError(
      "its id does not fit its league: a simulated game's has nine digits, and the NHL's ten",
    );
  }
  const type = GAME_TYPES.get(header.gameType);
  if (!type) throw new SkippedGame("not a regular-season or playoff game");
  if (!isWanted(header.gameState)) throw new SkippedGame(`not finished (${header.gameState})`);

  const feed = validate(playByPlaySchema, playByPlayJson, "play-by-play");
  const gameHeader = checkedHeader({
    league: header.league,
    id: header.id,
    season: Math.floor(header.season / 10_000),
    type,
    date: feed.gameDate,
    startTime: new Date(feed.startTimeUTC).toISOString(),
    venue: feed.venue?.default ?? "",
    home: readTeam(feed.homeTeam),
    away: readTeam(feed.awayTeam),
    roster: readRoster(feed),
    homeScore: feed.homeTeam.score,
    awayScore: feed.awayTeam.score,
  });
  const repairs: Game["repairs"] = {};
  const shootout =
    hasShootout(feed.plays, type) || (type === "regular" && feed.gameOutcome?.lastPeriodType === "SO");
  const plays = feed.plays.filter((play) => !shootout || play.periodDescriptor.number < SHOOTOUT_PERIOD);

  const read = readPlays(plays, { ...gameHeader, repairs });
  const orphan = read.find(({ event }) => isAttempt(event) && !event.side);
  if (orphan) throw new FeedError(`event ${orphan.event.id} is an attempt by neither team`);
  markPenaltyShots(read, repairs);
  const rows = inClockOrder(read, repairs);
  setManpower(rows, { ...gameHeader, repairs });
  turnEvents(rows, repairs);

  const events = rows.map((row) => row.event);
  return {
    ...gameHeader,
    ...gameLength(events.at(-1)?.second ?? 0, shootout),
    events,
    shiftSource: "none",
    shifts: [],
    repairs,
  };
}
