import type { RatedRow } from "#lib/metrics/ratings/board.ts";

const STANDARD_ERRORS_FOR_95 = 1.96;

/** A value with its 95% interval. */
export function withInterval(value: number, standardError: number) {
  const margin = STANDARD_ERRORS_FOR_95 * standardError;
  return { value, margin, low: value - margin, high: value + margin };
}

/** Null for a metric that has no standard error, or no value in this row. */
export function intervalOf({ values }: Pick<RatedRow, "values">, id: string) {
  const [value, error] = [values[id], values[`${id}_se`]];
  return typeof value === "number" && typeof error === "number" ? withInterval(value, error) : null;
}
