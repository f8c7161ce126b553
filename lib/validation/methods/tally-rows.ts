import { NO_SHOTS, type Tally } from "../calibration/tally.ts";

/** Goals against expectation over some rows. */
export function tallyRows(
  goal: ArrayLike<number>,
  rows: readonly number[],
  xgOf: (row: number) => number,
): Tally {
  const tally = { ...NO_SHOTS, shots: rows.length };
  for (const row of rows) {
    const xg = xgOf(row);
    tally.goals += goal[row];
    tally.xg += xg;
    tally.variance += xg * (1 - xg);
  }
  return tally;
}
