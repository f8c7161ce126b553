import { z } from "zod";
import type { CsvCell } from "./csv.ts";

export interface Column {
  name: string;
  /** A date is `YYYY-MM-DD` in its cell, and a flag is an integer. */
  type: "integer" | "number" | "text" | "date";
  meaning?: string;
}

/** Cells in the order of the columns. */
export type Row = readonly CsvCell[];

/** A table that need never be in memory at once. */
export interface RowStream {
  columns: readonly Column[];
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
}

function typeOf(field: z.core.$ZodType): Column["type"] {
  if (field instanceof z.ZodNullable || field instanceof z.ZodOptional) return typeOf(field.unwrap());
  if (field instanceof z.ZodISODate) return "date";
  if (field instanceof z.ZodNumber) return field.format === "safeint" ? "integer" : "number";
  if (field instanceof z.ZodLiteral || field instanceof z.ZodBoolean) return "integer";
  return "text";
}

/** The columns of `header` as `row` declares them. Any other is a number, unless it holds text in `rows`. */
export function columnsOf(
  row: z.ZodObject,
  header: readonly string[] = Object.keys(row.shape),
  rows: readonly Row[] = [],
): Column[] {
  return header.map((name, at) =>
    Object.hasOwn(row.shape, name)
      ? { name, type: typeOf(row.shape[name]), meaning: row.shape[name].description }
      : { name, type: rows.some((cells) => typeof cells[at] === "string") ? "text" : "number" },
  );
}

export function rowsOf(records: readonly Record<string, CsvCell>[], header: readonly string[]): Row[] {
  return records.map((record) => header.map((name) => record[name] ?? null));
}

/** The last column of every file. */
export const SOURCE_COLUMN: Column = {
  name: "source",
  type: "text",
  meaning: "Whose data it is, or simulated.",
};

export function withSource({ columns, batches }: RowStream, source: string): RowStream {
  async function* credited() {
    for await (const rows of batches) yield rows.map((row) => [...row, source]);
  }
  return { columns: [...columns, SOURCE_COLUMN], batches: credited() };
}
