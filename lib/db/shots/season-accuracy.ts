import { and, eq, not, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { auc } from "#lib/stats/auc.ts";
import { type CalibrationBin, calibrationBins } from "#lib/stats/calibration-bins.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { shots } from "./schema.ts";

export interface SeasonAccuracy {
  shots: number;
  auc: number;
  bins: CalibrationBin[];
}

/** With fewer goals than this, ten bins are noise. */
const FEWEST_GOALS = 50;

/** How fully adjusted xG did on a season's modelled shots, bootstrap aside. Null while there are too few. */
export async function querySeasonAccuracy(
  { db, snapshot }: LeagueView,
  season: Season,
): Promise<SeasonAccuracy | null> {
  const [{ xg, goals }] = await db
    .select({
      xg: sql<number[]>`coalesce(json_agg(${shots.xgFullyAdj}), '[]')`,
      goals: sql<number[]>`coalesce(json_agg(${shots.goal}::int), '[]')`,
    })
    .from(scoredGames)
    .innerJoin(shots, and(eq(shots.snapshotId, scoredGames.snapshotId), eq(shots.gameId, scoredGames.gameId)))
    .where(
      and(
        eq(scoredGames.snapshotId, snapshot.id),
        eq(scoredGames.season, season),
        not(scoredGames.bootstrap),
        eq(shots.kind, "modelled"),
      ),
    );
  if (goals.filter(Boolean).length < FEWEST_GOALS) return null;
  return { shots: xg.length, auc: auc(xg, goals), bins: calibrationBins(xg, goals) };
}
