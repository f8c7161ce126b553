import { and, eq, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Sheet, unpackSheet } from "#lib/totals/sheet.ts";
import { isAnyOf } from "../any-of.ts";
import { cached, oncePerView } from "../cache.ts";
import { chunks } from "../chunks.ts";
import type { LeagueView } from "../published.ts";
import type { Reader } from "../transaction.ts";
import { gameSheets } from "./schema.ts";

/** Nineteen NHL seasons. A query over more than fit reads them all again each time. */
const BYTES_KEPT = 320 * 2 ** 20;
const GAMES_PER_QUERY = 250;

/** By digest, so that a night's games leave the other sheets in place, and none can be stale. */
const shared = globalThis as { slotlineSheets?: LRUCache<number, Sheet> };
shared.slotlineSheets ??= new LRUCache({
  maxSize: BYTES_KEPT,
  sizeCalculation: ({ ids }) => ids.buffer.byteLength,
});
const kept = shared.slotlineSheets;

/** A snapshot's sheets that `where` picks, the latest first, in batches. With `keep`, the next call finds them in memory. */
export async function* readSheets(
  db: Reader,
  snapshotId: number,
  where: SQL | undefined,
  keep = false,
): AsyncGenerator<Sheet[]> {
  const { gameId, date, digest, packed } = gameSheets;
  const inSnapshot = sql`${gameSheets.snapshotId} = ${snapshotId}`;
  const { rows } = await db.execute<{ ids: number[] | null; digests: number[] }>(sql`
    select to_json(array_agg(game_id)) as ids, to_json(array_agg(digest)) as digests
    from (select ${gameId}, ${digest} from ${gameSheets} where ${and(inSnapshot, where)} order by ${date} desc, ${gameId} desc) listed`);
  const listed = (rows[0].ids ?? []).map((id, at) => ({ id, digest: rows[0].digests[at] }));

  for (const games of chunks(listed, GAMES_PER_QUERY)) {
    const sheets = games.map((game) => kept.get(game.digest));
    const missing = games.filter((_, at) => !sheets[at]).map(({ id }) => id);
    if (missing.length > 0) {
      const found = await db
        .select({ gameId, packed })
        .from(gameSheets)
        .where(and(inSnapshot, isAnyOf(gameId, missing)));
      for (const row of found) {
        const at = games.findIndex(({ id }) => id === row.gameId);
        sheets[at] = unpackSheet(row.packed);
        if (keep) kept.set(games[at].digest, sheets[at]);
      }
    }
    yield sheets.filter((sheet) => sheet !== undefined);
  }
}

/** One game's sheet, if it has one. The parts of a game's page share it. */
export function queryGameSheets(view: LeagueView, gameId: number): Promise<Sheet[]> {
  return oncePerView(view, `sheet ${gameId}`, async () => {
    const rows = await view.db
      .select({ packed: gameSheets.packed })
      .from(gameSheets)
      .where(and(eq(gameSheets.snapshotId, view.snapshot.id), eq(gameSheets.gameId, gameId)));
    return rows.map(({ packed }) => unpackSheet(packed));
  });
}

/** False for a snapshot of version 0.2.0, which is served until its rebuild is published. */
export function hasSheets(view: LeagueView): Promise<boolean> {
  return cached(view, "has sheets", async () => {
    const { rows } = await view.db.execute<{ has: boolean }>(
      sql`select exists(select from ${gameSheets} where ${gameSheets.snapshotId} = ${view.snapshot.id}) as has`,
    );
    return rows[0].has;
  });
}
