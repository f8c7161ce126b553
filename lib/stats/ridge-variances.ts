import { type NormalEquations, triangle } from "./normal-equations.ts";

/**
 * A ridge penalty is a normal prior, under which the posterior covariance is the noise variance times
 * (XᵀWX + penalty)⁻¹. This is that inverse's diagonal for the ascending `columns`, with any other coefficient
 * taken as known. It costs O(columns³) at worst, and far less where most columns share no row.
 */
export function ridgeVariances(
  { size, rowStart, column, value }: NormalEquations,
  penalty: ArrayLike<number>,
  columns: readonly number[],
): Float64Array {
  const count = columns.length;
  const placeOf = new Int32Array(size).fill(-1);
  const lower = new Float64Array(triangle(count));
  columns.forEach((row, place) => {
    placeOf[row] = place;
    for (let at = rowStart[row]; at < rowStart[row + 1]; at++) {
      if (placeOf[column[at]] >= 0) lower[triangle(place) + placeOf[column[at]]] = value[at];
    }
    lower[triangle(place) + place] += penalty[row];
  });
  return inverseDiagonal(lower, eliminate(lower, count));
}

const entryAt = (one: number, other: number) => (one > other ? triangle(one) + other : triangle(other) + one);

/** One column of LDLᵀ: D's entry, and L's in the ascending `rows` that are not zero. */
interface Step {
  pivot: number;
  diagonal: number;
  rows: Int32Array;
  multipliers: Float64Array;
}

/** Factors a packed lower triangle, which it overwrites. The pivot is always the row of fewest entries (minimum degree). */
function eliminate(lower: Float64Array, size: number): Step[] {
  const isFilled = new Uint8Array(lower.length);
  const degree = new Int32Array(size);
  const fill = (row: number, column: number) => {
    isFilled[triangle(row) + column] = 1;
    degree[row]++;
    degree[column]++;
  };
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) if (lower[triangle(row) + column] !== 0) fill(row, column);
  }

  const left = Array.from(degree.keys());
  const steps: Step[] = [];
  while (left.length > 0) {
    const pivot = left.reduce((best, row) => (degree[row] < degree[best] ? row : best));
    left.splice(left.indexOf(pivot), 1);
    const diagonal = lower[entryAt(pivot, pivot)];
    const rows = new Int32Array(left.filter((row) => isFilled[entryAt(row, pivot)]));
    const multipliers = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) {
      const entry = lower[entryAt(rows[i], pivot)];
      const start = triangle(rows[i]);
      multipliers[i] = entry / diagonal;
      degree[rows[i]]--;
      for (let j = 0; j <= i; j++) {
        if (isFilled[start + rows[j]] === 0) fill(rows[i], rows[j]);
        lower[start + rows[j]] -= entry * multipliers[j];
      }
    }
    steps.push({ pivot, diagonal, rows, multipliers });
  }
  return steps;
}

/** Takahashi's recurrence (1973), which needs the inverse only where L has entries. Those are kept in `inverse`. */
function inverseDiagonal(inverse: Float64Array, steps: readonly Step[]): Float64Array {
  const variances = new Float64Array(steps.length);
  for (const { pivot, diagonal, rows, multipliers } of steps.toReversed()) {
    const product = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) {
      const start = triangle(rows[i]);
      const own = multipliers[i];
      let sum = variances[rows[i]] * own;
      for (let j = 0; j < i; j++) {
        const entry = inverse[start + rows[j]];
        sum += entry * multipliers[j];
        product[j] += entry * own;
      }
      product[i] = sum;
    }
    variances[pivot] = 1 / diagonal;
    for (let i = 0; i < rows.length; i++) {
      inverse[entryAt(rows[i], pivot)] = -product[i];
      variances[pivot] += multipliers[i] * product[i];
    }
  }
  return variances;
}
