import { clampProbability } from "./clamp-probability.ts";

/** Mean negative log-likelihood, in nats, of outcomes that are 0 or 1. NaN when there are none. */
export function logLoss(probabilities: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  let sum = 0;
  for (let row = 0; row < probabilities.length; row++) {
    const probability = clampProbability(probabilities[row]);
    sum -= Math.log(outcomes[row] ? probability : 1 - probability);
  }
  return sum / probabilities.length;
}
