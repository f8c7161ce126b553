import type { CsvCell } from "#lib/format/csv.ts";
import type { Subject } from "#lib/totals/subject.ts";
import type { Rate } from "./catalogue.ts";
import type { Metric } from "./metric.ts";
import type { MetricRow } from "./rows.ts";

/** A flat row, with the same names in JSON, CSV and exports. */
export type DataRecord = Record<string, CsvCell>;

/** A rate is named as one, so that a file cannot be mistaken for totals. */
export function columnName({ id, per60 }: Pick<Metric, "id" | "per60">, rate: Rate): string {
  return per60 && rate === "per60" ? `${id}_per60` : id;
}

const WHO_COLUMNS: Record<Subject, string[]> = {
  skaters: ["player_id", "name", "position", "team"],
  goalies: ["player_id", "name", "team"],
  teams: ["team_id", "name", "team"],
};

const SHIFT_COLUMNS = ["games_estimated_shifts", "games_without_shifts"];

/** A file's columns. `appended` come last, so that a file which gains them keeps its other columns in place. */
export function metricHeader(
  subject: Subject,
  names: readonly string[],
  appended: readonly string[] = [],
): string[] {
  return [
    ...WHO_COLUMNS[subject],
    ...names.filter((name) => !appended.includes(name)),
    ...SHIFT_COLUMNS,
    ...appended,
  ];
}

export function metricRecord(
  subject: Subject,
  row: MetricRow,
  metrics: readonly Metric[],
  rate: Rate,
): DataRecord {
  const record: DataRecord = { [subject === "teams" ? "team_id" : "player_id"]: row.id, name: row.name };
  if (subject === "skaters") record.position = row.position;
  record.team = row.teams.join("/");
  for (const metric of metrics) record[columnName(metric, rate)] = row.values[metric.id] ?? null;
  record.games_estimated_shifts = row.estimatedGames;
  record.games_without_shifts = row.missingGames;
  if (row.ratingsDate) record.ratings_date = row.ratingsDate;
  return record;
}

/** The column that says which day the ratings stand at, if these rows need one. */
export function ratingsDateColumn(rows: readonly MetricRow[]): string[] {
  return rows.some(({ ratingsDate }) => ratingsDate) ? ["ratings_date"] : [];
}

/** The last column of every file, which is how a simulated league's says that it is one. */
export function sourceOf(league: { simulated: boolean; credit: string }): string {
  return league.simulated ? "simulated" : league.credit;
}
