import { rollup } from "d3-array";
import { and, eq, gt } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { cached } from "../cache.ts";
import type { LeagueView } from "../published.ts";
import { skaterSeasons } from "../totals/schema.ts";

/** The skaters who have shifts for each team in a season, by team id. */
export function queryRosters(view: LeagueView, season: Season) {
  return cached(view, `rosters ${season}`, async () => {
    const { snapshotId, teamId, playerId, strength, seconds } = skaterSeasons;
    const rows = await view.db
      .selectDistinct({ teamId, playerId })
      .from(skaterSeasons)
      .where(
        and(
          eq(snapshotId, view.snapshot.id),
          eq(skaterSeasons.season, season),
          eq(strength, "all"),
          gt(seconds, 0),
        ),
      )
      .orderBy(teamId, playerId);
    return rollup(
      rows,
      (own) => own.map((row) => row.playerId),
      (row) => row.teamId,
    );
  });
}
