import type { FeatureId } from "#lib/ratings/war/features.ts";
import type { PriorWeights } from "#lib/ratings/war/prior.ts";
import { cholesky, solveCholesky } from "#lib/stats/cholesky.ts";
import { clamp } from "#lib/stats/clamp.ts";
import { roundTo } from "#lib/stats/round-to.ts";

/** A prior's weights as a list, the carry last. */
export const flat = ({ box, carry }: PriorWeights) => [...Object.values(box), carry];

export function unflat({ box }: PriorWeights, values: ArrayLike<number>): PriorWeights {
  const ids = Object.keys(box) as FeatureId[];
  return {
    box: Object.fromEntries(ids.map((id, at) => [id, roundTo(values[at], 4)])),
    carry: roundTo(values[ids.length], 4),
  };
}

/** Copies of `weights`, each with one weight raised by 1. A prior is linear in any one, so they give its derivatives. */
export function nudged(weights: PriorWeights): PriorWeights[] {
  const values = flat(weights);
  return values.map((value, at) => unflat(weights, values.with(at, value + 1)));
}

/** A carry above 1 would make a career feed on itself. */
export const withinBounds = (weights: PriorWeights) => ({ ...weights, carry: clamp(weights.carry, 0, 1) });

/** One Gauss-Newton step, in units in which the noise has variance 1. */
export class Step {
  private readonly curvature: Float64Array;
  private readonly slope: Float64Array;

  /** Each weight has a normal prior around 0, of the given standard deviation. */
  constructor(
    private readonly from: readonly number[],
    doubts: readonly number[],
  ) {
    const size = from.length;
    this.curvature = new Float64Array(size * size);
    this.slope = Float64Array.from(from, (value, at) => -value / doubts[at] ** 2);
    for (let at = 0; at < size; at++) this.curvature[at * size + at] = 1 / doubts[at] ** 2;
  }

  add(slopeOf: (row: number) => number, curvatureOf: (row: number, column: number) => number): void {
    const size = this.from.length;
    for (let row = 0; row < size; row++) {
      this.slope[row] += slopeOf(row);
      for (let column = 0; column <= row; column++)
        this.curvature[row * size + column] += curvatureOf(row, column);
    }
  }

  addObservation(derivatives: readonly number[], residual: number, variance: number): void {
    this.add(
      (row) => (derivatives[row] * residual) / variance,
      (row, column) => (derivatives[row] * derivatives[column]) / variance,
    );
  }

  take(): number[] {
    const change = solveCholesky(cholesky(this.curvature, this.from.length), this.slope);
    return this.from.map((value, at) => value + change[at]);
  }
}

/** How large a weight is expected to be: a box-score weight by `box`, the carry by 1, the most that it can be. */
export const doubtsOf = (weights: PriorWeights, box: number) =>
  flat(weights).map((_, at, all) => (at < all.length - 1 ? box : 1));
