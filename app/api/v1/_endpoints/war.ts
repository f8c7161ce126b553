import { z } from "zod";
import { warFilters } from "#lib/boards/filters.ts";
import { choice } from "#lib/boards/params.ts";
import { rounded } from "#lib/boards/rows.ts";
import { queryAwardRaces, queryWarBoard, warBoardMetrics } from "#lib/db/ratings/war-board.ts";
import { LEAGUES } from "#lib/hockey/leagues.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { AWARD_IDS, AWARDS } from "#lib/ratings/war/awards.ts";
import { leagueEndpoint } from "../endpoint.ts";
import { findRatings, metricShape, RANKED_PLAYER } from "./rated-season.ts";

const WAR_COLUMNS = warBoardMetrics(LEAGUES.nhl);
const ratingsDate = z.iso.date().describe("The day that the figures stand at.");

export const war = leagueEndpoint({
  path: "/{league}/war",
  summary:
    "Skaters' and goalies' wins above replacement, in parts and with a standard error, in the regular season",
  query: warFilters.omit({ page: true, limit: true }),
  row: z.object({
    ...RANKED_PLAYER,
    seasons: z.string().describe("Separated by spaces."),
    ...metricShape(WAR_COLUMNS),
    ratings_date: ratingsDate,
  }),
  async answer(view, { query }) {
    const { rated, head, label } = await findRatings(view, query, WAR_COLUMNS);
    const { ranked, seasons, sort, order, coverage } = await queryWarBoard(view, rated, head, query);
    return {
      rows: ranked.map(({ rank, row: { id, name, position, teams, values } }) => ({
        ...{ rank, player_id: id, name, position, team: teams.join("/") },
        seasons: seasons.map(seasonLabel).join(" "),
        ...values,
        ratings_date: head.date,
      })),
      about: {
        season: label,
        sort,
        order,
        goalsPerWin: head.summary.war?.goalsPerWin,
        gamesByShiftSource: coverage,
      },
    };
  },
});

export const awards = leagueEndpoint({
  path: "/{league}/awards",
  summary: "The ten leaders of each award race, with the chance that each is really the best",
  query: warFilters.pick({ season: true, to: true }).extend({
    award: choice(AWARD_IDS).optional().describe("One race. All five, unless given."),
  }),
  row: z.object({
    award: z.string(),
    ...RANKED_PLAYER,
    season: z.string(),
    gp: z.int(),
    value: z.number().describe("In wins above replacement, by the award's rule."),
    value_se: z.number().describe("Its standard error."),
    chance: z.number().describe("That the player's true value is the highest of all who are eligible."),
    ratings_date: ratingsDate,
  }),
  async answer(view, { query }) {
    const { head, label } = await findRatings(view, query);
    const races = (await queryAwardRaces(view, head)).filter(({ id }) => id === (query.award ?? id));
    return {
      rows: races.flatMap(({ id, contenders }) =>
        (contenders ?? []).map(({ player, value, error, chance }, at) => ({
          award: id,
          rank: at + 1,
          player_id: player.playerId,
          name: player.name,
          position: player.position,
          team: player.teams.join("/"),
          season: label,
          gp: player.games,
          value: rounded(value),
          value_se: rounded(error),
          chance: rounded(chance),
          ratings_date: head.date,
        })),
      ),
      about: {
        season: label,
        rules: Object.fromEntries(races.map(({ id }) => [id, AWARDS[id].rule])),
        unknown: races.flatMap(({ id, contenders }) => (contenders ? [] : id)),
      },
    };
  },
});
