import { ascending } from "d3-array";
import type { Season } from "#lib/hockey/season.ts";
import type { BoardFilters } from "./filters.ts";
import type { Metric, Subject } from "./metric.ts";
import { percentileAmong } from "./percentile.ts";
import type { MetricRow } from "./rows.ts";

/** Filters with every choice that was left open now made. */
export type ResolvedFilters = BoardFilters &
  Required<Pick<BoardFilters, "sort" | "order" | "minToi" | "preset">> & { season: Season; through: Season };

/** The games behind a table, and how many of them have estimated shifts or none. */
export interface Coverage {
  games: number;
  estimated: number;
  missing: number;
  firstDate: string | null;
  lastDate: string | null;
}

export interface BoardRow extends MetricRow {
  /** Equal values share a rank. */
  rank: number;
  /** Among all the board's rows, with 100 the best; null for a metric that has no good direction. */
  percentiles: Record<string, number | null>;
}

export interface Board {
  subject: Subject;
  filters: ResolvedFilters;
  columns: Metric[];
  /** One page. */
  rows: BoardRow[];
  total: number;
  coverage: Coverage;
  hasShifts: boolean;
  /** Newest first. */
  seasons: Season[];
  teams: { abbrev: string; name: string }[];
}

/** A rate qualifies on this share of the board's highest ice time, so the bar suits any span of games. */
const QUALIFYING_SHARE = 0.2;

export function qualifyingMinutes(minutes: readonly number[]): number {
  const bar = QUALIFYING_SHARE * minutes.reduce((most, each) => Math.max(most, each), 0);
  const step = bar >= 100 ? 50 : bar >= 20 ? 10 : 1;
  return Math.floor(bar / step) * step;
}

const collator = new Intl.Collator("en");

/** Sorts by a metric, blanks last, or by `sortName`. Ties keep the order of ids, so that pages never overlap. */
export function rankRows<Row extends Pick<MetricRow, "id" | "key" | "values"> & { sortName: string }>(
  rows: readonly Row[],
  sort: string,
  order: "asc" | "desc",
): { row: Row; rank: number }[] {
  const sign = order === "asc" ? 1 : -1;
  const last = Number.MAX_VALUE;
  const ranked = rows.map((row) => {
    const value = row.values[sort];
    return { row, rank: 1, by: typeof value === "number" ? sign * value : last };
  });
  ranked.sort(
    (a, b) =>
      (sort === "name" ? sign * collator.compare(a.row.sortName, b.row.sortName) : a.by - b.by) ||
      a.row.id - b.row.id ||
      ascending(a.row.key, b.row.key),
  );
  ranked.forEach((entry, index) => {
    const tied = index > 0 && sort !== "name" && ranked[index - 1].by === entry.by;
    entry.rank = tied ? ranked[index - 1].rank : index + 1;
  });
  return ranked;
}

/** Makes the function that places a row among `rows` in each metric. */
export function percentilesAmong(rows: readonly Pick<MetricRow, "values">[], metrics: readonly Metric[]) {
  const scales = metrics.map(({ id, good }) =>
    percentileAmong(
      rows.map(({ values }) => values[id]),
      good,
    ),
  );
  return ({ values }: Pick<MetricRow, "values">): BoardRow["percentiles"] =>
    Object.fromEntries(metrics.map(({ id }, index) => [id, scales[index](values[id])]));
}
