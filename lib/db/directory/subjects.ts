import { desc, eq } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { players, teams } from "./schema.ts";

/** Every team, player and played game that has a page. Games come latest first. */
export async function listSubjects({ db, snapshot }: LeagueView) {
  return {
    teams: await db
      .selectDistinct({ id: teams.abbrev })
      .from(teams)
      .where(eq(teams.snapshotId, snapshot.id))
      .orderBy(teams.abbrev),
    players: await db
      .select({ id: players.id })
      .from(players)
      .where(eq(players.snapshotId, snapshot.id))
      .orderBy(players.id),
    games: await db
      .select({ id: scoredGames.gameId })
      .from(scoredGames)
      .where(eq(scoredGames.snapshotId, snapshot.id))
      .orderBy(desc(scoredGames.date), desc(scoredGames.gameId)),
  };
}
