import { isModelled, rowsWhere } from "./shot-columns.ts";
import { FEATURE_COLUMNS, type Shots } from "./shots.ts";

/** Nine significant digits bring a 32-bit float back exactly. */
const FLOAT_DIGITS = 9;

export const FEATURE_HEADER = [
  "game_id",
  "event_index",
  "season",
  "goal",
  "offset",
  ...FEATURE_COLUMNS.map((name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)),
];

/** The training matrix under `FEATURE_HEADER`: a row per modelled shot, null where a feature is missing. */
export function featureRows(shots: Shots, offsets: Float64Array): (number | null)[][] {
  const columns = FEATURE_COLUMNS.map((name) => shots[name]);
  return rowsWhere(shots, (row) => isModelled(shots, row)).map((row) => [
    shots.gameId[row],
    shots.eventIndex[row],
    shots.season[row],
    shots.goal[row],
    offsets[row],
    ...columns.map((column) => cellOf(column[row])),
  ]);
}

function cellOf(value: number): number | null {
  if (Number.isNaN(value)) return null;
  return Number.isInteger(value) ? value : Number(value.toPrecision(FLOAT_DIGITS));
}
