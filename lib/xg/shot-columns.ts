import { FACT_COLUMNS, FEATURE_COLUMNS, SHOT_KINDS, type Shots } from "./shots.ts";

export const COLUMNS = [...FACT_COLUMNS, ...FEATURE_COLUMNS];
export type ColumnName = (typeof COLUMNS)[number];
const WHOLE_NUMBERS = new Set<ColumnName>(FACT_COLUMNS);

export const SHOT_BYTES = COLUMNS.length * 4;

export function allocateShots(length: number, names = COLUMNS): Shots {
  return viewShots(new ArrayBuffer(names.length * 4 * length), 0, length, names);
}

/** Columns laid end to end in `buffer`, from byte `start`. */
export function viewShots(buffer: ArrayBuffer, start: number, length: number, names = COLUMNS): Shots {
  const columns = names.map((name, index) => {
    const Column = WHOLE_NUMBERS.has(name) ? Int32Array : Float32Array;
    return [name, new Column(buffer, start + index * length * 4, length)];
  });
  return Object.fromEntries([["length", length], ...columns]) as Shots;
}

export function concatShots(parts: readonly Shots[]): Shots {
  const whole = allocateShots(parts.reduce((sum, part) => sum + part.length, 0));
  for (const name of COLUMNS) {
    let start = 0;
    for (const part of parts) {
      whole[name].set(part[name], start);
      start += part.length;
    }
  }
  return whole;
}

export function selectShots(shots: Shots, rows: ArrayLike<number>): Shots {
  const chosen = allocateShots(rows.length);
  for (const name of COLUMNS) {
    const from = shots[name];
    const to = chosen[name];
    for (let row = 0; row < rows.length; row++) to[row] = from[rows[row]];
  }
  return chosen;
}

export function rowsWhere(shots: { length: number }, keep: (row: number) => boolean): number[] {
  const rows: number[] = [];
  for (let row = 0; row < shots.length; row++) if (keep(row)) rows.push(row);
  return rows;
}

export function isModelled(shots: Pick<Shots, "kind">, row: number): boolean {
  return SHOT_KINDS[shots.kind[row]] === "modelled";
}

/** A run of rows, sharing the original's memory. */
export function sliceShots(shots: Shots, from: number, to = shots.length): Shots {
  const columns = COLUMNS.map((name) => [name, shots[name].subarray(from, to)]);
  return Object.fromEntries([["length", to - from], ...columns]) as Shots;
}

/** Some rows of a column. */
export function pick(column: ArrayLike<number>, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = column[rows[at]];
  return picked;
}
