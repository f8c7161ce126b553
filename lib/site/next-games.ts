import { extent } from "d3-array";
import { querySchedule, queryScheduledSeasons } from "#lib/db/fixtures/queries.ts";
import { queryForecasts } from "#lib/db/forecasts/queries.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { awaitsPick, type Fixture } from "#lib/hockey/fixture.ts";

/** A quiet day is followed by the next ones, up to this many games. */
const FEWEST_GAMES = 6;

/** Adds each game's morning forecast, and leaves out any result. */
export async function withChances(view: LeagueView, games: readonly Fixture[]) {
  const [from, to] = extent(games, ({ date }) => date);
  const forecasts = from ? await queryForecasts(view, { from, to }) : [];
  const chances = new Map(forecasts.map(({ gameId, homeWin }) => [gameId, homeWin]));
  return games.map((game) => ({ ...game, result: null, homeWin: chances.get(game.id) ?? null }));
}

/** The games that follow the latest or, with `to`, those of the next day: a later one's forecast knew more. */
export async function queryNextGames(view: LeagueView, to?: string) {
  const { lastGameDate, seasons } = view.snapshot;
  const ended = seasons.slice(0, -1).filter(({ lastDate }) => !to || lastDate <= to);
  for (const season of (await queryScheduledSeasons(view)).slice(ended.length)) {
    const schedule = await querySchedule(view, season);
    const coming = schedule.games.filter(({ date, result, status }) =>
      status === "postponed" ? false : to ? date > to : !result && date >= lastGameDate,
    );
    if (to && coming[0]?.type === "playoffs" && awaitsPick(schedule, to)) break;
    const shown = coming.filter(
      ({ date, status }, at) =>
        date === coming[0].date || (!to && at < FEWEST_GAMES && status === "scheduled"),
    );
    if (shown.length > 0) return withChances(view, shown);
  }
  return [];
}
