import { rollup } from "d3-array";
import { and, eq } from "drizzle-orm";
import type { RatedSeasonHead } from "#lib/ratings/summary.ts";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { shiftGames } from "./schema.ts";

/** The skaters who have shifts for each team in a season, by team id. */
export function queryRosters(view: LeagueView, { season, key }: RatedSeasonHead) {
  return cached(view, `rosters ${season} ${key}`, async () => {
    const { snapshotId, teamId, playerId } = shiftGames;
    const rows = await view.db
      .selectDistinct({ teamId, playerId })
      .from(shiftGames)
      .where(and(eq(snapshotId, view.snapshot.id), eq(shiftGames.season, season)))
      .orderBy(teamId, playerId);
    return rollup(
      rows,
      (own) => own.map((row) => row.playerId),
      (row) => row.teamId,
    );
  });
}
