import { desc, eq } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { players, teams } from "../schema/directory.ts";

export type DirectoryPlayer = typeof players.$inferSelect;
export type DirectoryTeam = typeof teams.$inferSelect;

export function queryPlayers({ db, snapshot }: LeagueView): Promise<DirectoryPlayer[]> {
  return db.select().from(players).where(eq(players.snapshotId, snapshot.id));
}

/** Each abbreviation once, under its latest name. */
export function queryTeams({ db, snapshot }: LeagueView): Promise<DirectoryTeam[]> {
  return db
    .selectDistinctOn([teams.abbrev])
    .from(teams)
    .where(eq(teams.snapshotId, snapshot.id))
    .orderBy(teams.abbrev, desc(teams.season));
}
