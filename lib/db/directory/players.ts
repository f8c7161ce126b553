import { eq, sql } from "drizzle-orm";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { selectMany } from "../select-many.ts";
import { players } from "./schema.ts";

export type DirectoryPlayer = typeof players.$inferSelect;

export function queryPlayers({ db, snapshot }: LeagueView): Promise<DirectoryPlayer[]> {
  return db.select().from(players).where(eq(players.snapshotId, snapshot.id));
}

/** By id, all that decides whose age fits a season. */
export function queryCareerSpans(view: LeagueView) {
  const { snapshotId, id, birthDate, firstSeason, lastSeason } = players;
  const rest = sql`from ${players} where ${snapshotId} = ${view.snapshot.id}`;
  return cached(view, "career spans", async () => {
    const rows = await selectMany(view.db, { id, birthDate, firstSeason, lastSeason }, rest);
    return new Map(rows.map((player) => [player.id, player]));
  });
}
