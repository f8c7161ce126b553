import { calibrationBins } from "./calibration-bins.ts";

/** Expected calibration error: the mean gap between forecast and observed rate over equal-sized bins. */
export function calibrationError(
  probabilities: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  binCount = 10,
): number {
  const bins = calibrationBins(probabilities, outcomes, binCount);
  return bins.reduce((sum, bin) => sum + Math.abs(bin.observed - bin.expected), 0) / probabilities.length;
}
