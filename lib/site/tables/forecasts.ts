import { z } from "zod";
import { everyGameFilters } from "#lib/boards/filters.ts";
import { FilterError } from "#lib/boards/params.ts";
import { asFlag, flagField, GAME_FIELDS } from "#lib/boards/play-records.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import { teamNames } from "#lib/db/directory/names.ts";
import { type ForecastRow, queryForecastSeasons, queryForecasts } from "#lib/db/forecasts/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import type { SeasonTable } from "./season-table.ts";

const edgePart = (what: string) =>
  z.number().describe(`The home team's log-odds of winning that come from ${what}.`);

const row = z.object({
  game_id: z.int().describe("The league's id for the game."),
  date: GAME_FIELDS.date,
  game_type: GAME_FIELDS.game_type,
  home: GAME_FIELDS.home,
  away: GAME_FIELDS.away,
  home_win: z.number().describe("The home team's chance of winning, as known that morning."),
  home_win_lineups: z.number().nullable().describe("The same at the opening faceoff. Blank until played."),
  extra_time: z.number().describe("The chance of overtime or a shootout."),
  home_goals: z.number().describe("The home team's expected final score."),
  away_goals: z.number().describe("The same for the visitors."),
  home_won: flagField.nullable().describe("1 if the home team won. Blank until played."),
  bootstrap: flagField.describe(
    "1 if it rests on xG that was fitted on later games. Leave these out of tests.",
  ),
  season: GAME_FIELDS.season,
  edge_skaters: edgePart("attack, defence and special teams"),
  edge_goaltending: edgePart("the likely goalies"),
  edge_home_ice: edgePart("playing at home"),
  edge_rest: edgePart("either side having played the day before"),
  edge_lineups: edgePart("changes to the line-ups"),
});

function recordOf({ drivers, homeWon, ...forecast }: ForecastRow): z.infer<typeof row> {
  return {
    game_id: forecast.gameId,
    date: forecast.date,
    game_type: forecast.type,
    home: forecast.homeAbbrev,
    away: forecast.awayAbbrev,
    home_win: forecast.homeWin,
    home_win_lineups: forecast.homeWinLineups,
    extra_time: forecast.extraTime,
    home_goals: forecast.homeGoals,
    away_goals: forecast.awayGoals,
    home_won: homeWon === null ? null : asFlag(homeWon),
    bootstrap: asFlag(forecast.bootstrap),
    season: seasonLabel(forecast.season),
    edge_skaters: drivers.skaters,
    edge_goaltending: drivers.goaltending,
    edge_home_ice: drivers.homeIce,
    edge_rest: drivers.rest,
    edge_lineups: drivers.lineups,
  };
}

export const forecasts: SeasonTable<typeof everyGameFilters> = {
  name: "forecasts",
  summary: "Every game's odds, played or not, as they stood that morning",
  filters: everyGameFilters,
  row,
  async read(view, filters) {
    const { season, through, from, to, type, team, venue } = filters;
    const seasons = await queryForecastSeasons(view);
    await checkGameFilters(view, filters, seasons);
    if (venue && !team) throw new FilterError("venue", "needs a team");
    const latest = from || to ? undefined : seasons.at(-1);
    const first = season === "all" ? undefined : (season ?? latest);
    const ids = team ? (await teamNames(view)).historyOf(team).map(({ id }) => id) : [];
    const rows = (await queryForecasts(view, { season: first, through, from, to })).filter(
      (game) =>
        (type === "all" || game.type === type) &&
        (!team ||
          (venue !== "away" && ids.includes(game.homeTeamId)) ||
          (venue !== "home" && ids.includes(game.awayTeamId))),
    );
    return { rows: rows.map(recordOf) };
  },
};
