import type { Cell } from "#components/figure/sheet.ts";
import { percentileAmong } from "#lib/boards/percentile.ts";
import type { NumberFormat } from "#lib/format/format.ts";

/** A catalogue `Metric` is one of these as it stands. Without a `format`, a column is text. */
export interface Column {
  /** The row's field, and the heading in CSV. */
  id: string;
  label: string;
  /** The heading in words. */
  name?: string;
  definition?: string;
  format?: NumberFormat | "date";
  /** The better end: it is sorted first, and shaded blue. */
  good?: "high" | "low" | "neither";
  /** Makes the cell a link. Fields in braces are filled in: `/nhl/players/{id}`, or `{href}` alone. */
  href?: string;
  /** A field whose text follows the value in small print: a team, an interval. */
  detail?: string;
  /** A field whose text is shown in the value's place. The value still sorts. */
  display?: string;
  /** A field holding a verdict's tone, which sets the cell as a badge. */
  tone?: string;
  /** For sentences. */
  wrap?: boolean;
  sortable?: boolean;
}

/** Flat. A true `highlight` sets the row in bold. */
export type Row = Readonly<Record<string, Cell | boolean | undefined>>;

export interface Sort {
  id: string;
  desc: boolean;
}

/** Only what a table reads of a metric, so that no more is sent to the browser. */
export function columnOf({ id, label, name, definition, format, good }: Column): Column {
  return { id, label, name, definition, format, good };
}

export function isNumeric(column: Column): boolean {
  return column.format !== undefined && column.format !== "date";
}

/** A new column opens best first, or from A; the current one reverses. */
export function nextSort(column: Column, current: Sort | undefined): Sort {
  const desc =
    current?.id === column.id ? !current.desc : column.format !== undefined && column.good !== "low";
  return { id: column.id, desc };
}

/** Null when the row lacks a field that the link needs. */
export function fillHref(template: string, row: Row): string | null {
  const fields = [...template.matchAll(/\{(\w+)\}/g)];
  if (fields.some(([, field]) => (row[field] ?? null) === null)) return null;
  if (fields[0]?.[0] === template) return String(row[fields[0][1]]);
  return template.replace(/\{(\w+)\}/g, (_, field) => encodeURIComponent(String(row[field])));
}

/** The middle half stays plain. The steps narrow toward the ends, so that a page of leaders still varies. */
export function shadeOf(percentile: number | null | undefined): number | undefined {
  if (typeof percentile !== "number") return undefined;
  const steps = [25, 40, 47].filter((distance) => Math.abs(percentile - 50) >= distance).length;
  return steps === 0 ? undefined : Math.sign(percentile - 50) * steps;
}

/** Where a row stands among `rows` in a column, as on a leaderboard. */
export function percentileWithin(rows: readonly Row[], { id, good }: Column): (row: Row) => number | null {
  const percentileOf = percentileAmong(
    rows.map((row) => row[id]),
    good,
  );
  return (row) => percentileOf(row[id]);
}
