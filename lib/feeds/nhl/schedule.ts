// The NHL gives its schedule as a season's list of games, and by week or by club with the teams named.
import { z } from "zod";
import type { Fixture, FixtureStatus } from "#lib/hockey/fixture.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import type { FileIdentity } from "../adapter.ts";
import { FINGERPRINT_LENGTH } from "../archive.ts";
import { FeedError, validate } from "../errors.ts";
import { hashOf } from "../feed-file.ts";
import { day, list, peek } from "../fields.ts";
import { checkedFixture } from "../game-header.ts";
import { MOST_FIXTURES } from "../season-files.ts";
import { GAME_TYPES, readTeam } from "./game.ts";
import { leagueOfGameId } from "./game-id.ts";
import { headerSchema, teamSchema } from "./schema.ts";
import { nhlTeamOfId } from "./team-ids.ts";

/** In the order of `gameScheduleStateId`, from 1: on time, time undecided, postponed, suspended, cancelled. */
const STATES = ["OK", "TBD", "PPD", "SUSP", "CNCL"];
const STATUSES: Record<string, FixtureStatus | undefined> = {
  PPD: "postponed",
  SUSP: "postponed",
  CNCL: "cancelled",
};

export const isPostponed = (gameScheduleStateId: number) =>
  STATUSES[STATES[gameScheduleStateId - 1]] === "postponed";

const EASTERN = new Intl.DateTimeFormat("en", { timeZone: "America/New_York", timeZoneName: "longOffset" });

/** No game starts in the small hours, when the clocks change, so noon has the day's offset. */
function fromEastern(time: string): string {
  return time + EASTERN.format(new Date(`${time.slice(0, 10)}T12:00Z`)).slice(-"-05:00".length);
}

const header = headerSchema.pick({ id: true, season: true, gameType: true });
/** An undecided team's id is -1. */
const teamId = z.int32().nullable();
const namedTeam = teamSchema.omit({ score: true }).extend({ id: z.int32() });

const listedGame = header
  .extend({
    gameDate: day,
    easternStartTime: z.iso.datetime({ local: true }).length(19).nullable().catch(null),
    gameScheduleStateId: z.int(),
    homeTeamId: teamId,
    visitingTeamId: teamId,
  })
  .transform((row) => ({
    ...row,
    time: row.easternStartTime && fromEastern(row.easternStartTime),
    state: STATES[row.gameScheduleStateId - 1],
    teams: [row.homeTeamId, row.visitingTeamId].map((id) => nhlTeamOfId(id ?? -1)),
  }));

const namedGame = header
  .extend({
    gameDate: day,
    startTimeUTC: z.iso.datetime({ offset: true }).nullable().catch(null),
    gameScheduleState: z.string().default("OK"),
    homeTeam: namedTeam,
    awayTeam: namedTeam,
  })
  .transform((row) => ({
    ...row,
    time: row.startTimeUTC,
    state: row.gameScheduleState,
    teams: [row.homeTeam, row.awayTeam].map(readTeam),
  }));

const days = list(z.object({ date: day, games: list(z.looseObject({}), MOST_FIXTURES) }), 400);

/** A season's list, with or without its envelope. */
function gameListIn(json: unknown): unknown {
  return [peek(json, "data"), json].find((rows) => peek(rows, 0, "gameType") !== undefined);
}

function namedGamesIn(json: unknown): unknown {
  const byDay = peek(json, "gameWeek") ?? peek(json, "gamesByDate");
  if (!byDay) return peek(json, "games");
  return validate(days, byDay, "schedule").flatMap(({ date, games }) =>
    games.map((game) => ({ gameDate: date, ...game })),
  );
}

export function parseNhlSchedule(json: unknown): Fixture[] {
  const listed = gameListIn(json);
  const rows = listed
    ? validate(list(listedGame, MOST_FIXTURES), listed, "list of games")
    : validate(list(namedGame, MOST_FIXTURES), namedGamesIn(json), "schedule");
  return rows.flatMap(({ id, gameType, gameDate: date, time, state, teams, ...row }) => {
    const [league, type] = [LEAGUES[leagueOfGameId(id)], GAME_TYPES.get(gameType)];
    const season = Math.floor(row.season / 10_000);
    if (!type || (!league.simulated && season < league.feed.firstSeason)) return [];
    const [home, away] = teams.map((team) => (team.id > 0 ? team : null));
    const startTime = state === "TBD" ? null : time;
    const status = STATUSES[state] ?? "scheduled";
    return checkedFixture(league, { id, season, type, date, startTime, home, away, status });
  });
}

/** Null for another kind of reply. A season's list replaces the last; a week's or a club's, one of the same games. */
export function identifyNhlSchedule(json: unknown): FileIdentity | null {
  if (!gameListIn(json) && !namedGamesIn(json)) return null;
  const fixtures = parseNhlSchedule(json);
  if (fixtures.length === 0) return { kind: "unused" };
  const league = leagueOfGameId(fixtures[0].id);
  if (fixtures.some(({ id }) => leagueOfGameId(id) !== league))
    throw new FeedError("a schedule that mixes simulated games with the NHL's");
  const season = fixtures.every(({ season }) => season === fixtures[0].season) ? fixtures[0].season : null;
  const games = hashOf(String(fixtures.map(({ id }) => id).sort())).slice(0, FINGERPRINT_LENGTH);
  const name = gameListIn(json) && season !== null ? "schedule.json" : `schedule-${games}.json`;
  return { kind: "league", league, season, name };
}
