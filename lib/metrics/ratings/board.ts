import type { ShiftSource } from "#lib/hockey/game.ts";
import type { League } from "#lib/hockey/league.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { percentilesAmong, rankRows } from "../board.ts";
import { formulasFor } from "../catalogue.ts";
import type { Metric } from "../metric.ts";
import { rounded } from "../rows.ts";
import type { Sums } from "../sums.ts";
import { RATING_FORMULAS } from "./definitions.ts";
import type { LineFilters } from "./filters.ts";
import type { OnIce } from "./on-ice.ts";
import type { SkaterRating } from "./skater-ratings.ts";

/** A skater, line or pair, with its numbers by metric id. */
export interface RatedRow {
  key: string;
  /** A skater's id, or a unit's team's. */
  id: number;
  name: string;
  sortName: string;
  playerIds: number[];
  position: string | null;
  teams: string[];
  values: Record<string, number | null>;
}

export interface RankedBoard {
  /** Every row that qualifies, in order. */
  ranked: { row: RatedRow; rank: number }[];
  sort: string;
  order: "asc" | "desc";
  minToi: number;
  coverage: Record<ShiftSource, number>;
}

/** Some metrics, and the function that works them all out for a row. */
export interface MetricSet<Source> {
  metrics: Metric[];
  valuesOf(source: Source): RatedRow["values"];
}

function metricSet<Source>(formulas: { metric: Metric; value(source: Source): number }[]): MetricSet<Source> {
  return {
    metrics: formulas.map(({ metric }) => metric),
    valuesOf(source) {
      const values: RatedRow["values"] = {};
      for (const { metric, value } of formulas) values[metric.id] = rounded(value(source));
      return values;
    },
  };
}

/** The skaters' catalogue entries with these ids, for a source that holds all the sums they read. */
function borrowed<Source extends Partial<Sums>>(
  league: League,
  ids: string,
  sumsOf = (source: Source): Partial<Sums> => source,
) {
  const [totals, rates] = [formulasFor("skaters", league), formulasFor("skaters", league, "per60")];
  return ids.split(" ").flatMap((id) =>
    (id.endsWith("_per60") ? rates : totals)
      .filter(({ metric }) => metric.id === id.replace("_per60", ""))
      .map(({ metric, value }) => ({
        metric: { ...metric, id },
        value: (source: Source) => value(sumsOf(source) as Sums),
      })),
  );
}

export function ratingMetrics(league: League): MetricSet<SkaterRating> {
  const usage = borrowed<SkaterRating>(league, "gp toi", ({ games, allSeconds }) => ({
    games,
    seconds: allSeconds,
  }));
  return metricSet([...usage, ...RATING_FORMULAS]);
}

export function lineMetrics(league: League): MetricSet<OnIce & { games: number }> {
  return metricSet(
    borrowed(league, "gp toi xgf_pct xgf_per60 xga_per60 xgf xga xg_diff gf ga gf_pct cf ca cf_pct"),
  );
}

/** Orders rows by the metric asked for, best first unless told otherwise, or else by `usual`. */
export function rankBy(
  rows: RatedRow[],
  metrics: Metric[],
  asked: Pick<LineFilters, "sort" | "order">,
  usual: string,
) {
  const isKnown = asked.sort === "name" || metrics.some(({ id }) => id === asked.sort);
  const sort = (isKnown && asked.sort) || usual;
  const metric = metrics.find(({ id }) => id === sort);
  const order = asked.order ?? (!metric || metric.good === "low" ? "asc" : "desc");
  return { ranked: rankRows(rows, sort, order), sort, order };
}

/** One page of a board, or its last if that is past the end, with each row's percentiles in `columns`. */
export function pageOf({ ranked }: RankedBoard, columns: Metric[], asked: number, size: number) {
  const page = clamp(asked, 1, Math.ceil(ranked.length / size));
  const percentilesOf = percentilesAmong(
    ranked.map(({ row }) => row),
    columns,
  );
  const rows = ranked
    .slice((page - 1) * size, page * size)
    .map(({ row, rank }) => ({ ...row, rank, percentiles: percentilesOf(row) }));
  return { rows, paging: { page, size, total: ranked.length } };
}
