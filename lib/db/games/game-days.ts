import { and, asc, count, eq } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";

/** The days of a season that had games, in order. */
export function queryGameDays({ db, snapshot }: LeagueView, season: Season) {
  return db
    .select({ date: scoredGames.date, games: count() })
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshot.id), eq(scoredGames.season, season)))
    .groupBy(scoredGames.date)
    .orderBy(asc(scoredGames.date));
}
