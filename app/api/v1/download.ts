import { ReadableStream } from "node:stream/web";
import { sum } from "d3-array";
import { sourceOf } from "#lib/boards/records.ts";
import { chunks } from "#lib/db/chunks.ts";
import type { LeagueView } from "#lib/db/published.ts";
import { readLeague } from "#lib/db/read.ts";
import { type RowStream, withSource } from "#lib/format/columns.ts";
import { BYTE_ORDER_MARK } from "#lib/format/csv.ts";
import { csvChunks } from "#lib/format/csv-chunks.ts";
import { parquetChunks } from "#lib/format/parquet.ts";
import { GAMES_PER_BATCH, type GameTable } from "#lib/site/tables/game-table.ts";

async function* csvBytes(table: RowStream) {
  yield Buffer.from(BYTE_ORDER_MARK);
  for await (const text of csvChunks(table)) yield Buffer.from(text);
}

export const FILE_FORMATS = {
  csv: { mediaType: "text/csv; charset=utf-8", encode: csvBytes },
  parquet: { mediaType: "application/vnd.apache.parquet", encode: parquetChunks },
};

/** A file that is made only as fast as its reader takes it. */
export function fileResponse(
  table: RowStream,
  name: string,
  format: keyof typeof FILE_FORMATS,
  headers: Record<string, string>,
): Response {
  const { mediaType, encode } = FILE_FORMATS[format];
  return new Response(ReadableStream.from(encode(table)) as BodyInit, {
    headers: {
      ...headers,
      "Content-Type": mediaType,
      "Content-Disposition": `attachment; filename="slotline-${name.replace(/[^\w-]/g, "")}.${format}"`,
    },
  });
}

/**
 * The whole of a table, to be read once `view` has ended. Each batch takes a transaction of its own, so that slow
 * readers hold none of the site's connections. If games are published meanwhile it fails, and never mixes two states.
 */
export async function openDownload(view: LeagueView, table: GameTable, query: Record<string, unknown>) {
  const { league, snapshot } = view;
  const { columns, games, read, count } = await table.select(view, query);

  async function* batches() {
    for (const some of chunks(games, GAMES_PER_BATCH)) {
      const rows = await readLeague(league, async (now) =>
        now.snapshot.id === snapshot.id && now.snapshot.revision === snapshot.revision
          ? read(now, some)
          : null,
      );
      if (!rows) throw new Error(`${league.name} games were published during a download of ${table.name}`);
      yield rows;
    }
  }
  return {
    file: withSource({ columns, batches: batches() }, sourceOf(league)),
    total: count && sum((await count(view)).values()),
  };
}
