import { clampProbability } from "./clamp-probability.ts";

/**
 * Area under the ROC curve: the chance that a random success was rated above a random failure, a tie
 * counting half (Mann and Whitney's U). NaN without both outcomes. O(n log n).
 */
export function auc(probabilities: ArrayLike<number>, outcomes: ArrayLike<number>): number {
  const parted = new Float64Array(probabilities.length);
  let failureCount = 0;
  let successStart = parted.length;
  for (let row = 0; row < parted.length; row++) {
    if (Number.isNaN(probabilities[row])) return Number.NaN;
    parted[outcomes[row] ? --successStart : failureCount++] = clampProbability(probabilities[row]);
  }
  const failures = parted.subarray(0, failureCount).sort();
  const successes = parted.subarray(successStart).sort();

  let below = 0;
  let notAbove = 0;
  let wins = 0;
  for (const success of successes) {
    while (below < failureCount && failures[below] < success) below++;
    while (notAbove < failureCount && failures[notAbove] <= success) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return wins / (successes.length * failureCount);
}
