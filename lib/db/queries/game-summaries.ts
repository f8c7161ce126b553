import { index } from "d3-array";
import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";
import type { GameSummary } from "#lib/metrics/game-summary.ts";
import type { Variant } from "#lib/xg/variants.ts";
import { isAnyOf } from "../any-of.ts";
import type { LeagueView } from "../published.ts";
import { scoredGames } from "../schema/scored.ts";
import { shots } from "../schema/shots.ts";
import { teamNames } from "./names.ts";

export const XG_COLUMNS = {
  unadjusted: shots.xgUnadjusted,
  shooter_adj: shots.xgShooterAdj,
  goalie_adj: shots.xgGoalieAdj,
  fully_adj: shots.xgFullyAdj,
};

interface Options {
  /** A condition on `scoredGames`. */
  where?: SQL;
  limit?: number;
  variant?: Variant;
}

/** Scores and expected goals, latest game first. */
export async function queryGameSummaries(
  view: LeagueView,
  { where, limit = 100, variant = "shooter_adj" }: Options,
): Promise<GameSummary[]> {
  const { db, snapshot } = view;
  const games = await db
    .select()
    .from(scoredGames)
    .where(and(eq(scoredGames.snapshotId, snapshot.id), where))
    .orderBy(desc(scoredGames.date), desc(scoredGames.startTime), desc(scoredGames.gameId))
    .limit(limit);
  const totals = await db
    .select({ gameId: shots.gameId, teamId: shots.teamId, xg: sql<number>`sum(${XG_COLUMNS[variant]})` })
    .from(shots)
    .where(
      and(
        eq(shots.snapshotId, snapshot.id),
        isAnyOf(
          shots.gameId,
          games.map(({ gameId }) => gameId),
        ),
        ne(shots.kind, "empty_net"),
      ),
    )
    .groupBy(shots.gameId, shots.teamId);
  const xgOf = index(
    totals,
    (total) => total.gameId,
    (total) => total.teamId,
  );
  const teams = await teamNames(view);

  return games.map((game) => {
    const side = (teamId: number, abbrev: string, score: number) => ({
      abbrev,
      score,
      name: teams.named(teamId, game.season).name,
      xg: xgOf.get(game.gameId)?.get(teamId)?.xg ?? 0,
    });
    return {
      id: game.gameId,
      date: game.date,
      type: game.type,
      ending: game.ending,
      home: side(game.homeTeamId, game.homeAbbrev, game.homeScore),
      away: side(game.awayTeamId, game.awayAbbrev, game.awayScore),
    };
  });
}
