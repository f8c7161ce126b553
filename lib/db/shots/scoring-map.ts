import { gte, sql } from "drizzle-orm";
import { RINK } from "#lib/hockey/rink.ts";
import type { Season } from "#lib/hockey/season.ts";
import { CELL_FEET, type ScoringCell } from "#lib/totals/scoring-map.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../scoring/schema.ts";
import { shots } from "./schema.ts";
import { modelledShotsOf } from "./shot-records.ts";

/** A season's modelled shots from inside the blue line, gathered into squares of ice. */
export function queryScoringMap(view: LeagueView, season: Season): Promise<ScoringCell[]> {
  const centre = (feet: typeof shots.x | typeof shots.y) =>
    sql<number>`round(${feet} / ${CELL_FEET}::real) * ${CELL_FEET}::real`;
  return view.db
    .select({
      x: centre(shots.x),
      y: centre(shots.y),
      shots: sql<number>`count(*)::int`,
      xg: sql<number>`sum(${shots.xgUnadjusted})`,
    })
    .from(scoredGames)
    .innerJoin(shots, modelledShotsOf(view, season))
    .where(gte(shots.x, RINK.blueLine))
    .groupBy(sql`1, 2`)
    .orderBy(sql`1, 2`);
}
