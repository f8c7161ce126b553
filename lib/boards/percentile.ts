import { bisectLeft, bisectRight } from "d3-array";
import type { Metric } from "./metric.ts";

/**
 * Makes the function that places one of `values` from 0 to 100 (best): the share of the others it beats, ties
 * counting half. Null for a blank, a value with no others, or a metric with no good direction.
 */
export function percentileAmong(values: readonly unknown[] | Float64Array, good: Metric["good"] = "neither") {
  const numbers =
    values instanceof Float64Array ? values : values.filter((value) => typeof value === "number");
  const sorted = new Float64Array(good === "neither" ? [] : numbers).sort();
  return (value: unknown): number | null => {
    if (typeof value !== "number" || sorted.length < 2) return null;
    const below = (bisectLeft(sorted, value) + bisectRight(sorted, value) - 1) / 2 / (sorted.length - 1);
    return Math.round(100 * (good === "low" ? 1 - below : below));
  };
}
