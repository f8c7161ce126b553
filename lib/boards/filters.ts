import { z } from "zod";
import { GAME_TYPES } from "#lib/hockey/game.ts";
import { PERIODS, SCORE_STATES } from "#lib/hockey/game-state.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { STRENGTHS } from "#lib/hockey/strength.ts";
import type { Subject } from "#lib/totals/subject.ts";
import { VARIANTS } from "#lib/xg/variants.ts";
import { RATES } from "./catalogue.ts";
import {
  choice,
  dateParam,
  flag,
  type OnRefused,
  type Params,
  readParams,
  seasonParam,
  wholeNumber,
} from "./params.ts";

const POSITION_FILTERS = ["F", "D", "C", "L", "R"] as const;
export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 1000;

const MINUTES_ERROR = "must be a number of minutes, 0 or more";
const metricId = z.string().toLowerCase().max(60, "must be a metric's id");

const abbrev = z.string().toUpperCase().max(12, "must be a team's abbreviation");

/** Which games count. */
export const gameFilters = z.object({
  season: z
    .union([choice(["all"]), seasonParam], "must be a season such as 2023-24, or all")
    .optional()
    .describe("A season such as 2023-24, the first of a range, or all. The latest, unless dates are given."),
  through: seasonParam.optional().describe("The last season of a range."),
  from: dateParam.optional().describe("The first day to count, as YYYY-MM-DD."),
  to: dateParam.optional().describe("The last day to count, as YYYY-MM-DD."),
  type: choice([...GAME_TYPES, "all"])
    .default("regular")
    .describe("Which games to count."),
  team: abbrev.optional().describe("A team's abbreviation. Its franchise's other names count too."),
  venue: choice(["home", "away"]).optional().describe("Home or away games only."),
});

/** For lists of games and shots, which hold the playoffs unless told otherwise. */
export const everyGameFilters = gameFilters.extend({
  type: gameFilters.shape.type.unwrap().default("all").describe("Which games to list."),
});

/** Splits that any one play either is in or is not. */
export const playSplits = z.object({
  opponent: abbrev.optional().describe("Only games against this team, by its abbreviation."),
  period: choice(PERIODS).optional().describe("One period. ot is every overtime period."),
  score: choice(SCORE_STATES)
    .optional()
    .describe("The score at the time, from the subject's side. A goal counts at the score before it."),
});

export const MOST_LAST_GAMES = 200;
export const AGES = { youngest: 14, oldest: 60 };
const age = wholeNumber(AGES.youngest, AGES.oldest).optional();

export const gameSplits = playSplits.extend({
  last: wholeNumber(1, MOST_LAST_GAMES)
    .optional()
    .describe("Each player's or team's own last games, of those that the other filters leave."),
});

/** These pick the seasons of a player's that count. */
export const playerSplits = z.object({
  minAge: age.describe("The youngest age to count, on 1 October of each season."),
  maxAge: age.describe("The oldest age to count."),
  rookies: flag
    .optional()
    .describe("Only rookie seasons, by the Calder Trophy's rule on the seasons loaded."),
});

/** Which games count, which play in them, and for whom. */
export const scopeFilters = z.object({ ...gameFilters.shape, ...gameSplits.shape, ...playerSplits.shape });

/** How their sums are shown. */
export const metricFilters = z.object({
  strength: choice(STRENGTHS).default("all").describe("The strength, from the subject's side."),
  rate: choice(RATES)
    .default("totals")
    .describe("Totals, or per 60 minutes for metrics that have that form."),
  variant: choice(VARIANTS)
    .optional()
    .describe(
      "Whose talent the xG values include. Unless given, goalie_adj for a skater's own shots and shooter_adj for the rest.",
    ),
  flurry: flag.default(false).describe("Discount each shot of a flurry by the chance an earlier one scored."),
  scoreVenue: flag
    .default(false)
    .describe("Weight teams' and on-ice attempts and xG at even strength for score and venue."),
  preset: metricId.optional().describe("A named set of columns."),
  columns: z
    .string()
    .toLowerCase()
    .max(2000, "must be at most 2,000 characters")
    .transform((text) => [...new Set(text.split(/[\s,]+/).filter(Boolean))])
    .optional()
    .describe("Metric ids separated by commas, or all. Overrides the preset."),
});

export const pagingFilters = z.object({
  page: wholeNumber(1, 100_000).default(1).describe("Which page of rows, from 1."),
  limit: wholeNumber(1, MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE).describe("Rows a page."),
});

/** The one set of board filters, for pages, CSV, the API and exports. */
export const boardFilters = z.object({
  ...scopeFilters.shape,
  ...metricFilters.shape,
  position: choice(POSITION_FILTERS).optional().describe("Skaters only. F is every forward."),
  minToi: z.coerce
    .number(MINUTES_ERROR)
    .min(0, MINUTES_ERROR)
    .optional()
    .describe("The least ice time, in minutes. When sorting by a rate, a fifth of the most on the board."),
  minSample: wholeNumber(0, 1_000_000)
    .optional()
    .describe(
      "When sorting by a share of faceoffs, shots or goals, the fewest of them. A fifth of the most on the board, unless minToi is 0.",
    ),
  split: flag.default(false).describe("Give a player one row for each team."),
  sort: metricId.optional().describe("A metric's id, or name."),
  order: choice(["asc", "desc"]).optional().describe("Best first, unless given."),
  ...pagingFilters.shape,
});

export const ratedSeason = seasonParam
  .optional()
  .describe("A season such as 2023-24. The latest with shifts, unless given.");

/** The boards of ratings and lines count from the start of a season, and always ask for a minimum of ice time. */
const ratedFilters = z.object({
  season: ratedSeason,
  team: gameFilters.shape.team.describe("A team's abbreviation."),
  minToi: boardFilters.shape.minToi.describe(
    "The least ice time, in minutes. A fifth of the most on the board, unless given.",
  ),
  ...boardFilters.pick({ sort: true, order: true, page: true, limit: true }).shape,
});

export const ratingFilters = ratedFilters.extend({
  to: gameFilters.shape.to.describe(
    "The ratings as they stood on this day: those of the last month's end on or before it.",
  ),
  span: choice(["1", "3"]).default("1").describe("How many seasons to count, back from the one named."),
  position: choice(["F", "D"]).optional().describe("Forwards or defence."),
});

export const warFilters = ratingFilters.omit({ minToi: true }).extend({
  team: gameFilters.shape.team.describe("A team's abbreviation. Only games for that team are counted."),
  position: choice(["F", "D", "G"]).optional().describe("Forwards, defence or goalies."),
});

export const lineFilters = ratedFilters.extend({
  to: gameFilters.shape.to,
  unit: choice(["line", "pair", "pp", "pk"])
    .default("line")
    .describe("Forward lines or defence pairs at 5v5, or power-play or penalty-kill units at five on four."),
  type: choice(GAME_TYPES).default("regular").describe("Which games to count."),
});

const PLAYERS_ERROR = "must be up to three skaters' ids, separated by commas";

export const togetherFilters = lineFilters.pick({ season: true, type: true, to: true, team: true }).extend({
  players: z
    .string()
    .regex(/^\d{1,9}([\s,]+\d{1,9}){0,2}$/, PLAYERS_ERROR)
    .transform((text) => [...new Set(text.split(/[\s,]+/).map(Number))])
    .optional()
    .describe("Up to three teammates' ids, separated by commas. The busiest forward line, unless given."),
});

export type TogetherFilters = z.output<typeof togetherFilters>;
export type RatingFilters = z.output<typeof ratingFilters>;
export type WarFilters = z.output<typeof warFilters>;
export type LineFilters = z.output<typeof lineFilters>;
export type GameFilters = z.output<typeof gameFilters>;
export type GameSplits = z.output<typeof gameSplits>;
export type PlayerSplits = z.output<typeof playerSplits>;
export type ScopeFilters = z.output<typeof scopeFilters>;
export type MetricFilters = z.output<typeof metricFilters>;
export type BoardFilters = z.output<typeof boardFilters>;

export const DEFAULT_FILTERS: BoardFilters = boardFilters.parse({});

export const GAME_SPLITS = gameSplits.keyof().options;
export const PLAYER_SPLITS = playerSplits.keyof().options;

/** Whether the splits cut a season in a way that its stored sums and ratings cannot follow. */
export function isSplitWithinSeason(splits: GameSplits): boolean {
  return GAME_SPLITS.some((name) => splits[name] !== undefined);
}

/** For pages: nonsense falls back to the default. The API and commands read by `parseParams`. */
export function readFilters(subject: Subject, params: Params, onRefused?: OnRefused): BoardFilters {
  const filters = readParams(boardFilters, params, onRefused);
  if (subject !== "skaters") {
    if (filters.position) onRefused?.("position", "applies only to skaters");
    filters.position = undefined;
  }
  for (const name of subject === "teams" ? PLAYER_SPLITS : []) {
    if (filters[name]) onRefused?.(name, "applies only to players");
    filters[name] = undefined;
  }
  return filters;
}

/** The query string that reads back as `filters`, without the defaults. */
export function filterParams(filters: Partial<BoardFilters>): URLSearchParams {
  const params = new URLSearchParams();
  for (const name of boardFilters.keyof().options) {
    const value = filters[name];
    if (value === undefined || value === false || value === DEFAULT_FILTERS[name]) continue;
    if (name === "through" && value === filters.season) continue;
    const isSeason = (name === "season" || name === "through") && typeof value === "number";
    params.set(name, isSeason ? seasonLabel(value) : String(value));
  }
  return params;
}
