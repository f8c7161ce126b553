import type { ValuedRow } from "#lib/boards/rows.ts";
import { type Estimate, estimateOf } from "#lib/stats/estimate.ts";

/** A metric with its 95% interval; null if it has no standard error, or no value in this row. */
export function intervalOf({ values }: Pick<ValuedRow, "values">, id: string): Estimate | null {
  const [value, error] = [values[id], values[`${id}_se`]];
  return typeof value === "number" && typeof error === "number" ? estimateOf(value, error) : null;
}
