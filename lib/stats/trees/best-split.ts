import type { Binning } from "./bins.ts";
import { CATEGORY_LIMIT } from "./forest.ts";

/** Sums of the loss's first and second derivatives over some rows. */
export interface Sums {
  gradient: number;
  hessian: number;
}

export interface Split {
  feature: number;
  /** The last bin that goes left, or the categories that do. */
  bins: number | number[];
  missingLeft: boolean;
  /** G²/(H + λ) summed over both children. */
  score: number;
  left: Sums;
}

/** In the histograms' units. */
export interface SplitLimits {
  l2: number;
  minLeafWeight: number;
}

const rankedPairs = new Float64Array(2 * CATEGORY_LIMIT);

/** The best split of one feature whose (gradient, hessian) pairs begin at `start`, if it beats `toBeat`. */
export function bestSplit(
  histogram: Float64Array,
  start: number,
  feature: number,
  { count, edges }: Binning,
  total: Sums,
  limits: SplitLimits,
  toBeat: number,
): Split | null {
  const categories = edges ? null : rankCategories(histogram, start, count, limits);
  const pairs = categories ? pairsOf(histogram, start, categories) : histogram;
  const from = categories ? 0 : start;
  const to = from + 2 * (categories ? categories.length : count);
  const missing = { gradient: histogram[start + 2 * count], hessian: histogram[start + 2 * count + 1] };
  const hasMissing = missing.hessian > 0;

  const missingRight = scan(pairs, from, to, { gradient: 0, hessian: 0 }, total, limits, toBeat);
  const missingLeft = hasMissing
    ? scan(pairs, from, to, missing, total, limits, missingRight?.score ?? toBeat)
    : null;
  const cut = missingLeft ?? missingRight;
  if (!cut) return null;
  return {
    feature,
    bins: categories ? categories.slice(0, cut.last + 1).sort((a, b) => a - b) : cut.last,
    // Where training met no missing value, one met later follows the crowd.
    missingLeft: hasMissing ? cut === missingLeft : 2 * cut.left.hessian > total.hessian,
    score: cut.score,
    left: cut.left,
  };
}

/** Moves bins to the left one at a time, on top of `base`. */
function scan(
  pairs: Float64Array,
  from: number,
  to: number,
  base: Sums,
  total: Sums,
  { l2, minLeafWeight }: SplitLimits,
  toBeat: number,
) {
  const { gradient: totalGradient, hessian: totalHessian } = total;
  let { gradient, hessian } = base;
  let score = toBeat;
  let bestAt = -1;
  let bestGradient = 0;
  let bestHessian = 0;
  for (let at = from; at < to; at += 2) {
    gradient += pairs[at];
    hessian += pairs[at + 1];
    if (hessian < minLeafWeight) continue;
    if (totalHessian - hessian < minLeafWeight) break;
    const rightGradient = totalGradient - gradient;
    const leftCurve = hessian + l2;
    const rightCurve = totalHessian - hessian + l2;
    const candidate =
      (gradient * gradient * rightCurve + rightGradient * rightGradient * leftCurve) /
      (leftCurve * rightCurve);
    if (candidate > score) {
      score = candidate;
      bestAt = at;
      bestGradient = gradient;
      bestHessian = hessian;
    }
  }
  if (bestAt < 0) return null;
  return { last: (bestAt - from) / 2, score, left: { gradient: bestGradient, hessian: bestHessian } };
}

/** The best grouping of categories is a cut in their order by mean gradient (Fisher 1958). */
function rankCategories(
  histogram: Float64Array,
  start: number,
  count: number,
  limits: SplitLimits,
): number[] {
  const seen: number[] = [];
  for (let category = 0; category < count; category++) {
    if (histogram[start + 2 * category + 1] > 0) seen.push(category);
  }
  const mean = (category: number) =>
    histogram[start + 2 * category] / (histogram[start + 2 * category + 1] + limits.l2);
  return seen.sort((a, b) => mean(a) - mean(b));
}

function pairsOf(histogram: Float64Array, start: number, categories: readonly number[]): Float64Array {
  categories.forEach((category, rank) => {
    rankedPairs[2 * rank] = histogram[start + 2 * category];
    rankedPairs[2 * rank + 1] = histogram[start + 2 * category + 1];
  });
  return rankedPairs;
}
