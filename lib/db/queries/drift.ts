import { and, eq, sql } from "drizzle-orm";
import { type Drift, judgeDrift } from "#lib/metrics/drift.ts";
import type { LeagueView } from "../published.ts";
import { goalieSeasons } from "../schema/totals.ts";

/** The drift rule applied to the latest season. */
export async function queryDrift({ db, snapshot }: LeagueView): Promise<Drift> {
  const { season, regular, playoffs } = snapshot.seasons[snapshot.seasons.length - 1];
  const [{ goals, xg }] = await db
    .select({
      goals: sql<number>`coalesce(sum(${goalieSeasons.ga}), 0)::integer`,
      xg: sql<number>`coalesce(sum(${goalieSeasons.xga_fully_adj}), 0)`,
    })
    .from(goalieSeasons)
    .where(
      and(
        eq(goalieSeasons.snapshotId, snapshot.id),
        eq(goalieSeasons.season, season),
        eq(goalieSeasons.strength, "all"),
      ),
    );
  return judgeDrift({ season, games: regular.games + playoffs.games, goals, xg }, snapshot.release.drift);
}
