/** A design matrix in compressed sparse rows. Within a row, columns ascend. */
export interface DesignMatrix {
  rows: number;
  columns: number;
  /** Row `r` holds the entries from `rowStart[r]` up to `rowStart[r + 1]`. */
  rowStart: Int32Array;
  column: Uint16Array;
  value: Float64Array;
}

/** Takes one entry of the row being written. Zero and NaN leave the entry empty. */
export type PutEntry = (column: number, value: number) => void;

export function buildDesignMatrix(
  rows: number,
  columns: number,
  writeRow: (row: number, put: PutEntry) => void,
): DesignMatrix {
  const rowStart = new Int32Array(rows + 1);
  let column = new Uint16Array(0);
  let value = new Float64Array(0);
  let size = 0;
  const put: PutEntry = (at, entry) => {
    if (!entry) return;
    column[size] = at;
    value[size++] = entry;
  };
  for (let row = 0; row < rows; row++) {
    if (size + columns > column.length) {
      const expected = row === 0 ? 64 * columns : Math.ceil((1.1 * size * rows) / row);
      const [oldColumn, oldValue] = [column, value];
      column = new Uint16Array(expected + columns);
      value = new Float64Array(expected + columns);
      column.set(oldColumn);
      value.set(oldValue);
    }
    writeRow(row, put);
    rowStart[row + 1] = size;
  }
  return { rows, columns, rowStart, column, value };
}

/** The rows from `first` on, sharing the original's memory. */
export function rowsFrom(design: DesignMatrix, first: number): DesignMatrix {
  return { ...design, rows: design.rows - first, rowStart: design.rowStart.subarray(first) };
}

/** The rows of `top`, then those of `bottom`. */
export function stackRows(top: DesignMatrix, bottom: DesignMatrix): DesignMatrix {
  const parts = [top, bottom];
  const entries = parts.reduce((sum, { rowStart, rows }) => sum + rowStart[rows] - rowStart[0], 0);
  const rows = top.rows + bottom.rows;
  const [rowStart, column, value] = [
    new Int32Array(rows + 1),
    new Uint16Array(entries),
    new Float64Array(entries),
  ];
  let row = 0;
  for (const part of parts) {
    const [first, end, at] = [part.rowStart[0], part.rowStart[part.rows], rowStart[row]];
    column.set(part.column.subarray(first, end), at);
    value.set(part.value.subarray(first, end), at);
    for (let own = 1; own <= part.rows; own++) rowStart[++row] = at + part.rowStart[own] - first;
  }
  return { rows, columns: top.columns, rowStart, column, value };
}

/** Only the columns in `kept`, which ascend. */
export function selectColumns(design: DesignMatrix, kept: readonly number[]): DesignMatrix {
  if (kept.length === design.columns) return design;
  const { rows, rowStart, column, value } = design;
  const placeOf = new Int32Array(design.columns).fill(-1);
  for (const [place, index] of kept.entries()) placeOf[index] = place;
  return buildDesignMatrix(rows, kept.length, (row, put) => {
    for (let at = rowStart[row], end = rowStart[row + 1]; at < end; at++) {
      if (placeOf[column[at]] >= 0) put(placeOf[column[at]], value[at]);
    }
  });
}

/** Each row's dot product with the coefficients. */
export function linearPredictor(design: DesignMatrix, coefficients: Float64Array): Float64Array {
  const { rows, rowStart, column, value } = design;
  const sums = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let at = rowStart[row], end = rowStart[row + 1]; at < end; at++) {
      sum += value[at] * coefficients[column[at]];
    }
    sums[row] = sum;
  }
  return sums;
}
