import { group, sort } from "d3-array";
import { addDays } from "#lib/hockey/days.ts";
import { awaitsPick, type ScheduledGame, type SeasonSchedule, scheduleAsOf } from "#lib/hockey/fixture.ts";
import type { League } from "#lib/hockey/league.ts";
import { keyOf } from "#lib/walk/fit-key.ts";
import type { ForecastSettings } from "#lib/walk/forecast-settings.ts";
import type { Drivers } from "../forecast.ts";
import { resultChances } from "../scores.ts";
import type { SeasonOdds } from "./odds.ts";
import { simulateSeason } from "./simulate.ts";
import type { StrengthEstimate } from "./strengths.ts";

/** Raise it when the simulation or its result's shape changes. */
export const ODDS_VERSION = 2;

/** What the game forecasts say of a season. */
export interface SeasonForecasts {
  /** Every team on every day that is to have odds, oldest first. */
  strengths: readonly (StrengthEstimate & { date: string; teamId: number; leagueGoals: number })[];
  games: readonly { gameId: number; drivers: Pick<Drivers, "homeIce" | "rest"> }[];
  settings: ForecastSettings;
}

export interface DayToSimulate {
  date: string;
  /** A hash of all that `simulate` reads: equal hashes give equal odds. */
  inputs: string;
  simulate(): SeasonOdds;
}

const listing = ({ id, date, home, away }: ScheduledGame) => [id, date, home.id, away.id];

/** The strengths by day. First place's pick moves the odds with no game played, so its day repeats the one before. */
function strengthsByDay(schedule: SeasonSchedule, rows: SeasonForecasts["strengths"]) {
  const hasPlayoffs = schedule.games.some(({ type }) => type === "playoffs");
  const days = new Map<string, typeof rows>();
  for (const [date, day] of group(rows, (row) => row.date)) {
    const next = addDays(date, 1);
    days.set(date, day);
    if (hasPlayoffs && awaitsPick(schedule, date) && !awaitsPick(schedule, next)) days.set(next, day);
  }
  return days;
}

/** Each day of a season, knowing the schedule and the results up to that night. */
export function* daysToSimulate(
  schedule: SeasonSchedule,
  league: League,
  { strengths: rows, games: forecasts, settings }: SeasonForecasts,
): Generator<DayToSimulate> {
  const { format, teams } = schedule;
  const edges = new Map(forecasts.map(({ gameId, drivers }) => [gameId, drivers.homeIce + drivers.rest]));
  const games = sort(schedule.games, ({ id }) => id);
  const regular = games.filter(({ type }) => type === "regular");
  const playoffs = games.filter(({ type }) => type === "playoffs");
  const listed = regular.map((game) => [listing(game), edges.get(game.id)]);
  let known = keyOf([ODDS_VERSION, format, teams, listed]);
  let previous = "";

  for (const [date, day] of strengthsByDay(schedule, rows)) {
    const isPlayed = (game: ScheduledGame) => game.result !== null && game.date <= date;
    const news = games.filter((game) => isPlayed(game) && game.date > previous);
    known = keyOf([known, news.map((game) => [listing(game), game.result])]);
    previous = date;

    const strengths = teams
      .flatMap(({ id }) => day.filter(({ teamId }) => teamId === id))
      .map(({ strength, sd }) => ({ strength, sd }));
    // A schedule imported since the forecasts were made can name a team that they do not know yet.
    if (strengths.length < teams.length) return;
    const level = resultChances(0, day[0].leagueGoals, settings.scores);
    const extraTime = level.homeExtraTime + level.awayExtraTime;
    const beliefs = { strengths, extraTime, drift: settings.drift, homeIce: settings.edge.homeIce };
    // The playoffs' schedule grows from night to night, and tells nothing until the table is final.
    const isTableFinal = regular.every(isPlayed) || playoffs.some(isPlayed);
    const ahead =
      isTableFinal && !awaitsPick(schedule, date)
        ? playoffs.filter((game) => !isPlayed(game)).map(listing)
        : [];
    yield {
      date,
      inputs: keyOf([known, beliefs, ahead]),
      simulate: () => simulateSeason(scheduleAsOf(schedule, date), league, { ...beliefs, edges }),
    };
  }
}
