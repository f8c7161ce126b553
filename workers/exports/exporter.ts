import type { Params } from "#lib/boards/params.ts";
import type { LeagueView } from "#lib/db/published.ts";
import type { CsvCell } from "#lib/format/csv.ts";

export const GAMES_PER_BATCH = 50;

export interface Export {
  header: string[];
  /** Rows in the header's order, a few thousand at a time. */
  batches: AsyncIterable<CsvCell[][]> | Iterable<CsvCell[][]>;
}

/** Checks its options, throwing a `FilterError`, before anything is written. */
export type Exporter = (view: LeagueView, options: Params) => Promise<Export>;
