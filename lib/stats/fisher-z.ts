import { clamp } from "./clamp.ts";
import type { Estimate } from "./estimate.ts";
import { Z_95 } from "./normal.ts";

/** Keeps one perfect correlation from making a mean infinite. */
const LARGEST = 0.999999;

function fisherZ(r: number): number {
  return Math.atanh(clamp(r, -LARGEST, LARGEST));
}

/** Correlations averaged on Fisher's z scale. One that does not exist is passed over. */
export function meanCorrelation(correlations: readonly number[], weights?: readonly number[]): number {
  let [sum, total] = [0, 0];
  correlations.forEach((r, at) => {
    if (!Number.isFinite(r)) return;
    sum += (weights?.[at] ?? 1) * fisherZ(r);
    total += weights?.[at] ?? 1;
  });
  return Math.tanh(sum / total);
}

/** Fisher's interval for a correlation between `count` independent pairs, more than three. */
export function correlationInterval(r: number, count: number): Estimate {
  const margin = Z_95 / Math.sqrt(count - 3);
  return { value: r, low: Math.tanh(fisherZ(r) - margin), high: Math.tanh(fisherZ(r) + margin) };
}
