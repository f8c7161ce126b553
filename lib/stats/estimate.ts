import { deviation, mean } from "d3-array";
import { Z_95 } from "./normal.ts";

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export function estimateOf(value: number, standardError: number): Estimate {
  return { value, low: value - Z_95 * standardError, high: value + Z_95 * standardError };
}

/** The mean of independent draws. */
export function meanEstimate(draws: readonly number[]): Estimate {
  return estimateOf(mean(draws) ?? 0, (deviation(draws) ?? 0) / Math.sqrt(draws.length));
}

/** The weighted mean of independent estimates whose intervals are symmetric. */
export function poolEstimates(estimates: readonly Estimate[], weights: readonly number[]): Estimate {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const value = estimates.reduce((sum, one, at) => sum + weights[at] * one.value, 0) / total;
  const margin = Math.hypot(...estimates.map((one, at) => weights[at] * (one.high - one.value))) / total;
  return { value, low: value - margin, high: value + margin };
}

/** 1 or −1 when the whole interval lies on that side of zero; otherwise 0. */
export function clearSign({ low, high }: Estimate): -1 | 0 | 1 {
  if (low > 0) return 1;
  return high < 0 ? -1 : 0;
}

/** The estimate of a rising or falling function of the figure. */
export function mapEstimate({ value, low, high }: Estimate, map: (figure: number) => number): Estimate {
  const ends = [map(low), map(high)];
  return { value: map(value), low: Math.min(...ends), high: Math.max(...ends) };
}
