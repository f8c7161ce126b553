import { z } from "zod";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, pagingFilters } from "#lib/boards/filters.ts";
import { choice, FilterError, wholeNumber } from "#lib/boards/params.ts";

export const MAX_CSV_ROWS = 20_000;

export const commonParams = z.object({
  format: choice(["json", "csv", "parquet"]).default("json").describe("The same rows in each."),
  page: pagingFilters.shape.page,
  limit: wholeNumber(1, MAX_CSV_ROWS)
    .optional()
    .describe(
      `Rows a page. JSON: ${DEFAULT_PAGE_SIZE} unless given, and at most ${MAX_PAGE_SIZE}. CSV and Parquet: the whole table unless given.`,
    ),
});

export type CommonParams = z.output<typeof commonParams>;

export function pagingOf({ format, page, limit: given }: CommonParams) {
  const whole = format !== "json" && given === undefined;
  const limit = given ?? (whole ? MAX_CSV_ROWS : DEFAULT_PAGE_SIZE);
  if (format === "json" && limit > MAX_PAGE_SIZE) {
    throw new FilterError(
      "limit",
      `must be at most ${MAX_PAGE_SIZE} for JSON, or ${MAX_CSV_ROWS} for CSV and Parquet`,
    );
  }
  return whole ? { page: 1, limit, offset: 0, whole } : { page, limit, offset: (page - 1) * limit, whole };
}

/** A file that was cut short would look complete, so it is refused. */
export function tooManyRows(total: number): FilterError {
  const advice = "narrow the filters, give a limit and a page, or use slotline export";
  return new FilterError(
    "limit",
    `is needed: ${total} rows match and this file holds ${MAX_CSV_ROWS}; ${advice}`,
  );
}
