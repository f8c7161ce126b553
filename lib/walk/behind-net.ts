// How scorers record shots from behind the net changes from one season to the next, faster than refits can follow.
import { observe, type Posterior } from "#lib/ekf/posterior.ts";
import { sigmoid } from "#lib/stats/sigmoid.ts";
import { isBehindNet } from "#lib/xg/logistic/location-blocks.ts";
import { rowsWhere } from "#lib/xg/shot-columns.ts";
import type { Shots } from "#lib/xg/shots.ts";

/** The correction to the base logit of such shots as each segment opens: none, as its fit has seen every earlier one. */
export const FRESH_CORRECTION: Posterior = { mean: 0, variance: 0.06 };

/** Adds the correction as it stood before a day to that day's base logits, in place. */
export function correctBehindNet({ mean }: Posterior, shots: Shots, baseLogits: Float64Array): void {
  for (let row = 0; row < shots.length; row++) if (isBehindNet(shots, row)) baseLogits[row] += mean;
}

/** The correction after a day of modelled shots, valued at `baseLogits` plus `offsets`. */
export function learnBehindNet(
  prior: Posterior,
  shots: Shots,
  baseLogits: Float64Array,
  offsets: Float64Array,
): Posterior {
  const posterior = { ...prior };
  let residual = 0;
  let information = 0;
  for (const row of rowsWhere(shots, (one) => isBehindNet(shots, one))) {
    const p = sigmoid(baseLogits[row] + offsets[row]);
    residual += shots.goal[row] - p;
    information += p * (1 - p);
  }
  observe(posterior, residual, information);
  return posterior;
}
