import { cholesky } from "./cholesky.ts";
import type { NormalEquations } from "./normal-equations.ts";

/**
 * A ridge penalty is a normal prior, under which the posterior covariance is the noise variance times
 * (XᵀWX + penalty)⁻¹. This is that inverse's diagonal for the ascending `columns`, in O(columns³), with
 * any other coefficient taken as known.
 */
export function ridgeVariances(
  { size, rowStart, column, value }: NormalEquations,
  penalty: ArrayLike<number>,
  columns: readonly number[],
): Float64Array {
  const count = columns.length;
  const placeOf = new Int32Array(size).fill(-1);
  const precision = new Float64Array(count * count);
  columns.forEach((row, place) => {
    placeOf[row] = place;
    for (let at = rowStart[row]; at < rowStart[row + 1]; at++) {
      if (placeOf[column[at]] >= 0) precision[place * count + placeOf[column[at]]] = value[at];
    }
    precision[place * count + place] += penalty[row];
  });
  return inverseDiagonal(cholesky(precision, count), count);
}

/** The squared length of each column of L⁻¹. Two are solved at once, which halves the reading of L. */
function inverseDiagonal(factor: Float64Array, size: number): Float64Array {
  const diagonal = new Float64Array(size + 1);
  const [even, odd] = [new Float64Array(size), new Float64Array(size)];
  for (let first = 0; first < size; first += 2) {
    for (let row = first; row < size; row++) {
      const start = row * size;
      let evenSum = row === first ? 1 : 0;
      let oddSum = row === first + 1 ? 1 : 0;
      for (let k = first; k < row; k++) {
        const entry = factor[start + k];
        evenSum -= entry * even[k];
        oddSum -= entry * odd[k];
      }
      even[row] = evenSum / factor[start + row];
      odd[row] = oddSum / factor[start + row];
      diagonal[first] += even[row] ** 2;
      diagonal[first + 1] += odd[row] ** 2;
    }
  }
  return diagonal.subarray(0, size);
}
