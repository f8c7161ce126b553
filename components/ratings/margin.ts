import type { ValuedRow } from "#lib/boards/rows.ts";
import { formatNumber, type NumberFormat } from "#lib/format/format.ts";
import { type Estimate, estimateOf } from "#lib/stats/estimate.ts";

/** A metric with its 95% interval; null if it has no standard error, or no value in this row. */
export function intervalOf({ values }: Pick<ValuedRow, "values">, id: string): Estimate | null {
  const [value, error] = [values[id], values[`${id}_se`]];
  return typeof value === "number" && typeof error === "number" ? estimateOf(value, error) : null;
}

/** The 95% margin, to write beside a value in `format`: "±4.2". */
export function marginOf(row: Pick<ValuedRow, "values">, id: string, format: NumberFormat): string | null {
  const interval = intervalOf(row, id);
  const unsigned = format.replace("signed", "decimal") as NumberFormat;
  return interval && `±${formatNumber(interval.high - interval.value, unsigned).replace("%", "")}`;
}
