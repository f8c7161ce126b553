import { z } from "zod";
import { readId } from "#app/_shared/query.ts";
import type { RatedBoard, SortableRow } from "#lib/boards/board.ts";
import { lineFilters, ratedSeason, ratingFilters, togetherFilters } from "#lib/boards/filters.ts";
import type { Metric } from "#lib/boards/metric.ts";
import type { DataRecord } from "#lib/boards/records.ts";
import { rounded } from "#lib/boards/rows.ts";
import { unitMetrics } from "#lib/boards/units.ts";
import { queryLineBoard, queryUnitCoverage } from "#lib/db/ratings/lines.ts";
import { queryRatingBoard, ratingBoardFormulas } from "#lib/db/ratings/queries.ts";
import { queryGameStory, querySkaterShiftGames } from "#lib/db/ratings/shift-games.ts";
import { queryTeammates } from "#lib/db/ratings/teammates.ts";
import { queryTogether } from "#lib/db/ratings/together.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { leagueEndpoint, NotFound } from "../endpoint.ts";
import { findPlayer } from "../lookup.ts";
import { findRatings, findSeason, metricShape, RANKED_PLAYER } from "./rated-season.ts";

// Every league has the same columns here, under its own wording.
const RATING_COLUMNS = ratingBoardFormulas(LEAGUES.nhl).map(({ metric }) => metric);
const LINE_COLUMNS = unitMetrics(LEAGUES.nhl);
const PAGING = { page: true, limit: true } as const;

const shapeOf = (columns: Metric[]) => ({
  ...metricShape(columns),
  league_games_estimated_shifts: z.int().describe("Of the league's games behind the table."),
  league_games_without_shifts: z.int().describe("These are left out."),
});

const coverageRecord = ({ estimated, none }: RatedBoard["coverage"]) => ({
  league_games_estimated_shifts: estimated,
  league_games_without_shifts: none,
});

function boardAnswer<Row extends SortableRow>(
  { ranked, coverage, minToi, sort, order }: RatedBoard<Row>,
  season: string,
  whoOf: (row: Row) => DataRecord,
) {
  const counts = coverageRecord(coverage);
  return {
    rows: ranked.map(({ rank, row }) => ({ rank, ...whoOf(row), ...row.values, ...counts })),
    about: { season, minToi, sort, order, gamesByShiftSource: coverage },
  };
}

export const ratings = leagueEndpoint({
  path: "/{league}/ratings",
  summary: "Skaters' RAPM with standard errors, Net Rating, xGAx and WPAx, in the regular season",
  query: ratingFilters.omit(PAGING),
  row: z.object({
    ...RANKED_PLAYER,
    seasons: z.string().describe("Separated by spaces."),
    ...shapeOf(RATING_COLUMNS),
    ratings_date: z.iso.date().describe("The day that the ratings stand at."),
  }),
  async answer(view, { query }) {
    const { rated, head, label } = await findRatings(view, query, RATING_COLUMNS);
    const board = await queryRatingBoard(view, rated, head, query);
    const seasons = board.seasons.map(seasonLabel).join(" ");
    const { rows, about } = boardAnswer(board, label, ({ id, name, position, teams }) => ({
      player_id: id,
      name,
      position,
      team: teams.join("/"),
      seasons,
    }));
    return {
      rows: rows.map((row) => ({ ...row, ratings_date: head.date })),
      about: { ...about, ratingsDate: head.date },
    };
  },
});

export const lines = leagueEndpoint({
  path: "/{league}/lines",
  summary: "Forward lines, defence pairs, or power-play or penalty-kill units",
  query: lineFilters.omit(PAGING),
  row: z.object({
    rank: z.int(),
    player_ids: z.string().describe("Separated by spaces, in the order of the name."),
    name: z.string(),
    team: z.string(),
    season: z.string(),
    ...shapeOf(LINE_COLUMNS),
  }),
  async answer(view, { query }) {
    const { head, label } = await findSeason(view, query, LINE_COLUMNS);
    return boardAnswer(await queryLineBoard(view, head, query), label, ({ members, name, teams }) => ({
      player_ids: members.map(({ id }) => id).join(" "),
      name,
      team: teams[0],
      season: label,
    }));
  },
});

export const together = leagueEndpoint({
  path: "/{league}/lines/together",
  summary: "With or without: a team's 5v5 play with each choice of two or three teammates on the ice",
  query: togetherFilters,
  row: z.object({
    on_ice: z.string().describe("The ids of those on the ice, separated by spaces."),
    off_ice: z.string().describe("The others' ids."),
    names: z.string().describe("Of those on the ice."),
    team: z.string(),
    season: z.string(),
    ...shapeOf(LINE_COLUMNS.filter(({ id }) => id !== "gp")),
  }),
  async answer(view, { query }) {
    const { head, label: season } = await findSeason(view, query);
    const found = await queryTogether(view, head, query);
    if (!found) return { rows: [], about: { season } };
    const counts = coverageRecord(await queryUnitCoverage(view, head, query));
    const rows = found.rows.map(({ on, off, values }) => ({
      on_ice: on.join(" "),
      off_ice: off.join(" "),
      names: on.map((id) => found.skaters.find((skater) => skater.id === id)?.shortName).join(" – "),
      team: found.team,
      season,
      ...values,
      ...counts,
    }));
    return { rows, about: { season, players: found.playerIds } };
  },
});

const [minutes, xgShare] = [z.number(), z.number().nullable()];

export const playerTeammates = leagueEndpoint({
  path: "/{league}/players/{id}/teammates",
  summary: "A skater's 5v5 regular season with and without each teammate",
  query: lineFilters.pick({ season: true, to: true }),
  row: z.object({
    teammate_id: z.int(),
    name: z.string(),
    team: z.string(),
    toi_together: minutes,
    xgf_pct_together: xgShare,
    toi_player_apart: minutes,
    xgf_pct_player_apart: xgShare,
    toi_teammate_apart: minutes,
    xgf_pct_teammate_apart: xgShare,
  }),
  async answer(view, { query, path }) {
    const player = await findPlayer(view, path.id);
    const { head, label } = await findSeason(view, query);
    const rows = (await queryTeammates(view, player.id, head.season, query.to)).map((row) => ({
      teammate_id: row.teammateId,
      name: row.name,
      team: row.team,
      toi_together: rounded(row.together.minutes),
      xgf_pct_together: row.together.xgShare,
      toi_player_apart: rounded(row.playerApart.minutes),
      xgf_pct_player_apart: row.playerApart.xgShare,
      toi_teammate_apart: rounded(row.teammateApart.minutes),
      xgf_pct_teammate_apart: row.teammateApart.xgShare,
    }));
    return { rows, about: { season: label } };
  },
});

export const playerShiftGames = leagueEndpoint({
  path: "/{league}/players/{id}/shift-performance",
  summary: "A skater's xGAx and WPAx in each game of a season whose shifts were recorded, not estimated",
  query: z.object({ season: ratedSeason }),
  row: z.object({
    game_id: z.int(),
    date: z.iso.date(),
    toi: minutes,
    shifts: z.int(),
    shift_net_xg: z.number(),
    xgax: z.number(),
    wpax: z.number(),
  }),
  async answer(view, { query, path }) {
    const player = await findPlayer(view, path.id);
    const { head, label } = await findSeason(view, query);
    const games = await querySkaterShiftGames(view, head.season, player.id);
    const rows = games.map(({ gameId, date, seconds, shifts, netXg, xgax, wpax }) => ({
      game_id: gameId,
      date,
      toi: rounded(seconds / 60),
      shifts,
      shift_net_xg: netXg,
      xgax,
      wpax,
    }));
    return { rows, about: { season: label } };
  },
});

export const winProbability = leagueEndpoint({
  path: "/{league}/games/{id}/win-probability",
  summary: "The home team's chance of winning through a game, with a row on each side of every jump",
  query: z.object({}),
  row: z.object({ game_seconds: z.int(), home_win_probability: z.number() }),
  async answer(view, { path }) {
    const story = await queryGameStory(view, readId(path.id) ?? -1);
    if (!story) throw new NotFound(`No rated ${view.league.name} game has that id.`);
    return {
      rows: story.winCurve.map(([second, chance]) => ({
        game_seconds: second,
        home_win_probability: chance,
      })),
    };
  },
});
