import { not, sql } from "drizzle-orm";
import type { Season } from "#lib/hockey/season.ts";
import { auc } from "#lib/stats/auc.ts";
import { type CalibrationBin, calibrationBins } from "#lib/stats/calibration-bins.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { shots } from "./schema.ts";
import { modelledShotsOf } from "./shot-records.ts";

export interface SeasonAccuracy {
  shots: number;
  auc: number;
  bins: CalibrationBin[];
}

/** With fewer goals than this, ten bins are noise. */
const FEWEST_GOALS = 50;

/** How fully adjusted xG did on a season's modelled shots, bootstrap aside. Null while there are too few. */
export async function querySeasonAccuracy(view: LeagueView, season: Season): Promise<SeasonAccuracy | null> {
  const [{ xg, goals }] = await view.db
    .select({
      xg: sql<number[]>`coalesce(json_agg(${shots.xgFullyAdj}), '[]')`,
      goals: sql<number[]>`coalesce(json_agg(${shots.goal}::int), '[]')`,
    })
    .from(scoredGames)
    .innerJoin(shots, modelledShotsOf(view, season))
    .where(not(scoredGames.bootstrap));
  if (goals.filter(Boolean).length < FEWEST_GOALS) return null;
  return { shots: xg.length, auc: auc(xg, goals), bins: calibrationBins(xg, goals) };
}
