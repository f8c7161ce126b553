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

/** Adds up rows of indicators. Columns may be introduced at any time. */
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

  build(size: number): NormalEquations {
    this.reserve(size);
    return withoutZeros(this.gram, this.moment.slice(0, size));
  }

  /** Makes room for `size` columns. A packed triangle grows at its end, so nothing moves. */
  private reserve(size: number): void {
    if (size <= this.moment.length) return;
    const { gram, moment } = this;
    const capacity = Math.max(size, Math.ceil(moment.length * 1.25));
    this.gram = new Float64Array(triangle(capacity));
    this.moment = new Float64Array(capacity);
    this.gram.set(gram);
    this.moment.set(moment);
  }
}

/** The sparse form of a packed lower triangle's first rows, one for each entry of `moment`. */
function withoutZeros(gram: Float64Array, moment: Float64Array): NormalEquations {
  const size = moment.length;
  let most = size;
  for (let at = triangle(size) - 1; at >= 0; at--) most += +(gram[at] !== 0);
  const rowStart = new Int32Array(size + 1);
  const column = new Int32Array(most);
  const value = new Float64Array(most);
  for (let row = 0, at = 0, kept = 0; row < size; row++) {
    // Every entry is written and only some are kept, since a branch here is guessed wrong half the time.
    for (let other = 0; other <= row; other++, at++) {
      const entry = gram[at];
      column[kept] = other;
      value[kept] = entry;
      kept += +(entry !== 0) | +(other === row);
    }
    rowStart[row + 1] = kept;
  }
  return { size, rowStart, column, value, moment };
}

/** `scale` times `equations`, whose column `c` is the sum's `columnOf[c]` if that is given. */
interface Term {
  equations: NormalEquations;
  scale?: number;
  columnOf?: ArrayLike<number>;
}

/** Reused, because each new triangle of tens of megabytes sets off a full garbage collection. */
let scratch = new Float64Array(0);

/** Adds up whole sets of equations, in the order given. */
export function sumEquations(size: number, terms: readonly Term[]): NormalEquations {
  if (scratch.length < triangle(size)) scratch = new Float64Array(triangle(Math.ceil(size * 1.1)));
  const gram = scratch.fill(0, 0, triangle(size));
  const moment = new Float64Array(size);
  for (const term of terms) addTerm(gram, moment, term);
  return withoutZeros(gram, moment);
}

function addTerm(gram: Float64Array, moment: Float64Array, { equations, scale = 1, columnOf }: Term): void {
  const { size, rowStart, column, value } = equations;
  const places = Int32Array.from({ length: size }, (_, index) => columnOf?.[index] ?? index);
  const starts = places.map(triangle);
  for (let row = 0; row < size; row++) {
    const one = places[row];
    const start = starts[row];
    moment[one] += scale * equations.moment[row];
    for (let at = rowStart[row], end = rowStart[row + 1]; at < end; at++) {
      const other = places[column[at]];
      gram[one > other ? start + other : starts[column[at]] + one] += scale * value[at];
    }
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
