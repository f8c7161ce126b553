import { and, asc, eq } from "drizzle-orm";
import type { LeagueView } from "../published.ts";
import { talent } from "./schema.ts";

/** Every stored point of one player's, where a chart's trajectory is thinned. */
export function queryTalentHistory({ db, snapshot }: LeagueView, playerId: number) {
  const { gameId, date, season, role, mean, variance, shots } = talent;
  return db
    .select({ gameId, date, season, role, mean, variance, shots })
    .from(talent)
    .where(and(eq(talent.snapshotId, snapshot.id), eq(talent.playerId, playerId)))
    .orderBy(asc(date), asc(gameId), asc(role));
}
