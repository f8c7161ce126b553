/** The factor L of a positive definite A = LLᵀ, in O(n³). Both are row-major; only A's lower triangle is read. */
export function cholesky(matrix: Float64Array, size: number): Float64Array {
  const factor = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    const top = row - (row % 4);
    const inFour = top + 4 <= size;
    if (inFour && row === top) startFourRows(matrix, factor, size, top);
    for (let column = inFour ? top : 0; column <= row; column++) {
      let sum = matrix[row * size + column];
      for (let k = 0; k < column; k++) sum -= factor[row * size + k] * factor[column * size + k];
      if (column < row) factor[row * size + column] = sum / factor[column * size + column];
      else if (sum > 0) factor[row * size + row] = Math.sqrt(sum);
      else throw new RangeError("The matrix is not positive definite.");
    }
  }
  return factor;
}

/** Fills four rows of the factor, left of column `top`. Four independent sums run nearly as fast as one. */
function startFourRows(matrix: Float64Array, factor: Float64Array, size: number, top: number): void {
  const a = top * size;
  const [b, c, d] = [a + size, a + 2 * size, a + 3 * size];
  for (let column = 0; column < top; column++) {
    const line = column * size;
    let sumA = matrix[a + column];
    let sumB = matrix[b + column];
    let sumC = matrix[c + column];
    let sumD = matrix[d + column];
    for (let k = 0; k < column; k++) {
      const entry = factor[line + k];
      sumA -= factor[a + k] * entry;
      sumB -= factor[b + k] * entry;
      sumC -= factor[c + k] * entry;
      sumD -= factor[d + k] * entry;
    }
    const pivot = factor[line + column];
    factor[a + column] = sumA / pivot;
    factor[b + column] = sumB / pivot;
    factor[c + column] = sumC / pivot;
    factor[d + column] = sumD / pivot;
  }
}

/** Solves Ax = b, given A's Cholesky factor. */
export function solveCholesky(factor: Float64Array, right: ArrayLike<number>): Float64Array {
  const size = right.length;
  const solution = Float64Array.from(right);
  for (let row = 0; row < size; row++) {
    for (let k = 0; k < row; k++) solution[row] -= factor[row * size + k] * solution[k];
    solution[row] /= factor[row * size + row];
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let k = row + 1; k < size; k++) solution[row] -= factor[k * size + row] * solution[k];
    solution[row] /= factor[row * size + row];
  }
  return solution;
}
