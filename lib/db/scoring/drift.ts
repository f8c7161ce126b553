import { and, eq, lte, max, type SQL, sql } from "drizzle-orm";
import { type Drift, judgeDrift } from "#lib/validation/drift.ts";
import type { LeagueView } from "../published.ts";
import { goalieGames, goalieSeasons } from "../totals/schema.ts";
import { scoredGames } from "./schema.ts";

/** The drift rule applied to the latest season, less its games that were valued by a fit on themselves. */
export async function queryDrift({ db, snapshot }: LeagueView): Promise<Drift> {
  const { season, regular, playoffs } = snapshot.seasons[snapshot.seasons.length - 1];
  async function scoring(table: typeof goalieGames | typeof goalieSeasons, days?: SQL) {
    const [sums] = await db
      .select({
        goals: sql<number>`coalesce(sum(${table.ga}), 0)::integer`,
        xg: sql<number>`coalesce(sum(${table.xga_fully_adj}::float8), 0)`,
      })
      .from(table)
      .where(
        and(eq(table.snapshotId, snapshot.id), eq(table.season, season), eq(table.strength, "all"), days),
      );
    return sums;
  }
  const [bootstrap] = await db
    .select({ games: sql<number>`count(*)::integer`, end: max(scoredGames.date) })
    .from(scoredGames)
    .where(
      and(eq(scoredGames.snapshotId, snapshot.id), eq(scoredGames.season, season), scoredGames.bootstrap),
    );
  const all = await scoring(goalieSeasons);
  const fitted = bootstrap.end
    ? await scoring(goalieGames, lte(goalieGames.date, bootstrap.end))
    : { goals: 0, xg: 0 };
  const games = regular.games + playoffs.games - bootstrap.games;
  const forecast =
    games > 0 ? { goals: all.goals - fitted.goals, xg: all.xg - fitted.xg } : { goals: 0, xg: 0 };
  return judgeDrift({ season, games, bootstrapGames: bootstrap.games, ...forecast }, snapshot.release.drift);
}
