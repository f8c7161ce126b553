/**
 * All that weighted least squares needs of its rows: XᵀWX, as a sparse lower triangle in which every row
 * ends with its diagonal entry, and XᵀWy. Its size does not grow with the number of rows.
 */
export interface NormalEquations {
  size: number;
  rowStart: Int32Array;
  column: Int32Array;
  value: Float64Array;
  moment: Float64Array;
}

/** The entries in the first `size` rows of a packed lower triangle. */
export const triangle = (size: number) => (size * (size + 1)) >> 1;

/** Adds up rows of indicators, or whole sets of equations. Columns may be introduced at any time. */
export class NormalEquationsSum {
  private gram = new Float64Array(0);
  private moment = new Float64Array(0);

  /** A row that is 1 in the first `count` of `columns`, which ascend, and 0 elsewhere. */
  addRow(columns: Int32Array, count: number, weight: number, target: number): void {
    this.reserve(columns[count - 1] + 1);
    const { gram, moment } = this;
    for (let entry = 0; entry < count; entry++) {
      const row = columns[entry];
      const start = (row * (row + 1)) >> 1;
      moment[row] += weight * target;
      for (let other = 0; other <= entry; other++) gram[start + columns[other]] += weight;
    }
  }

  /** Adds `scale` times `equations`, whose column `c` is this sum's `columnOf[c]` if that is given. */
  add(equations: NormalEquations, scale = 1, columnOf?: ArrayLike<number>): this {
    const { size, rowStart, column, value } = equations;
    const places = Int32Array.from({ length: size }, (_, index) => columnOf?.[index] ?? index);
    this.reserve(places.reduce((most, place) => Math.max(most, place + 1), 0));
    const { gram, moment } = this;
    for (let row = 0; row < size; row++) {
      const one = places[row];
      moment[one] += scale * equations.moment[row];
      for (let at = rowStart[row]; at < rowStart[row + 1]; at++) {
        const other = places[column[at]];
        gram[one > other ? triangle(one) + other : triangle(other) + one] += scale * value[at];
      }
    }
    return this;
  }

  build(size: number): NormalEquations {
    this.reserve(size);
    const { gram } = this;
    let most = size;
    for (let at = triangle(size) - 1; at >= 0; at--) if (gram[at] !== 0) most++;
    const rowStart = new Int32Array(size + 1);
    const column = new Int32Array(most);
    const value = new Float64Array(most);
    for (let row = 0, at = 0, kept = 0; row < size; row++) {
      for (let other = 0; other <= row; other++, at++) {
        if (gram[at] === 0 && other < row) continue;
        column[kept] = other;
        value[kept++] = gram[at];
      }
      rowStart[row + 1] = kept;
    }
    return { size, rowStart, column, value, moment: this.moment.slice(0, size) };
  }

  /** Makes room for `size` columns. A packed triangle grows at its end, so nothing moves. */
  reserve(size: number): this {
    if (size <= this.moment.length) return this;
    const { gram, moment } = this;
    const capacity = Math.max(size, Math.ceil(moment.length * 1.25));
    this.gram = new Float64Array(triangle(capacity));
    this.moment = new Float64Array(capacity);
    this.gram.set(gram);
    this.moment.set(moment);
    return this;
  }
}

/** Writes XᵀWX times `vector` into `product`. */
export function multiplyGram(equations: NormalEquations, vector: Float64Array, product: Float64Array): void {
  const { size, rowStart, column, value } = equations;
  for (let row = 0; row < size; row++) {
    const diagonal = rowStart[row + 1] - 1;
    const own = vector[row];
    let sum = value[diagonal] * own;
    for (let at = rowStart[row]; at < diagonal; at++) {
      const other = column[at];
      const entry = value[at];
      sum += entry * vector[other];
      product[other] += entry * own;
    }
    product[row] = sum;
  }
}
