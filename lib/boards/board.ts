import { ascending } from "d3-array";
import type { Position, ShiftSource } from "#lib/hockey/game.ts";
import type { Season } from "#lib/hockey/season.ts";
import { clamp } from "#lib/stats/clamp.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { BoardFilters } from "./filters.ts";
import { type Metric, MINUTES } from "./metric.ts";
import { percentileAmong } from "./percentile.ts";
import type { Blank } from "./rating-scope.ts";
import type { MetricRow, ValuedRow } from "./rows.ts";

/** Filters with every choice that was left open now made. */
export type ResolvedFilters = BoardFilters &
  Required<Pick<BoardFilters, "sort" | "order" | "minToi" | "minSample" | "preset">> & {
    season: Season;
    through: Season;
  };

/** The games behind a table, and how many of them have estimated shifts or none. */
export interface Coverage {
  games: number;
  estimated: number;
  missing: number;
  firstDate: string | null;
  lastDate: string | null;
}

/** Where a row stands on a board. */
export interface Standing {
  /** Equal values share a rank. */
  rank: number;
  /** Among all the board's rows, with 100 the best; null for a metric that has no good direction. */
  percentiles: Record<string, number | null>;
}

export type BoardRow = MetricRow & Standing;

export interface Board {
  subject: Subject;
  filters: ResolvedFilters;
  columns: Metric[];
  /** One page. */
  rows: BoardRow[];
  total: number;
  /** What `filters.minSample` counts, if the order is by a share with a sample of its own. */
  sample?: string;
  blanks: Blank[];
  /** Sentences on what could not be counted as asked. */
  notes: string[];
  coverage: Coverage;
  hasShifts: boolean;
  /** Newest first. */
  seasons: Season[];
  teams: { abbrev: string; name: string }[];
}

export type SortableRow = ValuedRow & { sortName: string };

export interface Ranking<Row = SortableRow>
  extends Required<Pick<BoardFilters, "sort" | "order" | "minToi" | "minSample">> {
  /** Every row that qualifies, in order. */
  ranked: { row: Row; rank: number }[];
}

/** A board of rated skaters, lines or pairs, which count only the games with shifts. */
export interface RatedBoard<Row = SortableRow> extends Ranking<Row> {
  coverage: Record<ShiftSource, number>;
}

/** A rate qualifies on this share of the board's largest sample, so the bar suits any number of games. */
export const QUALIFYING_SHARE = 0.2;

export function qualifyingSample(samples: readonly number[]): number {
  const bar = QUALIFYING_SHARE * samples.reduce((most, each) => Math.max(most, each), 0);
  const step = bar >= 100 ? 50 : bar >= 20 ? 10 : 1;
  return Math.floor(bar / step) * step;
}

const collator = new Intl.Collator("en");

/** Sorts by a metric, blanks last, or by `sortName`. Ties keep the order of ids, so that pages never overlap. */
export function rankRows<Row extends SortableRow>(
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

/**
 * Ranks the rows that have a large enough sample. The reader's choices stand where `metrics` allow them. Otherwise
 * the order is by `usualSort`, best first, and a rate asks for the qualifying amount of whatever it is out of.
 * A minimum of 0 minutes asks for everyone.
 */
export function rankBoard<Row extends SortableRow>(
  rows: readonly Row[],
  metrics: readonly Metric[],
  asked: Pick<BoardFilters, "sort" | "order" | "minToi" | "minSample">,
  usualSort: string,
  usualSample: string | null = null,
): Ranking<Row> {
  const isKnown = asked.sort === "name" || metrics.some(({ id }) => id === asked.sort);
  const sort = (isKnown && asked.sort) || usualSort;
  const metric = metrics.find(({ id }) => id === sort);
  const order = asked.order ?? (!metric || metric.good === "low" ? "asc" : "desc");
  const minutesOf = ({ values }: Row) => values.toi ?? 0;
  const sampleOf = ({ samples }: Row) => samples?.[sort] ?? 0;
  const sample = metric?.sample ?? usualSample;
  const minToi = asked.minToi ?? (sample === MINUTES ? qualifyingSample(rows.map(minutesOf)) : 0);
  const usualLeast = asked.minToi === 0 ? 0 : qualifyingSample(rows.map(sampleOf));
  const minSample = sample && sample !== MINUTES ? (asked.minSample ?? usualLeast) : 0;
  const qualified = rows.filter((row) => minutesOf(row) >= minToi && sampleOf(row) >= minSample);
  return { ranked: rankRows(qualified, sort, order), sort, order, minToi, minSample };
}

type Numbers = Pick<ValuedRow, "values" | "samples">;

/** Makes the function that places a row among `rows` in each metric. Too few faceoffs or shots have no place. */
export function percentilesAmong(rows: readonly Numbers[], metrics: readonly Metric[]) {
  const columns = metrics.map(({ id, good, sample }) => {
    const hasOwnSample = sample !== null && sample !== MINUTES;
    const least = hasOwnSample ? qualifyingSample(rows.map(({ samples }) => samples?.[id] ?? 0)) : 0;
    const valueIn = (row: Numbers) =>
      least === 0 || (row.samples?.[id] ?? 0) >= least ? row.values[id] : null;
    return { good, valueIn, values: new Float64Array(good === "neither" ? 0 : rows.length), count: 0 };
  });
  // Gathered a row at a time: going down thousands of rows for each of a hundred metrics takes several times as long.
  const ranked = columns.filter(({ good }) => good !== "neither");
  for (const row of rows) {
    for (const column of ranked) {
      const value = column.valueIn(row);
      if (typeof value === "number") column.values[column.count++] = value;
    }
  }
  const scales = columns.map(({ good, valueIn, values, count }) => {
    const percentileOf = percentileAmong(values.subarray(0, count), good);
    return (row: Numbers) => percentileOf(valueIn(row));
  });
  return (row: Numbers): Standing["percentiles"] =>
    Object.fromEntries(metrics.map(({ id }, index) => [id, scales[index](row)]));
}

/**
 * One page of a ranking, or its last if that is past the end, with each row's percentiles in `columns`.
 * With `only`, it gives those ids' rows in place of the page.
 */
export function pageOf<Row extends ValuedRow>(
  { ranked }: Ranking<Row>,
  columns: readonly Metric[],
  { page: asked, limit }: Pick<BoardFilters, "page" | "limit">,
  only?: readonly number[],
) {
  const page = clamp(asked, 1, Math.ceil(ranked.length / limit));
  const picked = only
    ? ranked.filter(({ row }) => only.includes(row.id))
    : ranked.slice((page - 1) * limit, page * limit);
  const percentilesOf = percentilesAmong(
    ranked.map(({ row }) => row),
    columns,
  );
  const rows = picked.map(({ row, rank }) => ({ ...row, rank, percentiles: percentilesOf(row) }));
  return { rows, paging: { page, size: limit, total: ranked.length } };
}

export function playsAt(position: Position | null, filter: BoardFilters["position"]): boolean {
  return filter === undefined || (filter === "F" ? position !== "D" : position === filter);
}
