import { type Estimate, estimateOf } from "./estimate.ts";

/** The least-squares slope of y on x, with White's (1980) interval, which lets the noise vary with x. */
export function slope(x: ArrayLike<number>, y: ArrayLike<number>): Estimate {
  const centred = (values: ArrayLike<number>) => {
    const copy = new Float64Array(values);
    const mean = copy.reduce((sum, value) => sum + value, 0) / copy.length;
    return copy.map((value) => value - mean);
  };
  const [dx, dy] = [centred(x), centred(y)];
  const spread = dx.reduce((sum, d) => sum + d * d, 0);
  const value = dx.reduce((sum, d, row) => sum + d * dy[row], 0) / spread;
  const noise = dx.reduce((sum, d, row) => sum + (d * (dy[row] - value * d)) ** 2, 0);
  return estimateOf(value, Math.sqrt(noise) / spread);
}
