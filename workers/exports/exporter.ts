import { type Params, parseParams } from "#lib/boards/params.ts";
import { chunks } from "#lib/db/chunks.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { columnsOf, type RowStream, rowsOf } from "#lib/format/columns.ts";
import { GAMES_PER_BATCH, type GameTable } from "#lib/site/tables/game-table.ts";
import type { SeasonTable } from "#lib/site/tables/season-table.ts";

/** Checks its options, throwing a `FilterError`, before anything is written. */
export type Exporter = (view: LeagueView, options: Params) => Promise<RowStream>;

export function exportSeasonTable({ filters, row, read }: SeasonTable): Exporter {
  return async (view, options) => {
    const { rows } = await read(view, parseParams(filters, options));
    return { columns: columnsOf(row), batches: [rowsOf(rows, Object.keys(row.shape))] };
  };
}

export function exportGameTable(table: GameTable): Exporter {
  return async (view, options) => {
    const { columns, games, read } = await table.select(view, parseParams(table.filters, options));
    async function* batches() {
      for (const some of chunks(games, GAMES_PER_BATCH)) yield read(view, some);
    }
    return { columns, batches: batches() };
  };
}
