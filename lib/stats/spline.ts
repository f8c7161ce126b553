import { clamp } from "./clamp.ts";

/** A B-spline basis. At any point only `degree + 1` neighbouring functions are not zero. */
export interface SplineBasis {
  size: number;
  /** Where each function has most of its weight (the Greville abscissae). */
  centres: number[];
  /** The values that the last `evaluate` found, reused to spare an allocation per point. */
  values: Float64Array;
  /** Fills `values` and returns the index of the first of their functions. Flat beyond the ends. */
  evaluate(at: number): number;
}

/** The clamped basis over ascending breakpoints, by de Boor's recurrence. */
export function splineBasis(breakpoints: readonly number[], degree: number): SplineBasis {
  const low = breakpoints[0];
  const high = breakpoints[breakpoints.length - 1];
  const knots = Float64Array.from([...Array(degree).fill(low), ...breakpoints, ...Array(degree).fill(high)]);
  const size = breakpoints.length + degree - 1;
  const values = new Float64Array(degree + 1);
  const centres = Array.from(
    { length: size },
    (_, index) => knots.slice(index + 1, index + degree + 1).reduce((sum, knot) => sum + knot) / degree,
  );

  function evaluate(at: number): number {
    const x = clamp(at, low, high);
    let span = degree;
    while (span < size - 1 && x >= knots[span + 1]) span++;
    values[0] = 1;
    for (let order = 1; order <= degree; order++) {
      let carried = 0;
      for (let index = 0; index < order; index++) {
        const right = knots[span + index + 1];
        const left = knots[span + index + 1 - order];
        const share = values[index] / (right - left);
        values[index] = carried + (right - x) * share;
        carried = (x - left) * share;
      }
      values[order] = carried;
    }
    return span - degree;
  }

  return { size, centres, values, evaluate };
}
