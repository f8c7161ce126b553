import { clampProbability } from "./clamp-probability.ts";

/** The log loss of giving every row the outcomes' own rate. A model's gain is what it saves against this. */
export function constantLogLoss(outcomes: ArrayLike<number>): number {
  let successes = 0;
  for (let row = 0; row < outcomes.length; row++) successes += outcomes[row];
  const rate = successes / outcomes.length;
  const forecast = clampProbability(rate);
  return -(rate * Math.log(forecast) + (1 - rate) * Math.log(1 - forecast));
}
