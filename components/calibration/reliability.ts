import type { CalibrationBin } from "#lib/stats/calibration-bins.ts";
import { wilsonInterval } from "#lib/stats/wilson-interval.ts";

/** What every chart of predicted against actual scoring shares. */
export const RELIABILITY_AXES = {
  diagonal: "Perfect calibration",
  x: { label: "Predicted chance of a goal", format: "percent1", zero: true },
  y: { label: "Share that went in", format: "percent1", zero: true },
} as const;

/** A group of forecasts as a dot, with its 95% interval. */
export function reliabilityPoint({ count, expected, observed }: CalibrationBin) {
  return { x: expected / count, y: observed / count, ...wilsonInterval(observed, count) };
}
