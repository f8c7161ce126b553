import { z } from "zod";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import { boardFilters, pagingFilters } from "../filters.ts";
import { choice, seasonParam } from "../params.ts";

const { team, sort, order, minToi } = boardFilters.shape;

export const ratedSeason = seasonParam
  .optional()
  .describe("A season such as 2023-24. The latest with shifts, unless given.");

const shared = {
  season: ratedSeason,
  team: team.describe("A team's abbreviation."),
  minToi: minToi.describe("The least ice time, in minutes. A fifth of the most on the board, unless given."),
  sort,
  order,
  ...pagingFilters.shape,
};

export const ratingFilters = z.object({
  ...shared,
  span: choice(["1", "3"]).default("1").describe("How many seasons to count, back from the one named."),
  position: choice(["F", "D"]).optional().describe("Forwards or defence."),
});

export const lineFilters = z.object({
  ...shared,
  unit: choice(["line", "pair"]).default("line").describe("Forward lines or defence pairs."),
  type: choice(GAME_TYPES).default("regular").describe("Which games to count."),
});

export type RatingFilters = z.output<typeof ratingFilters>;
export type LineFilters = z.output<typeof lineFilters>;
