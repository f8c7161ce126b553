/**
 * The exact chance of each number of successes, from 0 to n, in independent trials with these probabilities.
 * Direct convolution, O(n²), which only ever adds positive terms.
 */
export function poissonBinomial(probabilities: readonly number[]): Float64Array {
  const chances = new Float64Array(probabilities.length + 1);
  chances[0] = 1;
  probabilities.forEach((p, trial) => {
    for (let k = trial + 1; k > 0; k--) chances[k] = chances[k] * (1 - p) + chances[k - 1] * p;
    chances[0] *= 1 - p;
  });
  return chances;
}
