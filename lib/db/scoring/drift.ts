import { sum } from "d3-array";
import { and, eq, max, sql } from "drizzle-orm";
import { type Drift, judgeDrift } from "#lib/validation/drift.ts";
import type { LeagueView } from "../published.ts";
import { resolveScope } from "../totals/scope.ts";
import { queryStoredSums } from "../totals/sums.ts";
import { scoredGames } from "./schema.ts";

/** The drift rule applied to the latest season, less its games that were valued by a fit on themselves. */
export async function queryDrift(view: LeagueView): Promise<Drift> {
  const { db, snapshot } = view;
  const { season, regular, playoffs } = snapshot.seasons[snapshot.seasons.length - 1];
  async function scoring(to?: string) {
    const parts = await queryStoredSums(view, {
      subject: "goalies",
      scope: await resolveScope(view, { season, type: "all", to }),
      grain: "total",
      strength: "all",
      columns: { goals: "ga", xg: "xga_fully_adj" },
    });
    return { goals: sum(parts, ({ goals }) => goals), xg: sum(parts, ({ xg }) => xg) };
  }
  const [bootstrap] = await db
    .select({ games: sql<number>`count(*)::integer`, end: max(scoredGames.date) })
    .from(scoredGames)
    .where(
      and(eq(scoredGames.snapshotId, snapshot.id), eq(scoredGames.season, season), scoredGames.bootstrap),
    );
  const all = await scoring();
  const fitted = bootstrap.end ? await scoring(bootstrap.end) : { goals: 0, xg: 0 };
  const games = regular.games + playoffs.games - bootstrap.games;
  const forecast =
    games > 0 ? { goals: all.goals - fitted.goals, xg: all.xg - fitted.xg } : { goals: 0, xg: 0 };
  return judgeDrift({ season, games, bootstrapGames: bootstrap.games, ...forecast }, snapshot.release.drift);
}
