import { eq } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { players } from "./schema.ts";

export type DirectoryPlayer = typeof players.$inferSelect;

export function queryPlayers({ db, snapshot }: LeagueView): Promise<DirectoryPlayer[]> {
  return db.select().from(players).where(eq(players.snapshotId, snapshot.id));
}
