import { clampProbability } from "./clamp-probability.ts";

export interface CalibrationBin {
  count: number;
  /** The sum of the bin's probabilities. */
  expected: number;
  /** The sum of its outcomes. */
  observed: number;
}

/** Rows in equal-sized bins from least to most likely. Tied rows keep their order. O(n log n). */
export function calibrationBins(
  probabilities: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  binCount = 10,
): CalibrationBin[] {
  const clamped = new Float64Array(probabilities).map(clampProbability);
  const sorted = clamped.toSorted();
  const cuts = new Float64Array(binCount - 1);
  // How many rows equal to a cut still belong below it.
  const tiesBelow = new Int32Array(binCount - 1);
  for (let cut = 0; cut < cuts.length; cut++) {
    const rank = Math.floor(((cut + 1) * sorted.length) / binCount);
    cuts[cut] = sorted[rank];
    tiesBelow[cut] = rank - sorted.indexOf(sorted[rank]);
  }

  const bins = Array.from({ length: binCount }, () => ({ count: 0, expected: 0, observed: 0 }));
  for (let row = 0; row < clamped.length; row++) {
    const probability = clamped[row];
    let index = 0;
    for (let cut = 0; cut < cuts.length && probability >= cuts[cut]; cut++) {
      if (probability > cuts[cut] || tiesBelow[cut]-- <= 0) index++;
    }
    bins[index].count++;
    bins[index].expected += probability;
    bins[index].observed += outcomes[row];
  }
  return bins;
}
