/**
 * Kuder and Richardson's formula 21 (1937): the reliability of a count of successes, from each subject's
 * count over the same number of `trials`. It is the share of the counts' variance that is not luck.
 */
export function kuderRichardson21(successes: readonly number[], trials: number): number {
  const mean = successes.reduce((sum, count) => sum + count, 0) / successes.length;
  const variance = successes.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (successes.length - 1);
  return (trials / (trials - 1)) * (1 - (mean * (trials - mean)) / (trials * variance));
}
