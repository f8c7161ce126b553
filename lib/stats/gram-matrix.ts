import type { DesignMatrix } from "./design-matrix.ts";

/** XᵀWX + diag(ridge), row-major, in O(rows × entries per row²). Only its lower triangle may be read. */
export function gramMatrix(
  design: DesignMatrix,
  weights: Float64Array,
  ridge: ArrayLike<number>,
): Float64Array {
  const { columns, rowStart, column, value } = design;
  const gram = new Float64Array(columns * columns);
  for (let index = 0; index < columns; index++) gram[index * columns + index] = ridge[index];
  for (let row = 0; row < design.rows; row++) {
    const weight = weights[row];
    const first = rowStart[row];
    const end = rowStart[row + 1];
    let at = first;
    for (; (end - at) & 3; at++) {
      const line = column[at] * columns;
      const scaled = weight * value[at];
      for (let other = first; other <= at; other++) gram[line + column[other]] += scaled * value[other];
    }
    // A fit spends most of its time here, so each entry that is read serves four lines.
    for (; at < end; at += 4) {
      const lineA = column[at] * columns;
      const lineB = column[at + 1] * columns;
      const lineC = column[at + 2] * columns;
      const lineD = column[at + 3] * columns;
      const a = weight * value[at];
      const b = weight * value[at + 1];
      const c = weight * value[at + 2];
      const d = weight * value[at + 3];
      for (let other = first, last = at + 4; other < last; other++) {
        const place = column[other];
        const entry = value[other];
        gram[(lineA + place) | 0] += a * entry;
        gram[(lineB + place) | 0] += b * entry;
        gram[(lineC + place) | 0] += c * entry;
        gram[(lineD + place) | 0] += d * entry;
      }
    }
  }
  return gram;
}
