// How much of a season a table covers.
import { sum } from "d3-array";
import { MEASURES, type PeerTable } from "./table.ts";

/** A table with less than this share of a season's games is not that season's: playoffs are a third at most. */
const LEAST_SHARE = 2 / 3;

export interface Coverage {
  /** Summed over a season table's rows. Null if any does not say. */
  games: number | null;
  xg: number;
}

export function coverageOfRows(rows: readonly { games: number | null; xg?: number }[]): Coverage {
  const games = rows.some((row) => row.games === null) ? null : sum(rows, (row) => row.games);
  return { games, xg: sum(rows, (row) => row.xg) };
}

export function coverageOf(table: PeerTable): Coverage {
  if (table.kind === "shots") return { games: new Set(table.gameId).size, xg: sum(table.xg) };
  if (table.kind === "odds") return { games: table.rows.length, xg: 0 };
  const [measure] = MEASURES[table.kind];
  return coverageOfRows(table.rows.map(({ games, values }) => ({ games, xg: values[measure] })));
}

/** `part`'s share of `whole` if it is far less, else null. Where games are not given, total xG stands for them. */
export function shortShare(part: Coverage, whole: Coverage): number | null {
  const share = part.games !== null && whole.games !== null ? part.games / whole.games : part.xg / whole.xg;
  return share < LEAST_SHARE ? share : null;
}
