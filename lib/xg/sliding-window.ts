import { COLUMNS } from "./shot-columns.ts";
import type { Shots } from "./shots.ts";

/** A value for each row of a table, which can be cut and extended. */
export interface RowWise<Rows> {
  from(rows: Rows, first: number): Rows;
  join(earlier: Rows, later: Rows): Rows;
}

export const LOGITS: RowWise<Float64Array> = {
  from: (logits, first) => logits.subarray(first),
  join(earlier, later) {
    const joined = new Float64Array(earlier.length + later.length);
    joined.set(earlier);
    joined.set(later, earlier.length);
    return joined;
  },
};

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** How many of the last rows of `earlier` are, to the bit, the first rows of `later`. */
function overlapOf(earlier: Shots, later: Shots): number {
  const first = earlier.gameId.indexOf(later.gameId[0]);
  const count = earlier.length - first;
  const isShared = (name: (typeof COLUMNS)[number]) =>
    bytesOf(earlier[name].subarray(first)).equals(bytesOf(later[name].subarray(0, count)));
  return first >= 0 && COLUMNS.every(isShared) ? count : 0;
}

/**
 * A refit's window holds four fifths of the one before. This keeps the last window's results, and asks `workFrom` only
 * for the rows from the first new one on. `model` is whatever else the results depend on.
 */
export function slidingWindow<Rows>({ from, join }: RowWise<Rows>) {
  let last: { shots: Shots; model: unknown; rows: Rows } | undefined;
  return (shots: Shots, workFrom: (first: number) => Rows, model?: unknown): Rows => {
    const kept = last && last.model === model ? overlapOf(last.shots, shots) : 0;
    const added = workFrom(kept);
    const rows = last && kept > 0 ? join(from(last.rows, last.shots.length - kept), added) : added;
    last = { shots, model, rows };
    return rows;
  };
}
