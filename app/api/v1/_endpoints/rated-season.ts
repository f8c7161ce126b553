import { z } from "zod";
import type { LineFilters } from "#lib/boards/filters.ts";
import type { Metric } from "#lib/boards/metric.ts";
import { FilterError } from "#lib/boards/params.ts";
import { checkGameFilters } from "#lib/db/boards/check-filters.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { chooseUnitSeason } from "#lib/db/ratings/lines.ts";
import { queryRatedSeasons } from "#lib/db/ratings/queries.ts";
import { seasonLabel } from "#lib/hockey/season.ts";
import { chooseSeason } from "#lib/ratings/summary.ts";
import { NotFound } from "../endpoint.ts";

type Query = Pick<LineFilters, "season" | "team" | "sort" | "to">;

export const RANKED_PLAYER = {
  rank: z.int(),
  player_id: z.int(),
  name: z.string(),
  position: z.string(),
  team: z.string().describe("Abbreviations joined by /, the latest last."),
};

export const metricShape = (columns: Metric[]) =>
  Object.fromEntries(columns.map(({ id, name }) => [id, z.number().nullable().describe(name)]));

/** Refuses what a page would quietly mend. */
export async function findSeason(view: LeagueView, query: Query, columns: Metric[] = []) {
  await checkGameFilters(view, query);
  const sorts = ["name", ...columns.map(({ id }) => id)];
  if (!sorts.includes(query.sort ?? "name"))
    throw new FilterError("sort", `must be one of ${sorts.join(", ")}`);
  const rated = await queryRatedSeasons(view);
  const head = chooseUnitSeason(view, rated, query);
  if (!head || head.season !== (query.season ?? head.season))
    throw new NotFound("That season has not been rated yet.");
  return { head, label: seasonLabel(head.season) };
}

/** The same, as it stood at the last month's end on or before `to`. */
export async function findRatings(view: LeagueView, query: Query, columns: Metric[] = []) {
  await findSeason(view, query, columns);
  const rated = await queryRatedSeasons(view, query.to);
  const head = chooseSeason(rated, query.season);
  if (!head || head.season !== (query.season ?? head.season))
    throw new NotFound(`Ratings are kept for the end of each month, and there were none by ${query.to}.`);
  return { rated, head, label: seasonLabel(head.season) };
}
